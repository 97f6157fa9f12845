// Node test files share a process and its modules. This puts back what one may have changed, before the next starts.

import { afterAll, vi } from 'vitest';
import { SOURCE_LANGUAGE } from '../wasm/base/languages.js';
import { useLanguage } from '../wasm/base/messages.js';

afterAll(() => {
  useLanguage(SOURCE_LANGUAGE);
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
