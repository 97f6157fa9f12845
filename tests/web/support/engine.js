import { onTestFinished } from 'vitest';
import { currentLanguage } from '../../../wasm/base/messages.js';
import { WORKER_SIDES } from '../../../web/app/worker.js';
import { Client } from '../../../web/engine/client.js';
import { serve } from '../../../web/engine/serve.js';
import { tableOf } from '../../../web/state/data/table.js';
import { parseState } from '../../../web/state/schema.js';

const REQUEST = {
  area: { width: 300, height: 240 },
  viewport: null,
  live: false,
  paused: false,
  halted: false,
  analysis: null,
};

/** The real engine and client, joined by a channel in this thread, for the length of a test. */
export async function startEngine(extraTasks = {}) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const [frames, sent] = [[], []];
  let onFrame = () => {};
  const send = (message) => {
    sent.push(message);
    port1.postMessage(message);
  };
  const connection = { isReady: true, join: () => 1, open() {}, offer() {}, leave() {}, send };
  const client = new Client(connection, {
    onFrame(frame) {
      frames.push(frame);
      onFrame(frame);
    },
  });
  await new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if (data.type === 'ready') resolve();
      else if ('session' in data) client.onMessage(data);
      else if (data.message) reject(new Error(data.message));
    };
    serve(port2, [...WORKER_SIDES, extraTasks]);
  });
  const nextFrame = (isWanted) =>
    new Promise((resolve) => {
      onFrame = (frame) => isWanted(frame) && resolve(frame);
    });
  const ask = ({ data, ...settings }, request) =>
    client.show({ ...REQUEST, language: currentLanguage(), ...request, settings }, tableOf(data));
  return {
    frames,
    sent,
    ask,
    nextFrame,
    /** The last frame for a whole state. */
    show(state, request) {
      ask(state, request);
      return nextFrame(() => client.isSettled);
    },
    runJob: ({ data, ...settings }, name, input, options) =>
      client.runJob({ name, input, language: currentLanguage(), settings, table: tableOf(data) }, options),
  };
}

/** The frame that the page would draw for a state, which may leave fields out. */
export const frameOf = async (input, request) => (await startEngine()).show(parseState(input), request);
