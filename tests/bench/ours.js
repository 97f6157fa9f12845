import { fit } from '../../wasm/index.js';
import { timed } from './measure.js';
import { specOf } from './problems.js';

/** A cold fit through the public `fit`, at the default tolerance. */
export function trainOurs(problem) {
  return timed(async () => {
    const { status, steps, decisionFunction } = await fit(specOf(problem));
    const { supportRows: rows, coefficients, offset } = decisionFunction;
    return { status, steps, rows, coefficients, offset };
  });
}

/** Advances a training or a grid search to its end, in slices as the page does. */
export function finish(work) {
  let ended = false;
  while (!ended) ended = work.advance(10);
}
