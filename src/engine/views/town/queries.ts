export const townQueries = {};
