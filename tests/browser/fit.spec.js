// Every screen on a phone, upright and sideways, a laptop and a projector: no text is cut off, and no scrolling is nested.
// In the stretched test language, longer words still fit, and no text has been left out of the messages.

import { readMarkdown } from '../../web/build/course.js';
import { clippingFaults, TOO_WIDE } from './support/clipping.js';
import { englishOn } from './support/english.js';
import { allSettled, expect, openLab, settled, test } from './support/lab.js';
import { resize, SIZES, TOURS } from './support/screens.js';
import { offerStretched } from './support/stretched.js';
import { viewOf } from './support/views.js';

/** On a large screen all of a view is in sight at once. Of these long ones, the part that is selected must be. */
const HEADS_OF_LONG_VIEWS = {
  Solution: 'section',
  'the perceptron’s Solution': 'section',
  'the logistic Solution': 'section',
  Classes: '.part',
  'Judge of ten classes': '.confusion',
  Repeat: '.measure',
  Curves: '.chart',
};

/** In the page: by how much a view, or its first part of some kind, runs past the foot of the panel. */
function pixelsBelowFold(view, head) {
  if (!head) return view.scrollHeight - view.clientHeight;
  return view.querySelector(head).getBoundingClientRect().bottom - view.getBoundingClientRect().bottom;
}

/** The tours' own names, the template that their draft starts from, and the works that their lesson cites. */
const OWN_WORDS = {
  names: ['digit', 'length', 'width', 'kind', 'student', 'ann', 'own'],
  written: [
    ...Object.values(await readMarkdown('templates')),
    (await readMarkdown('lessons'))['03-margins.md'].split('## Sources')[1],
  ].join('\n'),
};

/** A name may end in an ellipsis where a press shows it whole, and a file's table may scroll. */
const MAY_BE_SHORTENED = 'select, .heading span, .outline .part > b, .sample';

/** By script, since an open dialog covers the switch. */
async function switchLanguage(page) {
  await page.locator('button.language').first().dispatchEvent('click');
  await allSettled(page);
}

for (const [title, tour] of Object.entries(TOURS)) {
  test(`${title}: nothing is cut off, scrolls inside what scrolls, or stays in English`, async ({ page }, testInfo) => {
    async function inEnglish(screen, size) {
      await resize(page, size);
      const found = await page.evaluate(clippingFaults, TOO_WIDE);
      if (tour === TOURS.views && size.width >= SIZES.laptop.width) {
        await settled(page.locator('margin-lab'));
        const hidden = await viewOf(page).evaluate(pixelsBelowFold, HEADS_OF_LONG_VIEWS[screen]);
        if (hidden > 1) found.push(`${Math.round(hidden)} px are below the fold`);
      }
      return found;
    }
    async function stretched(size) {
      await resize(page, size);
      return page.evaluate(clippingFaults, `${TOO_WIDE}, ${MAY_BE_SHORTENED}`);
    }

    const faults = [];
    async function look(screen) {
      const note = (where, found) => faults.push(...found.map((fault) => `${screen}, ${where}: ${fault}`));
      for (const device of ['projector', 'sideways', 'upright']) note(device, await inEnglish(screen, SIZES[device]));
      await switchLanguage(page);
      for (const device of ['upright', 'laptop']) note(`${device}, stretched`, await stretched(SIZES[device]));
      note('still English', await englishOn(page, OWN_WORDS));
      await switchLanguage(page);
      note('laptop', await inEnglish(screen, SIZES.laptop));
    }
    await offerStretched(page);
    await tour(page, look, testInfo.outputPath('assignment.html'));
    expect(faults).toEqual([]);
  });
}

test('each kind of fault is found', async ({ page }) => {
  const lab = await openLab(page, { view: 'margins' });
  const breakages = [
    ['.inside .boxes > input.number { width: 3em }', /“-0\.\d+” is cut off by input.number “b of your line”/],
    ['.lead { height: 1em; overflow: hidden }', /is cut off by p.lead/],
    ['.inside .lead { white-space: nowrap }', /div.view “Margins” scrolls sideways/],
    ['.lead { height: 1em; overflow: auto } .details { height: 99em }', /p.lead scrolls inside div.view/],
  ];
  const style = await lab.evaluateHandle(({ shadowRoot }) => shadowRoot.appendChild(document.createElement('style')));
  for (const [css, fault] of breakages) {
    await style.evaluate((element, text) => element.replaceChildren(text), css);
    expect(await page.evaluate(clippingFaults, TOO_WIDE)).toContainEqual(expect.stringMatching(fault));
  }
});
