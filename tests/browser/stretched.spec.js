// Every screen in the stretched test language: no text has been left out of the messages, and longer words still fit.

import { readMarkdown } from '../../web/build/course.js';
import { clippingFaults, TOO_WIDE } from './support/clipping.js';
import { englishOn } from './support/english.js';
import { allSettled, expect, test } from './support/lab.js';
import { resize, SIZES, TOURS } from './support/screens.js';
import { offerStretched } from './support/stretched.js';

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
  test(`${title}: no English is left, and nothing is cut off`, async ({ page }, testInfo) => {
    await offerStretched(page);
    const faults = [];
    async function look(screen) {
      await switchLanguage(page);
      for (const device of ['upright', 'laptop']) {
        await resize(page, SIZES[device]);
        const found = await page.evaluate(clippingFaults, `${TOO_WIDE}, ${MAY_BE_SHORTENED}`);
        faults.push(...found.map((fault) => `${screen}, ${device}: ${fault}`));
      }
      faults.push(...(await englishOn(page, OWN_WORDS)).map((text) => `${screen}: “${text}” is English`));
      await switchLanguage(page);
    }
    await tour(page, look, testInfo.outputPath('assignment.html'));
    expect(faults).toEqual([]);
  });
}
