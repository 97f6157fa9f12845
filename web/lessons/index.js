/**
 * The course.
 * @type {import('../types.js').Extension}
 */
export const extension = {};
