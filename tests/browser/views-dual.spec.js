import { math } from '../../wasm/document/formula.js';
import { plain } from '../../wasm/document/plain.js';
import { decisionValues, fit } from '../../wasm/index.js';
import { number } from '../../web/base/numbers.js';
import { dot } from '../wasm/support.js';
import { openLab, test } from './support/element.js';
import { clickPlot, drag, expect, plotOf, press, setState, settled, stateOf } from './support/lab.js';
import {
  chartOf,
  clickChart,
  expectWritten,
  handlesOf,
  libraryStep,
  optionsIn,
  preset,
  problemOf,
  shapesOf,
  viewOf,
} from './support/views.js';

const SPLIT = { data: preset('overlap'), split: { share: 0.3 } };

test('α: the bars are the library’s α, and selecting one selects its point', async ({ page }) => {
  const lab = await openLab(page, { ...SPLIT, C: 2, view: 'alpha' });
  const { spec, rows } = await problemOf(lab);
  const { alpha, w, primal } = await fit(spec);
  const chart = chartOf(lab, 'A bar for each α');
  const bars = await shapesOf(chart.locator('.bars.positive'));
  const positives = [...alpha.keys()].filter((row) => spec.y[row] > 0);
  const ceiling = Math.max(...bars.map(({ height }) => height));
  expect(bars).toHaveLength(positives.length);
  for (const [at, row] of positives.entries())
    expect(Math.abs((2 * bars[at].height) / ceiling - alpha[row])).toBeLessThan(0.02);
  await expectWritten(viewOf(lab).locator('.working'), new RegExp(`= ${number(primal)}\\s*$`));
  const [first, second] = await Promise.all(
    [0, 1].map((at) => shapesOf(chartOf(lab, 'The two terms').locator('.term').nth(at))),
  );
  expect(first[0].width / (first[0].width + second[0].width)).toBeCloseTo(dot(w, w) / 2 / primal, 3);

  await clickChart(lab, chart, bars[3]);
  expect((await stateOf(lab)).selected).toBe(rows[positives[3]]);
  await chart.press('ArrowRight');
  expect((await stateOf(lab)).selected).toBe(rows[positives[4]]);
  await expect(lab.getByRole('group', { name: 'Selected point' })).toContainText(`Point ${rows[positives[4]] + 1}`);
  await clickPlot(lab, rows[positives[0]]);
  expect((await shapesOf(chart.locator('.selected')))[0].x).toBeCloseTo(bars[0].x, 0);
});

test('KKT: it counts the violators that the library’s numbers imply, and none at the end', async ({ page }) => {
  const lab = await openLab(page, { ...SPLIT, view: 'kkt', step: 5 });
  const { spec, rows } = await problemOf(lab);
  const { result } = await libraryStep(spec, 5);
  const violations = [...(await decisionValues(result, spec.x))].map((f, row) => {
    const surplus = spec.y[row] * f - 1;
    return result.alpha[row] === (surplus > 0 ? 0 : spec.C) ? 0 : Math.abs(surplus);
  });
  const worst = violations.indexOf(Math.max(...violations));
  await expect(viewOf(lab)).toContainText(`${violations.filter((each) => each > 1e-9).length} points (shaded)`);
  await expect(viewOf(lab)).toContainText(`Point ${rows[worst] + 1} is furthest, by ${number(violations[worst])}`);

  const chart = chartOf(lab, 'α against');
  await clickPlot(lab, rows[worst]);
  const [ring] = await shapesOf(chart.locator('.selected'));
  await press(lab, 'Let go of the point');
  await clickChart(lab, chart, ring);
  expect((await stateOf(lab)).selected).toBe(rows[worst]);
  await press(lab, 'Go to the end');
  await expect(viewOf(lab)).toContainText('the KKT conditions hold');
  await expect(chart.locator('.violators')).toHaveAttribute('d', '');
});

test('Gap: the primal is infinite, then finite, then meets the dual, and follows a drag', async ({ page }) => {
  const state = { model: 'hard-svm', kernel: 'gaussian', data: preset('moons'), view: 'gap' };
  const lab = await openLab(page, { ...state, step: 2 });
  const { spec } = await problemOf(lab);
  await expectWritten(viewOf(lab), `= ∞ − ${number((await libraryStep(spec, 2)).result.dual)} = ∞`);
  await expect(viewOf(lab).locator('.infinite')).toBeVisible();
  await setState(lab, { ...state, step: 15 });
  const { primal, dual } = (await libraryStep(spec, 15)).result;
  await expectWritten(viewOf(lab), ` = ${number(primal - dual, 3)}`);
  await chartOf(lab, 'The primal').press('ArrowLeft');
  expect((await stateOf(lab)).step).toBe(14);
  await press(lab, 'Go to the end');
  await expect(viewOf(lab)).toContainText('They have met');
  await drag(lab, 0, [0, -2.3], async () => {
    const moved = await fit((await problemOf(lab)).spec);
    await expectWritten(viewOf(lab), `dual ≈ ${number(moved.dual, 4)}`);
  });
});

