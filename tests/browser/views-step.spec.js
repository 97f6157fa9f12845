import { change } from '../../wasm/document/arithmetic.js';
import { numeralsOf } from '../../wasm/document/numerals.js';
import { plain } from '../../wasm/document/plain.js';
import { fit } from '../../wasm/index.js';
import { count, number } from '../../web/base/numbers.js';
import { openLab, test } from './support/element.js';
import {
  clickPlot,
  drag,
  expect,
  pixelOf,
  plotOf,
  press,
  resultOf,
  setState,
  settled,
  stateOf,
} from './support/lab.js';
import {
  chartOf,
  clickChart,
  expectWritten,
  libraryStep,
  preset,
  problemOf,
  shapesOf,
  viewOf,
} from './support/views.js';

const PICKING = { step: 0, viewOptions: { step: { picking: true } } };
const FRACTIONS = numeralsOf({ digits: 3, fractions: true });
const vector = (values) => `(${values.map((value) => number(value)).join(', ')})`;
const noticeOf = (lab) => lab.locator('.notice');

/** A click on a point, during which the pointer slides a little. */
async function slipOn(lab, row) {
  const { x, y } = await pixelOf(lab, row);
  const { mouse } = lab.page();
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 7, y, { steps: 2 });
  await mouse.up();
}

test('every SMO step is explained with the library’s numbers, in the learner’s row numbers', async ({ page }) => {
  const lab = await openLab(page, { data: preset('overlap'), C: 100, split: { share: 0.3 }, step: 0 });
  const [{ spec, rows }, view, seen] = [await problemOf(lab), viewOf(lab), new Set()];
  const { steps } = await fit(spec);
  for (let step = 1; step <= steps; step++) {
    await press(lab, 'Step forward');
    const { record } = await libraryStep(spec, step);
    seen.add(`${record.kind} ${record.clipped}`);
    await expect(view).toContainText(number(record.gain));
    if (record.kind === 'free-set') {
      await expect(view).toContainText(`Free-set step: Newton’s method moves ${record.rows.length} free α`);
      continue;
    }
    const [i, j] = record.pair.map((row) => rows[row] + 1);
    await expect(view).toContainText(`points ${i} (i) and ${j} (j)`);
    const clip = record.clipped ? ` (clipped to ${record.labels[1] > 0 ? 'L' : 'H'})` : '';
    await expectWritten(view, `αⱼ: ${plain(change(FRACTIONS, record.before[1], record.after[1]))}${clip}, αᵢ`);
  }
  expect([...seen].sort()).toEqual(['free-set undefined', 'pair false', 'pair true']);
});

test('the pair is drawn where its α are in the box, and lands on top of its parabola', async ({ page }) => {
  const lab = await openLab(page, { step: 1 });
  const { record } = await libraryStep((await problemOf(lab)).spec, 1);
  const [room] = await shapesOf(chartOf(lab, 'The box').locator('.room'));
  const [move] = await shapesOf(chartOf(lab, 'The box').locator('.curve.picked'));
  expect(move.width / room.width).toBeCloseTo(record.after[0], 2);
  expect(move.height / room.height).toBeCloseTo(record.after[1], 2);
  const [arc] = await shapesOf(chartOf(lab, 'The dual along').locator('.curve.dashed'));
  const [landing] = await shapesOf(chartOf(lab, 'The dual along').locator('.now'));
  expect(landing.y).toBeCloseTo(arc.y - arc.height / 2, 0);
});

test('the end shows the whole run after a jump, and the last step after a walk', async ({ page }) => {
  const lab = await openLab(page, { view: 'step' });
  const { steps } = await fit((await problemOf(lab)).spec);
  await expect(viewOf(lab)).toContainText(`SMO took ${steps} steps`);
  await press(lab, 'Step back');
  await press(lab, 'Step forward');
  const { record } = await libraryStep((await problemOf(lab)).spec, steps);
  await expect(viewOf(lab)).toContainText(number(record.gain));
  await press(lab, 'Step back');
  await press(lab, 'Go to the end');
  await expect(viewOf(lab)).toContainText(`SMO took ${steps} steps`);
  const chart = chartOf(lab, 'The dual at each step');
  await clickChart(lab, chart, { x: 2, y: 60 });
  expect((await stateOf(lab)).step).toBe(0);
});

