import { chooseFile, exported, usePoints } from './support/data.js';
import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  clickPlot,
  drag,
  expect,
  openLab as openSite,
  press,
  resultOf,
  test as siteTest,
  stateOf,
} from './support/lab.js';
import { typeIn } from './support/typing.js';
import { viewOf } from './support/views.js';

const summaryOf = (lab) => lab.getByRole('group', { name: 'What happened' });
const houses = (from, count, withPrice = true) =>
  [
    `area,age${withPrice ? ',price' : ''}`,
    ...Array.from({ length: count }, (_, at) => {
      const [area, age] = [40 + (((from + at) * 37) % 150), 1 + (((from + at) * 11) % 47)];
      return [area, age, ...(withPrice ? [2000 * area - 900 * age + 50_000.5] : [])].join();
    }),
  ].join('\n');

siteTest('the learner draws a regression, and gets the classes back afterwards', async ({ page }) => {
  const data = {
    kind: 'table',
    x: [
      [3, 3],
      [1, 1],
    ],
    y: [1, -1],
  };
  const lab = await openSite(page, { data, model: 'hard-svm' });
  await press(lab, 'Regression');
  await expect(lab.getByText('Choose Hard margin to get them back.').first()).toBeVisible();
  await expect(summaryOf(lab)).toContainText('Errors inside the tube cost nothing');

  await press(lab, 'Clear');
  await press(lab, 'Linear');
  await typeIn(lab, 'Tube’s half-width ε', '0.5');
  await clickPlot(lab, [0, 0]);
  await clickPlot(lab, [1, 3]);
  await drag(lab, [1, 3], [2, 2]);
  await expect(summaryOf(lab)).toContainText('f(x) = 0.5 x + 0.5');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(lab, 'Predict a new point');
  await typeIn(lab, 'x of the new point', '5');
  await expect(lab.getByRole('group', { name: 'New point' })).toContainText(/f\(x\)\s*3/);

  await press(lab.getByRole('group', { name: 'Data', exact: true }), 'Table of points');
  await typeIn(lab, 't of point 2', '3');
  await page.keyboard.press('Escape');
  expect((await resultOf(lab)).w[0]).toBeCloseTo(1);
  await press(lab, 'Export');
  expect(String(await exported(lab, 'Points as CSV', 'margin-lab.csv'))).toContain(
    '"x","t","f(x)","error","alpha","alpha*"',
  );
  await page.keyboard.press('Escape');

  await page.reload();
  await press(lab, 'Hard margin');
  expect((await stateOf(lab)).data).toMatchObject(data);
  await press(lab, 'Regression');
  expect((await stateOf(lab)).data).toMatchObject({ x: [[0], [2]], targets: [0, 3] });
});

test('a pair is picked from both sides of f', async ({ page }) => {
  const data = { kind: 'table', featureNames: ['x'], x: [[0], [2]], targets: [0, 2] };
  const lab = await openLab(page, { model: 'svr', epsilon: 0.5, data, view: 'step' });
  await lab.getByRole('switch', { name: 'Pick the pair myself' }).check();
  await clickPlot(lab, 0);
  await clickPlot(lab, 1);
  await expect(viewOf(lab)).toContainText('You chose points 2 (i) and 1* (j)');
  expect(await resultOf(lab)).toMatchObject({ alpha: [0, 0.25], alphaStar: [0.25, 0] });
});

test('a file’s numbers are predicted, judged, tuned and exported', async ({ page }) => {
  const lab = await openLab(page, { model: 'svr' });
  await press(lab, 'Open data');
  await chooseFile(lab, 'houses.csv', houses(0, 60));
  await expect(lab.getByRole('dialog')).toContainText('Predict price from area and age.');
  await usePoints(lab);
  await expect(lab.getByRole('application', { name: /Predicted price against Actual price/ })).toBeVisible();

  await press(lab, 'Evaluate');
  await lab.getByRole('combobox', { name: 'Test on' }).selectOption({ label: 'A separate file…' });
  await chooseFile(lab, 'more.csv', houses(70, 20));
  await press(lab, 'Test on these points');
  await expect(viewOf(lab)).toContainText(/RMSE on 20 test points.*0\.99\d*\s*R²/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(lab, 'Tune');
  await press(lab, 'Search for C');
  await expect(viewOf(lab)).toContainText(/Best: RMSE [\d,]+ at C/);
  await press(lab, 'Export');
  expect(String(await exported(lab, 'LIBSVM model', 'margin-lab.model'))).toContain('svm_type epsilon_svr');
  expect(String(await exported(lab, 'scikit-learn script', 'margin_lab_fit.py'))).toContain('40 1 129100.5');
  await page.keyboard.press('Escape');

  await press(lab, 'Open data');
  await chooseFile(lab, 'new.csv', houses(3, 4, false));
  await press(lab, 'Test on it');
  await press(lab, 'Test on these points');
  await press(lab, 'Export');
  expect(String(await exported(lab, 'Predictions as CSV', 'predictions.csv'))).toContain('"area","age","f(x)"');
});
