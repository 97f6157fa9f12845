/** @import { Mark, Scene } from '../types.js' */

/** Up to this many, marks are drawn as shapes, at their exact places. */
const FEW = 150;
const MOST_SPRITES = 200;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @type {Scene['stamp']} */
export function stampShapes(pen, mark, pixels) {
  for (const [x, y] of pixels) {
    pen.save();
    pen.translate(x, y);
    mark.draw(pen);
    pen.restore();
  }
}

/** @type {(mark: Mark, density: number) => HTMLCanvasElement} */
function spriteOf(mark, density) {
  const key = `${mark.key} ${density}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    sprite = document.createElement('canvas');
    sprite.width = sprite.height = 2 * Math.ceil(mark.reach * density);
    const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext('2d'));
    pen.setTransform(density, 0, 0, density, sprite.width / 2, sprite.height / 2);
    mark.draw(pen);
    sprites.set(key, sprite);
  }
  return sprite;
}

/**
 * For the screen: copies one small image to whole device pixels, and skips a mark that another would cover.
 * @param {number} density Device pixels to a CSS pixel.
 * @returns {Scene['stamp']}
 */
export const stampSprites = (density) => (pen, mark, pixels) => {
  if (pixels.length <= FEW) return stampShapes(pen, mark, pixels);
  const sprite = spriteOf(mark, density);
  const side = sprite.width / density;
  const cell = pixels.length > 5000 ? 3 : 1;
  const taken = new Set();
  for (const [x, y] of pixels) {
    const place = Math.round(x / cell) * 8192 + Math.round(y / cell);
    if (taken.has(place)) continue;
    taken.add(place);
    const [left, top] = [Math.round(x * density) / density, Math.round(y * density) / density];
    pen.drawImage(sprite, left - side / 2, top - side / 2, side, side);
  }
};
