import { compare } from './views/compare.js';
import { hulls, kernel, lift, margins } from './views/geometry.js';
import { gap, step } from './views/run.js';

/**
 * The worker's side of web/views.
 * @type {import('../types.js').WorkerExtension}
 */
export const extension = { analyses: { step, gap, kernel, lift, margins, hulls, compare }, jobs: {} };
