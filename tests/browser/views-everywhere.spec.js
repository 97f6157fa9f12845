// Every view on awkward data, at every width and in every theme.

import {
  AWKWARD,
  AWKWARD_REGRESSIONS,
  figuresOf,
  LARGE_FIGURES,
  REGRESSION_VIEWS,
  SQUARED,
} from '../web/support/awkward.js';
import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  drag,
  expect,
  openLab as openSite,
  pixelOf,
  press,
  setState,
  settled,
  test as siteTest,
} from './support/lab.js';
import { viewOf } from './support/views.js';

const VIEWS = ['solution', 'step', 'alpha', 'kkt', 'gap', 'kernel', 'lift', 'margins', 'hulls', 'compare'];

/** Opens each view in turn, and gives what is wrong with any. tests/web/features/views/awkward.test.js reads their words. */
const faultsOf = (lab, { state, views }) =>
  lab.evaluate(
    async (element, [given, ids]) => {
      const faults = [];
      for (const view of ids) {
        element.state = { ...given, view };
        while (element.busy) await new Promise((resolve) => setTimeout(resolve));
        const panel = element.shadowRoot.querySelector(`.view[data-view="${view}"]`);
        const where = `${given.model} at step ${given.step}, ${view}`;
        if (!panel) faults.push(`${where} is not on offer`);
        else if (panel.textContent.trim().length < 20) faults.push(`${where} is empty`);
        else if (panel.scrollWidth > panel.clientWidth) faults.push(`${where} is too wide`);
      }
      return faults;
    },
    [state, views],
  );

/** Every view is opened at the end of its run. Those that tell of the steps are opened at the first ones too. */
async function expectViewsToFit(page, figures) {
  const lab = await openLab(page);
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  for (const { state, views } of figures) {
    faults.push(...(await faultsOf(lab, { state, views })));
    const stepped = views.filter((view) => ['solution', 'step'].includes(view));
    for (const step of [0, 1]) faults.push(...(await faultsOf(lab, { state: { ...state, step }, views: stepped })));
  }
  expect(faults).toEqual([]);
}

for (const [name, state] of Object.entries(AWKWARD)) {
  test(`every view is drawn and fits, with ${name}`, ({ page }) => expectViewsToFit(page, figuresOf(state)));
}

test('every view is drawn and fits, with awkward regressions', ({ page }) =>
  expectViewsToFit(
    page,
    AWKWARD_REGRESSIONS.map((state) => ({ state: { ...state, model: 'svr' }, views: REGRESSION_VIEWS })),
  ));

test('every view is drawn and fits, with 5,000 points', async ({ page }) => {
  const lab = await openLab(page);
  for (const figure of LARGE_FIGURES) expect(await faultsOf(lab, figure)).toEqual([]);
});

test('only the views that apply are offered', async ({ page }) => {
  const lab = await openLab(page);
  const tabs = lab.getByRole('group', { name: 'Explore', exact: true }).getByRole('button');
  await setState(lab, { model: 'perceptron', view: 'hulls' });
  await expect(tabs).toHaveText(['Margins', 'Hulls', 'Check my working']);
  await setState(lab, { model: 'svdd', view: 'alpha' });
  await expect(tabs).toHaveText(['α', 'KKT', 'Gap', 'Kernel', 'Check my working']);
  await setState(lab, { kernel: 'gaussian', view: 'alpha' });
  await expect(tabs).toHaveText(['α', 'KKT', 'Gap', 'Kernel', 'Lift', 'Check my working']);
});

siteTest('a view that is not open does no work', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.request) window.lastAnalysis = message.request.analysis?.name ?? null;
      postMessage.call(this, message, ...rest);
    };
  });
  const lab = await openSite(page, { view: 'compare' });
  const analysis = () => page.evaluate(() => window.lastAnalysis);
  expect(await analysis()).toBe('compare');
  for (const state of [{ view: 'alpha' }, { hidden: ['views'] }]) {
    await setState(lab, state);
    expect(await analysis()).toBe(null);
    await expect(lab.locator('.rival')).toHaveCount(0);
  }
});

test('every view follows a point while it is held, and its charts ring the selection', async ({ page }) => {
  const lab = await openLab(page);
  const markup = () => viewOf(lab).locator('.inside, .solution').innerHTML();
  for (const view of VIEWS) {
    await setState(lab, { view, selected: 0, ...(view === 'lift' && SQUARED) });
    if (!['solution', 'step', 'gap', 'hulls'].includes(view))
      await expect(viewOf(lab).locator('.selected'), view).not.toHaveCount(0);
    await drag(lab, 0, [-0.6, 0.1], async () => {
      await settled(lab);
      const atFirst = await markup();
      const { x, y } = await pixelOf(lab, [-0.9, -0.4]);
      await page.mouse.move(x, y);
      await expect.poll(markup, view).not.toBe(atFirst);
    });
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a view and the means to step are in sight together', async ({ page }) => {
    const lab = await openLab(page, { step: 1 });
    await press(lab, 'Enlarge the view');
    await press(lab, 'Step forward');
    await expect(lab.getByRole('slider', { name: 'Step' })).toHaveValue('2');
    for (const part of ['.plot', '.sheet', '.time']) await expect(lab.locator(part)).toBeInViewport({ ratio: 1 });
  });
});

test('an enlarged view is larger, sits beside the plot, and can be stepped', async ({ page }) => {
  const lab = await openLab(page, { view: 'kkt' });
  const boxOf = (selector) => lab.locator(selector).boundingBox();
  const small = await boxOf('.view .chart');
  await press(lab, 'Enlarge the view');
  const [large, plot] = [await boxOf('.view .chart'), await boxOf('.plot')];
  expect(large.width).toBeGreaterThan(1.4 * small.width);
  expect(plot.width).toBeGreaterThan(400);
  expect(plot.x + plot.width).toBeLessThan(large.x);
  await press(lab, 'Reset to the start');
  await expect(viewOf(lab)).toContainText('60 points (shaded)');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(lab, 'Shrink the view');
  await expect(lab.getByRole('group', { name: 'Data', exact: true })).toBeVisible();
});

const FIGURES = [
  ...VIEWS.map((view) => ({ view, step: 2, selected: 4, ...(view === 'lift' && SQUARED) })),
  { model: 'perceptron', step: 2 },
  { model: 'logistic', step: 2 },
  { step: 0, viewOptions: { step: { picking: true } } },
];

for (const [name, options] of Object.entries({
  'on a laptop': {},
  'in the dark on a small phone': { viewport: { width: 320, height: 640 }, colorScheme: 'dark', hasTouch: true },
  'in forced colours': { forcedColors: 'active' },
})) {
  test.describe(name, () => {
    test.use(options);

    test('every view is accessible, describes itself and fits', async ({ page }) => {
      const lab = await openLab(page);
      for (const state of FIGURES) {
        await setState(lab, state);
        await expect(viewOf(lab).locator('[aria-live]')).toHaveText(/\w+ \w+.*\./);
        // The rest of the page changes only with the model.
        const part = state.view && state !== FIGURES[0] ? lab.locator('.views') : undefined;
        expect(await accessibilityFaults(page, part), JSON.stringify(state)).toEqual([]);
        expect(await viewOf(lab).evaluate((view) => view.scrollWidth - view.clientWidth)).toBe(0);
      }
    });
  });
}
