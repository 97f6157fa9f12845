// The one script behind dist/index.html and dist/margin-lab.js, so that the page can hand out either.

import engine from '#engine';
import loadPage from '#page';
import { Connection } from '../engine/connection.js';

/** The first picture waits for the worker, which starts only if this thread is free some milliseconds after it is made. */
const WORKER_HEAD_START_MS = 14;

const connection = new Connection(engine);
const script = document.currentScript;
if (script?.dataset.page) {
  connection.open();
  setTimeout(() => loadPage().fillPage(connection, script), WORKER_HEAD_START_MS);
} else {
  loadPage().defineElement(connection);
}
