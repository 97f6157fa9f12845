// Needs a process of its own, in which the wasm's memory has not yet grown.

import { expect, onTestFinished, test, vi } from 'vitest';
import { fit, startRun } from '../../wasm/index.js';
import { loadModule } from '../../wasm/module.js';
import { clouds, GAUSSIAN, TEXTBOOK } from './support.js';

const MEGABYTE = 2 ** 20;
const large = (seed) => ({ model: 'soft-svm', solver: 'smo', kernel: GAUSSIAN, ...clouds({ rows: 10_000, seed }) });

test('running out of memory is a clear error, after which the next call works', async () => {
  const open = await startRun({ model: 'soft-svm', ...TEXTBOOK });
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('Maximum memory size exceeded');
  });
  onTestFinished(() => grow.mockRestore());
  const error = { name: 'SolverError', code: 'out-of-memory', message: expect.stringContaining('ran out of memory') };
  for (const { reason } of await Promise.allSettled([fit(large(1)), fit(large(2))]))
    expect(reason).toMatchObject(error);
  await expect(open.step()).rejects.toMatchObject(error);
  await open.close();
  expect((await fit({ model: 'hard-svm', ...TEXTBOOK })).w).toEqual([0.5, 0.5]);
});

test('twelve large fits at once share one cache, and each gives what it gives alone', async () => {
  const module = await loadModule();
  let peak = 0;
  const onProgress = () => {
    peak = Math.max(peak, module.allocatedBytes());
  };
  const results = await Promise.all(Array.from({ length: 12 }, (_, k) => fit(large(k + 1), { onProgress })));
  expect(results.map(({ status }) => status)).toEqual(Array(12).fill('converged'));
  expect(peak).toBeLessThan(320 * MEGABYTE);
  expect(results[0]).toEqual(await fit(large(1)));
});

test.each([8, 300])('cacheMegabytes: %i is both used and kept to', async (cacheMegabytes) => {
  const module = await loadModule();
  let peak = 0;
  const onProgress = () => {
    peak = Math.max(peak, module.allocatedBytes() / MEGABYTE);
  };
  await fit({ ...large(1), cacheMegabytes }, { onProgress });
  expect(peak).toBeGreaterThan(cacheMegabytes);
  expect(peak).toBeLessThan(cacheMegabytes + 8);
});

test.each([
  [8, 28],
  [256, 40],
])('in the plane, the faster methods under cacheMegabytes: %i take less than %i MB', async (cacheMegabytes, most) => {
  const module = await loadModule();
  let peak = 0;
  const onProgress = () => {
    peak = Math.max(peak, module.allocatedBytes() / MEGABYTE);
  };
  expect((await fit({ ...large(1), solver: 'auto', cacheMegabytes }, { onProgress })).status).toBe('converged');
  expect(peak).toBeLessThan(most);
});
