/**
 * The worker's side of web/views.
 * @type {import('../types.js').WorkerExtension}
 */
export const extension = { analyses: {}, jobs: {} };
