import { workbook } from '../wasm/formats/read/workbook.js';
import { chooseFile, dropFile, exported, usePoints } from './support/data.js';
import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  expect,
  openLab as openSite,
  plotOf,
  press,
  resultOf,
  settled,
  test as siteTest,
  stateOf,
} from './support/lab.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const SURVEY = `Survey\n\n${MARKUP};mass;age;kind\n1,5;3000;1;a\n2,5;3100;2;a\nNA;3200;1;a\n5,5;4000;3;b\n6,5;4200;2;b\n9;900;1;c\n`;

test('a dropped file is previewed, chosen from, trained on, chosen from again and undone', async ({ page }) => {
  const lab = await openLab(page);
  const before = await stateOf(lab);
  await dropFile(plotOf(lab), 'survey.csv', SURVEY);
  const dialog = lab.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toHaveText([`Line 6: no value for “${MARKUP}”`]);
  await expect(dialog.locator('img')).toHaveCount(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByRole('checkbox', { name: 'age' }).uncheck();
  await dialog.getByRole('switch', { name: /Use all/ }).uncheck();
  await dialog.getByLabel('Class −1').selectOption({ label: 'All the rest' });
  await expect(dialog).toContainText('5 points with 2 features');
  await usePoints(lab);

  expect((await resultOf(lab)).standardise).toBe(true);
  const { data } = await stateOf(lab);
  expect(data).toMatchObject({
    featureNames: [MARKUP, 'mass'],
    classNames: [{ allBut: 'b' }, 'b'],
    y: [-1, -1, 1, 1, -1],
  });
  expect(data.x[0]).toEqual([1.5, 3000]);
  await expect(lab.getByRole('group', { name: 'Data', exact: true })).toContainText('1 row left out');

  await press(lab, 'Columns and classes…');
  await dialog.getByRole('checkbox', { name: 'age' }).check();
  await usePoints(lab);
  expect((await stateOf(lab)).data).toMatchObject({
    featureNames: [MARKUP, 'mass', 'age'],
    classNames: [{ allBut: 'b' }, 'b'],
  });
  await press(lab, 'Undo');
  await press(lab, 'Undo');
  expect(await stateOf(lab)).toEqual(before);
});

test('a file that cannot be read says why, and changes nothing', async ({ page }) => {
  const lab = await openLab(page);
  const before = await stateOf(lab);
  await press(lab, 'Open data');
  for (const [content, message] of [
    [[0x50, 0x4b, 3, 4], 'Save As'],
    ['1 1:2\n-1 1:', 'Line 2, column 4'],
    ['{"version": 1, "data": {', 'damaged'],
    ['{"version": 99}', 'newer'],
    ['{"rows": []}', 'not saved by Margin Lab'],
  ]) {
    await chooseFile(lab, 'bad', content);
    await expect(lab.getByRole('alert')).toContainText(message);
  }
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(await stateOf(lab)).toEqual(before);
});

siteTest('pasted cells with an ambiguous number wait for the decimal mark', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const lab = await openSite(page);
  await page.evaluate(() => navigator.clipboard.writeText('pay\tlabel\n1,250\tlow\n9,500\thigh\n'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(lab.getByRole('dialog')).toContainText('“1,250” is ambiguous');
  await expect(lab.getByRole('button', { name: 'Use these points' })).toBeDisabled();
  await press(lab, 'Point: 1,234.5');
  await usePoints(lab);
  expect((await stateOf(lab)).data.x).toEqual([[1250], [9500]]);
});

test('typed points without a label go to the one-class model', async ({ page }) => {
  const lab = await openLab(page, { oneClassC: 1 });
  await press(lab, 'Open data');
  await lab.getByLabel('Or paste cells').fill('-1.5 0\n1.5 0\n0 0.5\n0 -0.5');
  await press(lab, 'Preview the text');
  await usePoints(lab);
  expect(await resultOf(lab)).toMatchObject({ model: 'svdd', radiusSquared: expect.closeTo(2.25, 4) });
});

test('locked data takes no file', async ({ page }) => {
  const lab = await openLab(page, { locked: true });
  await dropFile(plotOf(lab), 'survey.csv', SURVEY);
  await settled(lab);
  await expect(lab.getByRole('dialog')).toHaveCount(0);
  await expect(lab.getByRole('button', { name: 'Open data' })).toHaveCount(0);
});

test('text in another encoding is shown in each, and opens in the one chosen', async ({ page }) => {
  const lab = await openLab(page);
  await press(lab, 'Open data');
  await chooseFile(lab, 'old.csv', Buffer.from('Größe,Art\n1.5,süß\n2.5,sauer\n', 'latin1'));
  await expect(lab.getByRole('alert')).toContainText('not UTF-8');
  await lab.getByLabel('Encoding').selectOption({ label: 'Western European: Größe,Art 1.5,sü…' });
  await expect(lab.getByRole('dialog')).toContainText('Predict Art from Größe.');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a workbook’s sheet is chosen, and its text is followed into the table and the predictions', async ({ page }) => {
  const lab = await openLab(page);
  const beams = [
    ['left', 'span', 'wood'],
    ['no', 1.5, 'oak'],
    ['no', 2.5, 'oak'],
    ['yes', 1.5, 'fir'],
    ['yes', 2.5, 'fir'],
  ];
  await press(lab, 'Open data');
  await chooseFile(
    lab,
    'beams.xlsx',
    workbook({
      Old: [
        ['u', 'label'],
        [1, 0],
        [2, 1],
      ],
      New: beams,
    }),
  );
  await lab.getByLabel('Sheet', { exact: true }).selectOption({ label: 'New' });
  await lab
    .getByRole('group', { name: /Which column/ })
    .getByRole('button', { name: 'left' })
    .click();
  await expect(lab.getByRole('dialog')).toContainText('wood: only repeats the label');
  await lab.getByRole('checkbox', { name: 'wood' }).check();
  await expect(lab.getByRole('dialog')).toContainText('Predict left from span and wood.');
  await usePoints(lab);

  await press(lab, 'Open data');
  await chooseFile(lab, 'later.csv', 'id,Wood,span\n7,fir,2\n8,oak,2\n');
  await press(lab, 'Test on it');
  await press(lab, 'Test on these points');
  await press(lab, 'Export');
  const lines = String(await exported(lab, 'Predictions as CSV', 'predictions.csv')).split('\r\n');
  expect(lines[0]).toContain('"id","span","wood","wood = fir","wood = oak","prediction"');
  expect(lines.slice(1, 3)).toEqual([
    expect.stringMatching(/^"7",2,"fir",1,0,"yes"/),
    expect.stringMatching(/^"8",2,"oak",0,1,"no"/),
  ]);
  await page.keyboard.press('Escape');

  await lab.getByRole('group', { name: 'Data', exact: true }).getByRole('button', { name: 'Table of points' }).click();
  await lab.getByLabel('wood of point 1').selectOption('fir');
  expect((await stateOf(lab)).data.x[0]).toEqual([1.5, 1, 0]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('prices in whole numbers open as a regression', async ({ page }) => {
  const lab = await openLab(page);
  const rows = Array.from({ length: 30 }, (_, row) => `${1 + row / 4},${30_239 + 2_113 * row}`);
  await dropFile(plotOf(lab), 'salary.csv', ['Years,Salary', ...rows].join('\n'));
  await expect(lab.getByRole('switch', { name: 'Predict it as a number' })).toBeChecked();
  await usePoints(lab);
  expect((await resultOf(lab)).model).toBe('svr');
});

test('an earlier notice does not follow into the dialog', async ({ page }) => {
  const lab = await openLab(page, {
    data: {
      kind: 'table',
      x: [
        [0, 0],
        [1, 1],
      ],
      y: [-1, 1],
    },
  });
  await press(lab, 'Regression');
  await expect(lab.getByText('so they are put aside')).toBeVisible();
  await press(lab, 'Open data');
  await expect(lab.getByRole('dialog')).not.toContainText('put aside');
});
