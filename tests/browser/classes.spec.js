import { chooseFile, usePoints } from './support/data.js';
import { openLab, test } from './support/element.js';
import { accessibilityFaults, clickPlot, expect, press, resultOf, setState, stateOf } from './support/lab.js';

const summaryOf = (lab) => lab.getByRole('group', { name: 'What happened' });

test('one click adds a class, and a pair opens in the two-class views', async ({ page }) => {
  const lab = await openLab(page);
  await expect(lab.getByRole('group', { name: 'Classes on show' })).toHaveCount(0);
  await press(lab, 'Add a class');
  await clickPlot(lab, [2.6, -2.4]);
  await expect(summaryOf(lab)).toContainText('All 3 two-class parts are solved');
  expect(await accessibilityFaults(page)).toEqual([]);
  await clickPlot(lab, 60);
  await expect(summaryOf(lab)).toContainText('Votes: Class −1');
  await lab.getByRole('button', { name: /Class 2 against Class −1/ }).click();
  await expect(lab.getByRole('group', { name: 'Solution', exact: true })).toContainText('The data has 31 points');
  await press(lab, 'Back to all classes');
  await press(lab, 'Undo');
  await press(lab, 'Undo');
  await press(lab, 'Undo');
  await expect(lab.getByRole('group', { name: 'Classes on show' })).toHaveCount(0);
});

test('a file of 30 classes is trained on, tested and exported', async ({ page }) => {
  const rows = (shift) => [
    'across,up,kind',
    ...Array.from(
      { length: 120 },
      (_, at) => `${(at % 6) + shift + at / 999},${Math.floor((at % 30) / 6) + at / 777},kind ${at % 30}`,
    ),
  ];
  const lab = await openLab(page);
  await press(lab, 'Open data');
  await chooseFile(lab, 'kinds.csv', rows(0).join('\n'));
  await usePoints(lab);
  await expect(summaryOf(lab)).toContainText('All 435 two-class parts');
  expect((await resultOf(lab)).classes).toHaveLength(30);
  await setState(lab, { ...(await stateOf(lab)), view: 'judge', C: 1000 });
  await press(lab, 'Open data');
  await chooseFile(lab, 'more.csv', rows(0.01).join('\n'));
  await press(lab, 'Test on it');
  await press(lab, 'Test on these points');
  await expect(lab.locator('.accuracy')).toContainText('100% right of 120 test points');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(lab, 'Export');
  await lab.getByRole('button', { name: /LIBSVM model/ }).click();
  await expect(lab.getByRole('dialog')).toContainText('kind 9 is 30');
});
