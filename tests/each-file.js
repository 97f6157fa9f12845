// Node test files share a process and its modules. This gives each the same start, whatever ran before it.

import { afterAll, vi } from 'vitest';
import author from '#author-translations';
import library from '#library-translations';
import page from '#page-translations';
import { SOURCE_LANGUAGE } from '../wasm/base/languages.js';
import { useLanguage } from '../wasm/base/messages.js';
import { offerTranslations } from '../wasm/base/translations.js';

useLanguage(SOURCE_LANGUAGE);
offerTranslations(library, page, author);

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
