// Needs a process of its own, in which the wasm is not yet loaded.

import { expect, test } from 'vitest';
import { fit } from '../../wasm/index.js';
import { breakSimd } from './faulty-simd.js';
import { TEXTBOOK } from './support.js';

test('where SIMD is faulty, a fit says so and gives no result', async () => {
  breakSimd();
  await expect(fit({ model: 'hard-svm', ...TEXTBOOK })).rejects.toMatchObject({ code: 'faulty-arithmetic' });
});
