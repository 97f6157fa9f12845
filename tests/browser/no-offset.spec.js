import { openLab, test } from './support/element.js';
import { clickPlot, expect, press, resultOf, stateOf } from './support/lab.js';
import { viewOf } from './support/views.js';

const data = { kind: 'table', x: JSON.parse('[[1, 0], [3, 1], [0, 2]]'), y: [1, 1, -1] };

test('the learner takes b away, climbs the dual one point at a time, and puts b back', async ({ page }) => {
  const lab = await openLab(page, { model: 'hard-svm', view: 'step', data });
  await lab.locator('.more summary').click();
  const throughOrigin = lab.getByRole('switch', { name: 'Through the origin' });
  await throughOrigin.click();
  await expect(viewOf(lab)).toContainText('Coordinate ascent took');
  await lab.getByRole('switch', { name: 'Pick the point myself' }).click();
  await clickPlot(lab, 0);
  await expect(viewOf(lab)).toContainText('You chose point 1');
  await clickPlot(lab, 1);
  await expect(lab.getByText('Point 2 cannot move.')).toBeVisible();
  await clickPlot(lab, 2);
  await expect(viewOf(lab)).toContainText('You chose point 3');
  expect(await resultOf(lab)).toMatchObject({ status: 'converged', alpha: [1, 0, 0.25], w: [1, -0.5], b: 0 });

  await throughOrigin.click();
  await expect(viewOf(lab)).toContainText('Choose two points');
  expect((await stateOf(lab)).pairs).toEqual([]);
  await press(lab, 'Undo');
  await expect(viewOf(lab)).toContainText('Choose a point');
});
