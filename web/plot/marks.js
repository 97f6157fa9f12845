import { circle, strokeWith } from './pen.js';

/** @import { Mark, Scene } from '../types.js' */
/** @import { Palette } from './palette.js' */

/**
 * Points shrink as they grow in number, and on a small plot.
 * @param {Scene} scene
 */
export function pointRadius({ frame, area, zoom }) {
  const radius = 5.4 * (100 / Math.max(frame.table.x.length, 100)) ** 0.24;
  return Math.round(4 * Math.min(zoom, Math.max(area.width / 420, 0.65)) * Math.max(radius, 1.5)) / 4;
}

/**
 * The positive class is a blue disc and the negative one an orange triangle. Test points are hollow.
 * @type {(palette: Palette, label: number, radius: number, hollow?: boolean) => Mark}
 */
export function classMark(palette, label, radius, hollow = false) {
  const colour = label > 0 ? palette.positive : palette.negative;
  return {
    key: `class ${colour} ${palette.surface} ${radius} ${hollow}`,
    reach: 1.4 * radius + 1,
    draw(pen) {
      const size = hollow ? 0.8 * radius : radius;
      pen.beginPath();
      if (label > 0) circle(pen, 0, 0, size);
      else {
        pen.moveTo(0, -1.36 * size);
        pen.lineTo(1.22 * size, 0.78 * size);
        pen.lineTo(-1.22 * size, 0.78 * size);
        pen.closePath();
      }
      pen.lineJoin = 'round';
      pen.fillStyle = hollow ? palette.surface : colour;
      pen.fill();
      strokeWith(pen, hollow ? colour : palette.surface, radius * (hollow ? 0.3 : 0.2));
    },
  };
}

/** @type {(colour: string, radius: number, width: number) => Mark} */
export const ringMark = (colour, radius, width) => ({
  key: `ring ${colour} ${radius} ${width}`,
  reach: radius + width,
  draw(pen) {
    pen.beginPath();
    circle(pen, 0, 0, radius);
    strokeWith(pen, colour, width);
  },
});

/**
 * For an α that has met the edge of its box.
 * @type {(colour: string, half: number, width: number) => Mark}
 */
export const boxMark = (colour, half, width) => ({
  key: `box ${colour} ${half} ${width}`,
  reach: half + width,
  draw(pen) {
    pen.beginPath();
    pen.rect(-half, -half, 2 * half, 2 * half);
    pen.lineJoin = 'round';
    strokeWith(pen, colour, width);
  },
});

/** @type {(colour: string, arm: number, width: number) => Mark} */
export const crossMark = (colour, arm, width) => ({
  key: `cross ${colour} ${arm} ${width}`,
  reach: arm + width,
  draw(pen) {
    pen.beginPath();
    for (const side of [-arm, arm]) {
      pen.moveTo(-arm, side);
      pen.lineTo(arm, -side);
    }
    pen.lineCap = 'round';
    strokeWith(pen, colour, width);
  },
});
