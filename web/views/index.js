/**
 * The views inside the solvers.
 * @type {import('../types.js').Extension}
 */
export const extension = {};
