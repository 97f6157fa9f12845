import { decisionValues, fit, predict } from '../../wasm/index.js';
import { number } from '../../web/base/numbers.js';
import { openLab, test } from './support/element.js';
import { clickPlot, drag, expect, plotOf, press, setState, settled, stateOf, touchDrag } from './support/lab.js';
import { chartOf, expectWritten, handlesOf, optionsIn, preset, problemOf, shapesOf, viewOf } from './support/views.js';

/** The least functional and geometric margin of the learner's line. */
async function leastMargins(lab) {
  const [{ spec }, { w, b, factor }] = [await problemOf(lab), await optionsIn(lab, 'margins')];
  const least = Math.min(...spec.x.map((point, row) => spec.y[row] * (w[0] * point[0] + w[1] * point[1] + b)));
  return [factor * least, least / Math.hypot(...w)];
}

async function expectMargins(lab) {
  const [functional, geometric] = await leastMargins(lab);
  await expectWritten(viewOf(lab).locator('.working p').nth(1), `yf(x) = ${number(functional)}`);
  await expectWritten(viewOf(lab).locator('.working p').nth(2), new RegExp(`= ${number(geometric)}\\s*$`));
  return [functional, geometric];
}

for (const axes of [
  [0, 1],
  [1, 0],
]) {
  test(`Margins: the line follows its handles, with axes ${axes}`, async ({ page }) => {
    const lab = await openLab(page, { view: 'margins', axes });
    expect(await optionsIn(lab, 'margins')).toBeUndefined();
    await drag(lab, (await handlesOf(lab))[0], [0.5, -0.5], () => expectMargins(lab));
    await drag(lab, (await handlesOf(lab))[1], [2.5, -0.5]);
    const { w, b } = await optionsIn(lab, 'margins');
    // The line is now s = 0.5, facing right.
    expect(Math.hypot(w[axes[0]] - 1, w[axes[1]], b + 0.5)).toBeLessThan(0.04);
    for (const key of ['n', 'ArrowLeft']) await plotOf(lab).press(key);
    expect((await optionsIn(lab, 'margins')).b).toBeGreaterThan(b);
    await expectMargins(lab);
    expect((await stateOf(lab)).data.kind).toBe('preset');
    await press(lab, 'Reset the line');
    expect(await optionsIn(lab, 'margins')).toBeUndefined();
  });
}

test('Margins: k scales the functional margin and leaves the geometric one', async ({ page }) => {
  const lab = await openLab(page, { view: 'margins', viewOptions: { margins: { w: [3, 1], b: -0.6 } } });
  const slider = lab.getByRole('slider', { name: 'Factor k' });
  await slider.press('End');
  const [large, geometric] = await expectMargins(lab);
  await slider.press('Home');
  expect(await expectMargins(lab)).toEqual([large / 16, geometric]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('Margins: a finger moves the line', async ({ page }) => {
    const lab = await openLab(page, { view: 'margins' });
    await touchDrag(lab, (await handlesOf(lab))[0], [1, 0]);
    const { w, b } = await optionsIn(lab, 'margins');
    expect(Math.abs(w[0] + b)).toBeLessThan(0.06);
  });
});

test('Hulls: they are as far apart as the hard margin is wide, until a point is dragged across', async ({ page }) => {
  const lab = await openLab(page, { model: 'perceptron', view: 'hulls', split: { share: 0.3 } });
  const { spec, rows } = await problemOf(lab);
  const { w } = await fit({ model: 'hard-svm', x: spec.x, y: spec.y });
  const width = number(2 / Math.hypot(...w));
  await expectWritten(viewOf(lab), `‖c₊ − c₋‖ = ${width}`);
  await press(lab, 'Show the hard margin');
  await expectWritten(viewOf(lab), new RegExp(`2/[\\d.]+ = ${width}`));
  await drag(lab, rows[spec.y.indexOf(1)], [-1.2, 0.3], () => expect(viewOf(lab)).toContainText('share a point'));
});

test('Compare: each model’s mistakes and a point’s losses are the library’s', async ({ page }) => {
  const state = { data: preset('overlap', { noise: 0.6 }), C: 0.05, l2: 30, view: 'compare' };
  const lab = await openLab(page, state);
  const { x, y } = (await problemOf(lab)).spec;
  const rival = (name) => viewOf(lab).getByRole('button', { name });
  const wrong = async (options) =>
    (await predict(await fit({ x, y, ...options }), x)).filter(
      (label, row) => label !== (options.model === 'svdd' ? 1 : y[row]),
    ).length;
  await expect(rival('Perceptron')).toHaveText(
    `Perceptron linear ${await wrong({ model: 'perceptron', maxSteps: 5000 })} wrong`,
  );
  await expect(rival('Logistic')).toHaveText(
    `Logistic linear, λ = 30 ${await wrong({ model: 'logistic', l2: 30 })} wrong`,
  );
  await expect(rival('Hard margin')).toHaveText('Hard margin linear no solution');
  await expect(rival('Soft margin')).toHaveText(
    `Soft margin linear, C = 0.05 ${await wrong({ model: 'soft-svm', C: 0.05 })} wrong`,
  );
  await expect(rival('One-class')).toHaveText(
    `One-class linear, C = 0.15 ${await wrong({ model: 'svdd', C: 0.15 })} outside`,
  );
  await setState(lab, { ...state, oneClassC: 1 });
  await expect(rival('One-class')).toHaveText('One-class linear, C = 1 0 outside');

  await rival('Logistic').click();
  await settled(lab);
  await clickPlot(lab, 0);
  const margin = y[0] * (await decisionValues(await fit({ model: 'logistic', x, y, l2: 30 }), [x[0]]))[0];
  await expect(chartOf(lab, 'Four losses')).toContainText(`hinge: ${number(Math.max(1 - margin, 0), 2)}`);
  await expect(chartOf(lab, 'Four losses')).toContainText(`logistic: ${number(Math.log1p(Math.exp(-margin)), 2)}`);
});

test('Compare: a point beyond the loss chart is ringed at its end', async ({ page }) => {
  const data = { kind: 'table', x: [-1, 1, 20].map((across) => [across, 0]), y: [-1, 1, 1] };
  const lab = await openLab(page, { model: 'hard-svm', data, view: 'compare', selected: 2 });
  const chart = chartOf(lab, 'Four losses');
  const [ring] = await shapesOf(chart.locator('.selected'));
  expect(ring.x).toBeCloseTo(Number(await chart.getByText('≥4').getAttribute('x')), 0);
  await expect(chart).not.toContainText('≤');
});
