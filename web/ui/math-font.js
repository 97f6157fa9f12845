import { strToU8 } from 'fflate';
import base64 from '#math-font';

/** The style sheets name it too. */
const FAMILY = 'Margin Lab Math';

/** @type {FontFace | undefined} */
let face;

/** Many devices have no maths font. One made from bytes is not fetched, so no content security policy refuses it. */
export function installMathFont() {
  face ??= new FontFace(FAMILY, strToU8(atob(base64), true));
  document.fonts.add(face);
}
