export const hazardQueries = {};
