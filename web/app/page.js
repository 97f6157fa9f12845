// What the site's script does on the page's thread. The build makes this `#page`.

import { isScormPackage } from '../base/location.js';
import { defineLab } from '../element/define.js';
import { offerCopiesOf } from '../features/share/files.js';
import { chooseLanguage } from '../hosts/page/language.js';
import { openPage } from '../hosts/page/shell.js';
import { reportToCourse } from '../hosts/scorm/report.js';
import { FEATURES } from './features.js';
import './translations.js';

/** @import { Connection } from '../engine/connection.js' */

/** @param {Connection} connection */
export const defineElement = (connection) => defineLab(FEATURES, connection);

/** @type {(connection: Connection, script: Element) => void} */
export function fillPage(connection, script) {
  const contributions = defineElement(connection);
  chooseLanguage();
  offerCopiesOf({ script: script.textContent, iconLink: document.querySelector('link[rel=icon]')?.outerHTML ?? '' });
  if (isScormPackage()) reportToCourse(contributions.routes);
  openPage(contributions);
}
