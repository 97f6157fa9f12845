export * from '../wasm/index.js';
export { toLibsvmModel, toLibsvmRange } from './data/export/libsvm.js';
export { readData } from './data/read/read-data.js';

/** @typedef {import('./data/read/types.js').Data} Data */
/** @typedef {import('./data/read/types.js').ReadOptions} ReadOptions */
