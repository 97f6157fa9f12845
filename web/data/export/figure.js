// The plot as an image for a slide.

import { drawPlot, sceneOf } from '../../plot/draw.js';
import { describePlot } from '../../words/plot.js';
import { SvgPen } from './svg-pen.js';

/** @import { Lab, Pen } from '../../types.js' */

export const FIGURE = { size: { width: 800, height: 600 }, density: 4 };

/** @param {Lab} lab */
async function painterOf(lab) {
  const frame = await lab.frameFor(FIGURE.size);
  if (!frame) throw new Error('There is no plot yet.');
  const scene = sceneOf({ frame, state: { ...lab.state, selected: null }, palette: lab.palette, size: FIGURE.size });
  const layers = lab.activeView?.layers;
  return { title: describePlot(frame), paint: (/** @type {Pen} */ pen) => drawPlot(pen, scene, layers) };
}

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** @param {Lab} lab */
export async function figureCanvas(lab) {
  const { title, paint } = await painterOf(lab);
  const { size, density } = FIGURE;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size.width * density,
    height: size.height * density,
  });
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', title);
  penOf(canvas).scale(density, density);
  paint(penOf(canvas));
  return canvas;
}

/** @param {Lab} lab */
export async function figureSvg(lab) {
  const { title, paint } = await painterOf(lab);
  const pen = new SvgPen(penOf(document.createElement('canvas')));
  paint(pen);
  return pen.toSvg(FIGURE.size, title);
}