test('the learner picks pairs by pointer and keyboard, and is told why one cannot move', async ({ page }) => {
  const lab = await openLab(page, { view: 'step', split: { share: 0.3 } });
  await lab.getByRole('switch', { name: 'Pick the pair myself' }).click();
  const [{ spec, rows }, status] = [await problemOf(lab), noticeOf(lab)];
  const [positive, negative] = [1, -1].map((label) => [...spec.y.keys()].filter((row) => spec.y[row] === label));
  const pick = async (...pair) => {
    for (const row of pair) await clickPlot(lab, rows[row]);
  };
  await pick(positive[0], positive[1]);
  await expect(status).toContainText('cannot move. In one class, one α rises only as the other falls');
  await clickPlot(lab, [-3, -2.5]);
  await expect(status).toContainText('To add points, turn off');
  expect(await stateOf(lab)).toMatchObject({ step: 0, pairs: [], data: { kind: 'preset' } });
  await clickPlot(lab, (await problemOf(lab)).testRows[0]);
  await expect(status).toContainText('test point');

  const pair = [positive[0], negative[0]];
  await pick(...pair);
  await expect(viewOf(lab)).toContainText('You chose points');
  await expect(status).toBeHidden();
  expect((await resultOf(lab)).alpha).toEqual((await libraryStep(spec, 1, pair)).result.alpha);
  await pick(...pair);
  await expect(status).toContainText('already at the top of their parabola');

  await press(lab, 'Undo');
  await expect.poll(async () => (await stateOf(lab)).pairs).toEqual([]);
  await settled(lab);
  const [first, second] = [positive[0], negative[0]].sort((one, other) => one - other);
  for (let row = 0; row <= rows[second]; row++) {
    await plotOf(lab).press('n');
    if (row === rows[first] || row === rows[second]) await plotOf(lab).press('Enter');
  }
  await expect.poll(async () => (await stateOf(lab)).pairs).toEqual([{ step: 0, pair: [first, second] }]);
});

test('a slip while picking moves no point and drops no pick, and a button clears the picks', async ({ page }) => {
  const lab = await openLab(page, PICKING);
  const { y } = (await problemOf(lab)).spec;
  const pair = [y.indexOf(1), y.indexOf(-1)];
  for (const row of pair) await slipOn(lab, row);
  await expect(viewOf(lab)).toContainText('You chose points');
  await slipOn(lab, pair[0]);
  await expect(viewOf(lab)).toContainText(`Point ${pair[0] + 1} needs a partner`);
  expect(await stateOf(lab)).toMatchObject({ data: { kind: 'preset' }, pairs: [{ step: 0, pair }] });

  await lab.getByRole('button', { name: 'Clear picks' }).press('Enter');
  await expect(viewOf(lab)).toContainText('Every α starts at 0');
  await expect(viewOf(lab)).toContainText('Choose two points');
  expect((await stateOf(lab)).pairs).toEqual([]);
});

test('a lesson’s marks survive a slip, and can be cleared', async ({ page }) => {
  const lab = await openLab(page, { view: 'pick', viewOptions: { pick: {} } });
  await slipOn(lab, 0);
  await expect(viewOf(lab)).toContainText('Marked:');
  expect((await stateOf(lab)).data.kind).toBe('preset');
  await lab.getByRole('button', { name: 'Clear marks' }).press('Enter');
  await expect(viewOf(lab)).toContainText('Click or tap a point');
});

