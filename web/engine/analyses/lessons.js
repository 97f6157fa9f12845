import { lessonFacts } from './lesson-facts.js';
import { bowl, duality } from './lesson-toys.js';

/**
 * The worker's side of web/lessons.
 * @type {import('../types.js').WorkerExtension}
 */
export const extension = { analyses: { duality, bowl }, jobs: { lessonFacts } };
