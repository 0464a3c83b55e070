export const hazardCommands = {};
