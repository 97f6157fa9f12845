import { findProgram, isProgram, SetupError } from './programs.js';

/**
 * The Chromium that the setting names, else the one on PATH. Without either, Playwright uses its own.
 * @param {NodeJS.ProcessEnv} env
 */
export function findChromium(env = process.env) {
  const setting = env.MARGIN_LAB_CHROMIUM;
  if (!setting) return findProgram(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'], env);
  const program = isProgram(setting) ? setting : findProgram([setting], env);
  if (!program) throw new SetupError(`MARGIN_LAB_CHROMIUM is "${setting}", which is not a program.`);
  return program;
}

/** Options for Playwright's `chromium.launch`. */
export function chromiumOptions() {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}
