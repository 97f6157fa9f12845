import { expect, test } from 'vitest';
import { alternate, dualityGap } from './measure.js';
import { withNativeLibsvm } from './native-libsvm.js';
import { arcs, parseArgument, scaleColumns } from './problems.js';

test('a file argument gives rows, scaling, γ and each C', () => {
  expect(parseArgument('data/a.libsvm:rows=100:scale:gamma=1/8:C=10,1e5')).toEqual({
    path: 'data/a.libsvm',
    rows: 100,
    scale: true,
    gamma: 0.125,
    Cs: [10, 1e5],
  });
  expect(() => parseArgument('a:c=1')).toThrow(/"c".* is not one of/);
  expect(() => parseArgument('a:C=0')).toThrow(/not a positive number/);
});

test('scaling takes each column to [−1, 1]', () => {
  expect(
    scaleColumns([
      [0, 7],
      [5, 7],
      [20, 7],
    ]),
  ).toEqual([
    [-1, 0],
    [-0.5, 0],
    [1, 0],
  ]);
});

test('the gap is 0 at the optimum and 1 at the start', () => {
  // K = ½ between the two points, so α = 2 puts both on their margins.
  const problem = { x: [[0], [1]], y: [-1, 1], gamma: Math.LN2, C: 10 };
  expect(dualityGap(problem, { rows: [0, 1], coefficients: [-2, 2], offset: 0 })).toBeCloseTo(0, 12);
  expect(dualityGap(problem, { rows: [], coefficients: [], offset: 0 })).toBe(1);
});

test('sides take turns until each has used its time', async () => {
  const order = [];
  const side = (name, times) => (round) => {
    order.push(name);
    return { milliseconds: times[round] };
  };
  const outcome = await alternate({ a: side('a', [600, 100, 300]), b: side('b', [900, 700]) }, 1);
  expect(order.join('')).toBe('ababa');
  expect(outcome).toEqual({ a: { milliseconds: 300 }, b: { milliseconds: 800 } });
});

test("native LIBSVM's solution is read with the right rows and signs", async () => {
  const problem = { ...arcs(100), gamma: 1, C: 10 };
  const solution = await withNativeLibsvm(problem, (libsvm) => libsvm.train(problem));
  expect(Math.abs(dualityGap(problem, solution))).toBeLessThan(1e-3);
});
