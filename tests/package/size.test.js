import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

test('the whole page is at most 300 KB gzipped', () => {
  const bytes = gzipSync(readFileSync(new URL('../../dist/index.html', import.meta.url))).length;
  console.log(`dist/index.html is ${(bytes / 1000).toFixed(1)} KB gzipped`);
  expect(bytes).toBeLessThanOrEqual(300_000);
});
