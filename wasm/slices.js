export const SLICE_MILLISECONDS = 10;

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
