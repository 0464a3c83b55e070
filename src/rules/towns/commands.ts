export const townCommands = {};
