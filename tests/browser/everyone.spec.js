// The dialogs and the playground under the settings and on the screens that learners use.

import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  expect,
  openLab as openSite,
  PAGE_URL,
  plotOf,
  press,
  resultOf,
  setState,
  showPanel,
  test as siteTest,
  stateOf,
} from './support/lab.js';

/** For each dialog, the buttons that show its other parts. */
const DIALOGS = {
  Share: ['Iframe', 'Script tag', 'File', 'Lesson'],
  Export: [],
  'Open data': [],
  'Table of points': [],
};

const sidewaysOverflow = (box) => box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);

for (const [screen, viewport, media] of [
  ['a laptop', { width: 1280, height: 720 }, { colorScheme: 'light' }],
  ['a small phone in the dark', { width: 320, height: 568 }, { colorScheme: 'dark' }],
  ['a laptop at 200% in forced colours', { width: 640, height: 360 }, { forcedColors: 'active' }],
]) {
  test(`on ${screen}, every dialog fits and passes axe`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia(media);
    const lab = await openLab(page);
    const dialog = lab.getByRole('dialog');
    const faults = async () => [...(await accessibilityFaults(page, dialog)), await sidewaysOverflow(dialog)];
    expect([await accessibilityFaults(page), await sidewaysOverflow(page.locator('html'))]).toEqual([[], 0]);
    // A dialog makes the page behind it inert, but axe would still walk through all of Solution's formulas.
    await setState(lab, { view: 'alpha' });
    await showPanel(lab, 'Data');
    for (const [name, parts] of Object.entries(DIALOGS)) {
      await lab.getByRole('button', { name, exact: true }).last().click();
      expect(await faults(), name).toEqual([0]);
      for (const part of parts) {
        await press(dialog, part);
        expect(await faults(), part).toEqual([0]);
      }
      await page.keyboard.press('Escape');
    }
  });
}

siteTest('a keyboard alone reaches every control, and each shows its focus', async ({ page }) => {
  const lab = await openSite(page, { kernel: 'polynomial', selected: 0 });
  const reached = new Set();
  const focused = () =>
    lab.evaluate(({ shadowRoot }) => {
      const control = shadowRoot.activeElement;
      return (
        control && [[...shadowRoot.querySelectorAll('*')].indexOf(control), getComputedStyle(control).outlineStyle]
      );
    });
  const controls = await lab.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('*')].flatMap((each, at) =>
      each.matches('button, input, select, summary, .plot > canvas') && each.checkVisibility() && !each.disabled
        ? [at]
        : [],
    ),
  );
  for (let presses = 0; presses < controls.length + 15; presses++) {
    await page.keyboard.press('Tab');
    const [at, outline] = (await focused()) ?? [];
    if (outline !== 'none') reached.add(at);
  }
  expect(controls.filter((at) => !reached.has(at))).toEqual([]);
});

test('a button that goes when pressed leaves the focus in its group, where undo still works', async ({ page }) => {
  const lab = await openLab(page, { view: 'step' });
  await lab.getByRole('button', { name: 'Go through it from step 1' }).press('Enter');
  await expect(lab.getByRole('group', { name: 'Step', exact: true })).toBeFocused();
  await lab.getByRole('button', { name: 'Clear' }).press('Enter');
  await expect(lab.getByRole('group', { name: 'Data', exact: true })).toBeFocused();
  await page.keyboard.press('Control+z');
  expect((await stateOf(lab)).data.kind).toBe('preset');
});

test('with reduced motion nothing is animated', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const lab = await openLab(page);
  await press(lab, 'Share');
  const moving = await lab.first().evaluate(
    ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('*')].filter((each) =>
        [null, '::before', '::after'].some((part) => {
          const { transitionDuration, animationName } = getComputedStyle(each, part);
          return Number.parseFloat(transitionDuration) > 0 || !['', 'none'].includes(animationName);
        }),
      ).length,
  );
  expect(moving).toBe(0);
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  siteTest('a notice shows on the first screen', async ({ page }) => {
    await page.goto(`${PAGE_URL}#state=1.cut`);
    await expect(page.locator('.notice')).toBeInViewport({ ratio: 1 });
  });

  siteTest('buttons are about a fingertip in size, and the plot is on the first screen', async ({ page }) => {
    const lab = await openSite(page);
    await resultOf(lab);
    const small = await lab
      .locator('button:not(.list-points)')
      .evaluateAll((buttons) =>
        buttons
          .filter(({ offsetWidth, offsetHeight }) => offsetHeight > 0 && (offsetWidth < 32 || offsetHeight < 36))
          .map(
            (button) =>
              `${button.ariaLabel ?? button.textContent.trim()} ${button.offsetWidth} × ${button.offsetHeight}`,
          ),
      );
    expect(small).toEqual([]);
    const { y, height } = await plotOf(lab).boundingBox();
    expect(y + height).toBeLessThan(640);
  });
});
