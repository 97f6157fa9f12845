/**
 * The worker's side of web/lessons.
 * @type {import('../types.js').WorkerExtension}
 */
export const extension = { analyses: {}, jobs: {} };
