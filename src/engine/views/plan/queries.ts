export const planQueries = {};
