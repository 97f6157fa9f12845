import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fit, predict } from '../../wasm/index.js';

const cases = JSON.parse(readFileSync(new URL('fixtures/known-answers.json', import.meta.url), 'utf8'));
const TOLERANCES = { primal: 1e-5, steps: 0, w: 1e-3, b: 1e-3, alpha: 1e-3, center: 1e-3, radiusSquared: 1e-3 };

test.each(cases.filter((each) => each.expect.refused))('refuses: $name', async ({ spec, expect: { refused } }) => {
  await expect(fit(spec)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(refused) });
});

test.each(cases.filter((each) => each.expect.status))('$name', async ({ spec, expect: wanted }) => {
  const { status, errors, ...numbers } = wanted;
  const result = await fit(spec);
  expect(result.status).toBe(status);
  for (const [name, value] of Object.entries(numbers)) {
    const [found, exact] = [[result[name]].flat(), [value].flat()];
    const scale = Math.max(...exact.map(Math.abs)) || 1;
    const worst = Math.max(...exact.map((each, k) => Math.abs(found[k] - each)));
    expect(worst, name).toBeLessThanOrEqual(TOLERANCES[name] * scale);
  }
  if (errors === undefined) return;
  const labels = await predict(result, spec.x);
  expect(labels.filter((label, row) => label !== (spec.y?.[row] ?? 1))).toHaveLength(errors);
});
