/**
 * Sharing and embedding.
 * @type {import('../types.js').Extension}
 */
export const extension = {};