test('sums that need many digits fit a narrow phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const lab = await openLab(page);
  for (const state of [{ freeSetSteps: false }, { model: 'logistic', method: 'gradient-descent' }]) {
    await setState(lab, state);
    await setState(lab, { ...state, step: (await resultOf(lab)).steps - 1 });
    const formula = viewOf(lab).locator('.working');
    await expect(formula).toContainText(/\d{6}/);
    expect(await formula.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
});

test('a pair at the ceiling is told which α is in the way', async ({ page }) => {
  const data = {
    kind: 'table',
    x: [
      [1, 0],
      [-1, 0],
      [2, 2],
      [-2, -2],
    ],
    y: [1, -1, 1, -1],
  };
  const lab = await openLab(page, { ...PICKING, data, C: 0.01 });
  for (const row of [0, 1]) await clickPlot(lab, row);
  await expectWritten(viewOf(lab), 'αⱼ: 0 → 0.01 (clipped to H)');
  for (const row of [0, 3]) await clickPlot(lab, row);
  await expect(noticeOf(lab)).toContainText('the α of point 1 would have to go above C');
});

test('a perceptron step shows its mistake, its sum and the mistake bound', async ({ page }) => {
  const data = {
    kind: 'table',
    x: [
      [3, 0],
      [-3, 0],
      [4, 2],
    ],
    y: [1, -1, 1],
  };
  const lab = await openLab(page, { model: 'perceptron', data, perceptronRate: 0.5, step: 1 });
  const { record } = await libraryStep((await problemOf(lab)).spec, 1);
  await expect(viewOf(lab)).toContainText(`Point ${record.row + 1} was a mistake`);
  await expectWritten(viewOf(lab), `(0, 0) + 0.5 · 1 · ${vector(record.point)} = ${vector(record.after.w)}`);
  // R² = 4² + 2² + 1, and the best unit (w, b) is (1, 0, 0), whose margin is 3.
  await expectWritten(viewOf(lab), `1 update ≤ R²/m² = ${number(Math.sqrt(21))}²/3² = ${number(21 / 9)}`);
});

test('on inseparable data the perceptron has no bound, and keeps its best line', async ({ page }) => {
  const lab = await openLab(page, { model: 'perceptron', data: preset('overlap'), step: 30 });
  const { record } = await libraryStep((await problemOf(lab)).spec, 30);
  await expect(viewOf(lab)).toContainText(`no mistake bound. The best so far gets ${record.fewestMistakes} wrong`);
});

for (const method of ['newton', 'gradient-descent']) {
  test(`a step of ${method} shows the library’s update and loss`, async ({ page }) => {
    const lab = await openLab(page, { model: 'logistic', method, standardise: true, step: 2 });
    const { record } = await libraryStep((await problemOf(lab)).spec, 2);
    await expectWritten(
      viewOf(lab),
      `= (${[...record.after.w, record.after.b].map((entry) => number(entry, 3)).join(', ')})`,
    );
    await expect(viewOf(lab)).toContainText(
      `The loss falls by ${number(record.lossBefore - record.lossAfter)}, to ${number(record.lossAfter, 4)}`,
    );
    await expect(viewOf(lab)).toContainText('standardised units');
  });
}

test('the whole of a descent is told truly, with a penalty and with no optimum', async ({ page }) => {
  const lab = await openLab(page, { view: 'step', model: 'logistic' });
  await expect(viewOf(lab)).toContainText('its gradient, with the penalty’s, is 0');
  await setState(lab, { view: 'step', model: 'logistic', l2: 0 });
  await expect(viewOf(lab)).toContainText('has no lowest point');
});

test('too large a learning rate is seen to oscillate to the end of a long run', async ({ page }) => {
  const lab = await openLab(page, {
    view: 'step',
    model: 'logistic',
    method: 'gradient-descent',
    descentRate: 0.4,
    data: preset('overlap'),
  });
  await expect(viewOf(lab)).toContainText('The learning rate is too large');
  const curve = await chartOf(lab, 'The loss at').locator('.curve.faint').getAttribute('d');
  const heights = curve
    .split('L')
    .map((corner) => Number(corner.split(',')[1]))
    .slice(-20);
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(2);
});

test('a drag among many points leaves the replay until it ends', async ({ page }) => {
  const lab = await openLab(page, { view: 'step', data: preset('overlap', { size: 12_000 }) });
  await drag(lab, 0, [0.2, 0.1], async () => {
    await expect(viewOf(lab).getByText('The run is replayed once you let go.')).toBeVisible();
    await expect(lab.locator('.scrubber')).not.toContainText(/step \d/);
  });
  await expect(viewOf(lab)).toContainText(
    `The solver took ${count((await fit((await problemOf(lab)).spec)).steps)} step`,
  );
  await expect(viewOf(lab).getByText('The run is replayed once you let go.')).toBeHidden();
});

test('a run of a million steps can be scrubbed', async ({ page }) => {
  const slow = { data: preset('overlap', { size: 24, noise: 1 }), C: 1e9, freeSetSteps: false, maxSteps: 1_000_000 };
  const lab = await openLab(page, slow);
  const { spec } = await problemOf(lab);
  await expect(lab.locator('.scrubber')).toContainText('step 1,000,000 of 1,000,000');
  for (const step of [765_432, 1234]) {
    await lab.getByRole('slider', { name: 'Step' }).fill(String(step));
    const { record, result } = await libraryStep(spec, step);
    expect((await resultOf(lab)).alpha).toEqual(result.alpha);
    await expect(viewOf(lab)).toContainText(`points ${record.pair[0] + 1} (i) and ${record.pair[1] + 1} (j)`);
  }
});
