/**
 * Opening, judging and exporting data.
 * @type {import('../types.js').Extension}
 */
export const extension = {};
