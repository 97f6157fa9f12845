// The page inside the SCORM 1.2 package: it resumes from, and reports to, the course site.

import { progress } from '../lessons/progress.js';
import { routeNamed } from './address.js';

/**
 * @typedef {object} ScormApi Every call answers in text, and "true" is success.
 * @property {(empty: '') => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: '') => string} LMSCommit
 * @property {(empty: '') => string} LMSFinish
 */

const NOT_RECORDED =
  'Your course site is not recording your progress. Open this activity again from the course, or tell your instructor.';

/** @type {(start: Window | null) => ScormApi | undefined} */
function apiAbove(start) {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const api = Reflect.get(frame, 'API');
      if (api?.LMSInitialize) return api;
    } catch {
      // A frame from another site may lie between the page and the course.
    }
  }
}

/** SCORM's HH:MM:SS. @param {number} milliseconds */
const timeSpan = (milliseconds) =>
  [milliseconds / 3_600_000, (milliseconds / 60_000) % 60, (milliseconds / 1000) % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');

/** @type {(api: ScormApi, isComplete: boolean, place: string) => boolean} Whether the course site took it all. */
function save(api, isComplete, place) {
  const { solved, total } = progress.summary();
  const values = {
    'core.lesson_status': isComplete || solved === total ? 'completed' : 'incomplete',
    'core.score.min': 0,
    'core.score.max': 100,
    'core.score.raw': Math.round((100 * solved) / total),
    'core.lesson_location': place,
    'core.session_time': timeSpan(performance.now()),
    'core.exit': 'suspend',
    suspend_data: JSON.stringify(progress.snapshot()),
  };
  const answers = Object.entries(values).map(([name, value]) => api.LMSSetValue(`cmi.${name}`, String(value)));
  return [...answers, api.LMSCommit('')].every((answer) => String(answer) === 'true');
}

/** @param {ScormApi} api */
function resume(api) {
  // The browser may be shared, and its storage another learner's.
  progress.keepInMemoryOnly();
  try {
    progress.restore(JSON.parse(api.LMSGetValue('cmi.suspend_data')));
  } catch {
    // A first visit has none.
  }
  return api.LMSGetValue('cmi.core.lesson_location');
}

/** Call it before the page opens, which it sends to the lesson that the learner left. */
export function reportToCourse() {
  const warning = document.createElement('p');
  warning.className = 'course-warning';
  warning.setAttribute('role', 'alert');
  document.body.prepend(warning);
  /** @param {boolean} isRecorded */
  const warn = (isRecorded) => Object.assign(warning, { textContent: isRecorded ? '' : NOT_RECORDED });

  const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
  // After a reload some sites refuse a second start and yet answer, so the status is the better sign of life.
  api?.LMSInitialize('');
  const status = api?.LMSGetValue('cmi.core.lesson_status');
  let place = api && status ? resume(api) : '';
  if (!location.hash) location.replace(place ? `#lesson=${encodeURIComponent(place)}` : '#lessons');
  if (!api || !status) return void warn(false);

  // Browsers block requests while a page closes, so every change is committed at once.
  const report = () => {
    const { hash, route } = routeNamed();
    if (route) place = hash.get('lesson')?.slice(0, 255) ?? '';
    warn(save(api, /^(completed|passed)$/.test(status), place));
  };
  report();
  progress.subscribe(report);
  addEventListener('hashchange', report);
  addEventListener('pagehide', () => {
    report();
    api.LMSFinish('');
  });
}
