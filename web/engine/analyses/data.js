/**
 * The worker's side of web/data.
 * @type {import('../types.js').WorkerExtension}
 */
export const extension = { analyses: {}, jobs: {} };
