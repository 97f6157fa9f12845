// What a screen reader is told, and when.

import { openLab, test } from './support/element.js';
import { test as siteTest } from './support/hosts.js';
import { expect, plotOf, press, setState, settled, stateOf } from './support/lab.js';

const ENDLESS = { model: 'perceptron', data: { kind: 'preset', name: 'xor' } };
const regionOf = (lab) => lab.locator('.lab > [aria-live=polite]');

async function expectSentenceSpoken(lab) {
  await settled(lab);
  await expect(regionOf(lab)).toContainText((await lab.locator('.sentence').textContent()).trim());
}

test('it says what changed, keeps quiet while a run plays, and says where it was paused', async ({ page }) => {
  // A page's first fit is no news, so this one comes second.
  const lab = await openLab(page);
  await setState(lab, { ...ENDLESS, speed: 16 });
  await expect(regionOf(lab)).toContainText('would never stop');
  await press(lab, 'Play');
  await expect.poll(async () => (await stateOf(lab)).step).toBeGreaterThan(30);
  expect(await regionOf(lab).textContent()).toContain('would never stop');
  await press(lab, 'Pause');
  await expectSentenceSpoken(lab);
});

// At this speed the new fit is always in before the player's next step is due.
test('a change of model ends the playing, and its fit is spoken', async ({ page }) => {
  const lab = await openLab(page, { ...ENDLESS, speed: 0.001 });
  await press(lab, 'Play');
  await press(lab, 'Logistic');
  await expect(lab.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(regionOf(lab)).toContainText('The loss is as low as it can go');
});

siteTest('a figure that was fitted off screen speaks of the first change made to it', async ({ page, site }) => {
  const figure = '<div style="height: 3000px"></div><margin-lab preset="xor"></margin-lab>';
  await page.goto(site.write('course.html', `<script src="margin-lab.js" defer></script>${figure}`));
  const lab = page.locator('margin-lab');
  await settled(lab);
  await lab.scrollIntoViewIfNeeded();
  await expect(lab).toBeInViewport();
  await expect(regionOf(lab)).toBeEmpty();
  await press(lab, 'Logistic');
  await expectSentenceSpoken(lab);
});

test('what was about to be said is not said after a change of language', async ({ page }) => {
  const lab = await openLab(page);
  await lab.evaluate((element) => {
    element.shadowRoot
      .querySelector('canvas')
      .dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true, bubbles: true, composed: true }));
    element.lang = 'zh-Hans';
  });
  await expect(regionOf(lab)).toContainText(/\p{Script=Han}/u);
  await expect(regionOf(lab)).not.toContainText('Nothing to undo');
});

test('undo and redo are spoken, and so is having nothing to undo', async ({ page }) => {
  const lab = await openLab(page);
  await press(lab, 'Draw new points');
  for (const [keys, words] of [
    ['Control+z', 'Undone.'],
    ['Control+z', 'Nothing to undo.'],
    ['Control+y', 'Redone.'],
  ]) {
    await page.keyboard.press(keys);
    await expect(regionOf(lab)).toContainText(words);
  }
});

test('a handle moved by keyboard is spoken where its view has no panel', async ({ page }) => {
  const lab = await openLab(page, { view: 'margins', hidden: ['views'] });
  await plotOf(lab).press('n');
  await plotOf(lab).press('Shift+ArrowUp');
  await expect(regionOf(lab)).toContainText('Your line');
});
