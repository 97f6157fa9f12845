export { fit } from './fit.js';
export { InputError } from './input-error.js';
export { decisionValues, predict } from './predict.js';
export { startRun } from './run.js';
