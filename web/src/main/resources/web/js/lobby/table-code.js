/**
 * The code of a table, whether it was typed or its whole link was pasted.
 * @param {string} typed
 */
export const tableCode = (typed) => typed.replace(/^.*\/t\/|[/?#].*$/g, '').trim();
