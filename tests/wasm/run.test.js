import { expect, test } from 'vitest';
import { fit, startRun } from '../../wasm/index.js';
import { loadModule } from '../../wasm/module.js';
import { clouds, GAUSSIAN, TEXTBOOK } from './support.js';

const data = clouds({ distance: 1 });

test.each([
  { model: 'perceptron', order: 'random', seed: 3 },
  { model: 'logistic' },
  { model: 'logistic', method: 'gradient-descent' },
  { model: 'hard-svm' },
  { model: 'hard-svm', kernel: GAUSSIAN },
  { model: 'soft-svm', C: 100, kernel: GAUSSIAN, pairRule: 'random' },
  { model: 'svdd', C: 0.2, kernel: GAUSSIAN, freeSetSteps: false },
])('stepping to the end equals fit, and seeking back restores a step: %j', async (options) => {
  const spec = { ...options, ...data };
  const run = await startRun(spec);
  const results = [await run.result()];
  const records = [];
  for (let record = await run.step(); record; record = await run.step()) {
    records.push(record);
    results.push(await run.result());
  }
  expect(results[0].status).toBe('running');
  expect(results.at(-1)).toEqual(await fit(spec));
  for (const step of [records.length >> 1, 0, records.length - 1]) {
    expect(await run.seek(step)).toBe(step);
    expect(await run.result()).toEqual(results[step]);
    expect(await run.step()).toEqual(records[step]);
  }
  expect(await run.seek(Infinity)).toBe(records.length);
  await run.close();
});

test('a chosen pair is taken and replayed, and a stuck one takes no step', async () => {
  const run = await startRun({ model: 'soft-svm', ...TEXTBOOK, C: 0.1 });
  expect(await run.step({ pair: [0, 1] })).toEqual({ kind: 'stuck', pair: [0, 1], reason: 'level' });
  const record = await run.step({ pair: [2, 1] });
  expect(record).toMatchObject({ pair: [1, 2], chosen: true, slope: 2, curvature: 13, t: 0.1, clipped: true });
  expect(await run.step({ pair: [1, 2] })).toMatchObject({ kind: 'stuck', reason: 'blocked' });
  expect((await run.result()).steps).toBe(1);
  await run.seek(0);
  expect(await run.step()).toEqual(record);
  await run.close();
});

test('a pair outside the data is quoted in the error', async () => {
  const run = await startRun({ model: 'soft-svm', ...TEXTBOOK });
  await expect(run.step({ pair: [0, 9] })).rejects.toThrow('from 0 to 2, but it is [0, 9].');
  await run.close();
});

test('calls that are not awaited take effect in order', async () => {
  const run = await startRun({ model: 'perceptron', ...TEXTBOOK });
  const [, , result] = await Promise.all([run.seek(5), run.step(), run.result(), run.close()]);
  expect(result.steps).toBe(6);
});

test('a million steps stay scrubbable within 50 MB', async () => {
  const module = await loadModule();
  const before = module.allocatedBytes();
  const run = await startRun({ model: 'soft-svm', ...clouds({ rows: 300, distance: 1 }), C: 1e9, freeSetSteps: false });
  await run.seek(654_321);
  const midway = await run.result();
  expect(await run.seek(Infinity)).toBe(1_000_000);
  expect(module.allocatedBytes() - before).toBeLessThan(50e6);
  await run.seek(654_321);
  expect(await run.result()).toEqual(midway);
  await run.close();
});
