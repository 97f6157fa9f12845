// A course site for the SCORM package. It behaves as Moodle does.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { projectRoot } from '../../../wasm/toolchain/programs.js';
import { Activity, playAsMoodle } from '../../web/support/moodle.js';
import { DIST } from './hosts.js';

const FRAME = '<iframe src="sco/index.html" width="1200" height="680"></iframe>';

export const packageFiles = () => unzipSync(readFileSync(join(DIST, 'margin-lab-scorm.zip')));

/** In the player's page. As in Moodle, commits go by beacon once the tab's visibility has changed. */
function startPlayer(play, record, address) {
  let usesBeacon = false;
  document.addEventListener('visibilitychange', () => {
    usesBeacon = true;
  });
  function post(commit) {
    const body = JSON.stringify(commit);
    if (usesBeacon || commit.isFinish) return navigator.sendBeacon(address, body);
    const request = new XMLHttpRequest();
    request.open('POST', address, false);
    request.send(body);
    return request.status === 200;
  }
  window.API = play(new window.Scorm12API({ logLevel: 5 }), record, post);
  window.refused = window.API.refused;
}

/** An `Activity` that holds `record` for one learner, and can `open` in a page. */
export async function hostCourse(context, site, record, learner = 'learner', files = packageFiles()) {
  mkdirSync(join(site.folder, 'sco'), { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(site.folder, 'sco', name), bytes);
  cpSync(join(projectRoot, 'node_modules/scorm-again/dist/scorm12.js'), join(site.folder, 'scorm12.js'));
  const address = `${site.url}commit-${learner}`;
  const course = new Activity(record, learner);
  course.open = async (page, { opening = FRAME, button } = {}) => {
    const start = `(${startPlayer})(${playAsMoodle}, ${JSON.stringify(course.launch(button))}, '${address}')`;
    await page.goto(site.write('player.html', `<script src="scorm12.js"></script><script>${start}</script>${opening}`));
    const frame = page.frameLocator('iframe');
    // The package starts just after its frame has loaded. Leaving during its first commit would hang the route below.
    if (opening === FRAME) await frame.locator('main > *').first().waitFor({ state: 'attached' });
    return frame;
  };
  await context.route(`${site.url}**`, (route) => {
    if (course.isDown) return route.fulfill({ status: 503 });
    if (route.request().url() !== address) return route.fallback();
    course.receive(JSON.parse(route.request().postData()));
    return route.fulfill({ status: 200 });
  });
  return course;
}
