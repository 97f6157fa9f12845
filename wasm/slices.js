export const SLICE_MILLISECONDS = 10;

/** Support vectors × features × rows in one slice; with fewer rows, copying the model in would dominate. */
const WORK_PER_SLICE = 10_000_000;
const LEAST_ROWS_PER_SLICE = 256;

/**
 * How many rows to predict between pauses.
 * @type {(supportVectors: number, features: number) => number}
 */
export const rowsPerSlice = (supportVectors, features) =>
  Math.max(LEAST_ROWS_PER_SLICE, Math.floor(WORK_PER_SLICE / ((supportVectors + 10) * features)));

/**
 * Lets other tasks run. A message is used because browsers slow timers down, to one a second in a hidden tab.
 * @returns {Promise<void>}
 */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