test('Kernel: a cell is K of its two points, and the probe sums to the library’s f', async ({ page }) => {
  const lab = await openLab(page, { ...SPLIT, kernel: 'gaussian', gamma: 0.7, view: 'kernel' });
  await expect(viewOf(lab)).toContainText('A kernel has no negative eigenvalue');
  const matrix = chartOf(lab, 'The Gram matrix');
  await clickChart(lab, matrix, { x: 110, y: 30 });
  await matrix.press('ArrowDown');
  const [{ selected }, { other }] = [await stateOf(lab), await optionsIn(lab, 'kernel')];
  const { x, y } = (await problemOf(lab)).table;
  expect([y[selected], y[other]]).toEqual([-1, 1]);
  const pointName = (row) => plain(math`x_${row + 1}`);
  const apart = x[selected].map((each, at) => each - x[other][at]);
  await expectWritten(
    viewOf(lab),
    `K(${pointName(selected)}, ${pointName(other)}) = ${number(Math.exp(-0.7 * dot(apart, apart)), 3)}`,
  );

  const result = await fit((await problemOf(lab)).spec);
  const expectSum = async () => {
    const [f] = await decisionValues(result, [(await optionsIn(lab, 'kernel')).probe]);
    await expectWritten(viewOf(lab).locator('.working'), new RegExp(`= ${number(f, 3)}\\s*$`));
  };
  await drag(lab, (await handlesOf(lab))[0], [-2, 2], expectSum);
  const { probe } = await optionsIn(lab, 'kernel');
  expect(Math.hypot(probe[0] + 2, probe[1] - 2)).toBeLessThan(0.05);
  for (const key of ['Escape', 'n', 'Shift+ArrowRight']) await plotOf(lab).press(key);
  expect((await optionsIn(lab, 'kernel')).probe[0]).toBeGreaterThan(probe[0]);
  await expectSum();
});

test('Kernel: the sigmoid has the negative eigenvalue that algebra gives, and a sample is stated', async ({ page }) => {
  const lab = await openLab(page, {
    data: {
      kind: 'table',
      x: [
        [1, 0],
        [-1, 0],
      ],
      y: [1, -1],
    },
    view: 'kernel',
  });
  await lab.getByRole('switch', { name: 'Try the sigmoid' }).click();
  // The matrix has 0 on its diagonal and tanh(−2) off it.
  await expect(chartOf(lab, 'The eigenvalues')).toContainText(`least ${number(Math.tanh(-2))}`);
  await expect(viewOf(lab)).toContainText('so it is no kernel');
  await setState(lab, { data: preset('moons', { size: 300 }), view: 'kernel' });
  await expect(viewOf(lab)).toContainText('a sample of 200 points');
});

test('Lift: one click gets there, both products agree, and side on the plane parts the classes', async ({ page }) => {
  const lab = await openLab(page, { model: 'hard-svm', data: preset('rings'), kernel: 'gaussian', view: 'lift' });
  await expect(viewOf(lab)).toContainText('infinitely many dimensions');
  await press(lab, 'Lift with this kernel');
  const { spec } = await problemOf(lab);
  for (const row of [1, 3]) await clickPlot(lab, row);
  const product = number(dot(spec.x[1], spec.x[3]) ** 2, 3);
  await expectWritten(viewOf(lab), `φ(x) · φ(z) = ${product}, K(x, z) = (x · z)² = ${product}`);

  const chart = chartOf(lab, 'The points in the feature space');
  const { x, y } = await chart.boundingBox();
  await page.mouse.move(x + 150, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 80, { steps: 3 });
  await page.mouse.up();
  const dragged = await optionsIn(lab, 'lift');
  expect(dragged.pitch).toBeGreaterThan(0.3);
  expect((await stateOf(lab)).selected).toBe(3);
  await chart.press('ArrowLeft');
  expect((await optionsIn(lab, 'lift')).yaw).toBeCloseTo(dragged.yaw + 0.1);

  await press(lab, 'Side on');
  await settled(lab);
  const [sheet] = await shapesOf(chart.locator('.hyperplane'));
  const heights = async (side) =>
    (await Promise.all((await chart.locator(`.dots.${side}`).all()).map(shapesOf))).flat().map((shape) => shape.y);
  expect(Math.max(...(await heights('negative')))).toBeLessThan(sheet.y);
  expect(Math.min(...(await heights('positive')))).toBeGreaterThan(sheet.y);
});
