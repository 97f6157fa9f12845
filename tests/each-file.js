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

/** A timer that outlived its file would run without the globals that the file stubbed. */
const timers = [];
const realSetTimeout = setTimeout;
globalThis.setTimeout = (...parts) => {
  const timer = realSetTimeout(...parts);
  timers.push(timer);
  return timer;
};

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  globalThis.setTimeout = realSetTimeout;
  for (const timer of timers) clearTimeout(timer);
});
