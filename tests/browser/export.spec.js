import { readData, toLibsvmModel, toLibsvmRange } from '../../wasm/index.js';
import { dropFile, exported } from './support/data.js';
import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  expect,
  openLab as openSite,
  plotOf,
  press,
  resultOf,
  setState,
  test as siteTest,
  stateOf,
} from './support/lab.js';

const STATE = {
  data: {
    kind: 'table',
    x: [
      [-1, 0.1],
      [-2, 1],
      [1, -0.3],
      [2, 2],
      [-0.5, 2],
    ],
    y: [-1, -1, 1, 1, 1],
    featureNames: ['</text><script>&', 'b'],
    classNames: [0, 1],
  },
  kernel: 'gaussian',
  C: 10,
  standardise: true,
};

test('the PNG is large, and the SVG shows the same picture', async ({ page }) => {
  const lab = await openLab(page, STATE);
  await press(lab, 'Export');
  const png = await exported(lab, 'PNG picture', 'margin-lab.png');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([3200, 2400]);
  const svg = await exported(lab, 'SVG picture', 'margin-lab.svg');
  expect(String(svg)).not.toContain('<script>');
  const sources = [
    `data:image/png;base64,${png.toString('base64')}`,
    `data:image/svg+xml;base64,${svg.toString('base64')}`,
  ];
  const { inked, unlike } = await page.evaluate(async (both) => {
    const [one, other] = await Promise.all(
      both.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = new OffscreenCanvas(3200, 2400).getContext('2d');
        pen.drawImage(image, 0, 0, 3200, 2400);
        return pen.getImageData(0, 0, 3200, 2400).data;
      }),
    );
    const found = { inked: 0, unlike: 0 };
    for (let at = 1; at < one.length; at += 4) {
      if (one[at] < 150) found.inked++;
      if (Math.abs(one[at] - other[at]) > 100) found.unlike++;
    }
    return found;
  }, sources);
  expect(inked).toBeGreaterThan(20_000);
  // Type sits a little differently in the two.
  expect(unlike / inked).toBeLessThan(0.25);
});

test('the model and the points leave with the file’s own labels', async ({ page }) => {
  const lab = await openLab(page, STATE);
  const result = { ...(await resultOf(lab)), classes: [0, 1] };
  await press(lab, 'Export');
  expect(String(await exported(lab, 'LIBSVM model', 'margin-lab.model'))).toBe(toLibsvmModel(result));
  expect(String(await exported(lab, 'LIBSVM model', 'margin-lab.range'))).toBe(toLibsvmRange(result));
  expect(await accessibilityFaults(page)).toEqual([]);
  const points = { x: STATE.data.x, y: [0, 0, 1, 1, 1] };
  expect(await readData(await exported(lab, 'LIBSVM model', 'training.libsvm'))).toMatchObject(points);
  const csv = await exported(lab, 'Points as CSV', 'margin-lab.csv');
  expect(await readData(csv, { features: STATE.data.featureNames })).toMatchObject(points);
  expect((await readData(csv, { features: ['alpha'] })).x.flat()).toEqual(result.alpha);
  const script = String(await exported(lab, 'scikit-learn script', 'margin_lab_fit.py'));
  expect(script).toContain('make_pipeline(StandardScaler(), SVC(C=10, kernel="rbf", gamma=0.5');
});

test('a failed hard margin exports its points without predictions', async ({ page }) => {
  const lab = await openLab(page, { data: { kind: 'preset', name: 'xor' }, model: 'hard-svm' });
  await press(lab, 'Export');
  expect(String(await exported(lab, 'Points as CSV', 'margin-lab.csv'))).toMatch(/^\ufeff"x₁","x₂","label"\r\n/);
});

test('the saved state opens again whole, and that can be undone', async ({ page }) => {
  const lab = await openLab(page, { ...STATE, step: 2, selected: 1, axes: [1, 0], view: 'judge' });
  const saved = await stateOf(lab);
  await press(lab, 'Export');
  const file = String(await exported(lab, 'All as JSON', 'margin-lab.json'));
  await page.keyboard.press('Escape');
  await setState(lab, { model: 'logistic' });
  await dropFile(plotOf(lab), 'margin-lab.json', file);
  await expect.poll(() => stateOf(lab)).toEqual(saved);
  await press(lab, 'Undo');
  expect(await stateOf(lab)).toMatchObject({ model: 'logistic', data: { kind: 'preset' } });
});

siteTest('a missing export is explained, and a blocked clipboard leaves the text selected', async ({ page }) => {
  const lab = await openSite(page, { model: 'svdd' });
  await press(lab, 'Export');
  await press(lab, 'scikit-learn script');
  await expect(lab.getByRole('dialog')).toContainText('only under the Gaussian kernel');
  await page.evaluate(() =>
    Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error('blocked')) }),
  );
  await press(lab, 'All as JSON');
  await press(lab, 'Copy margin-lab.json');
  const field = lab.getByRole('textbox', { name: 'margin-lab.json' });
  await expect(field).toBeFocused();
  const selected = await field.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );
  expect(JSON.parse(selected)).toEqual(await stateOf(lab));
});
