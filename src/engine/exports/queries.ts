export const exportQueries = {};
