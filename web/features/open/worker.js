import { readTable } from '../../../wasm/formats/read/table.js';
import { isHomework } from './start.js';

/** @import { Reading, Row, Table, TableOptions } from '../../../wasm/formats/read/types.js' */
/** @import { HandingOver } from '../../engine/types.js' */

/** @type {(context: HandingOver, reading: { source: Uint8Array | Row[], options: TableOptions }) => Reading<Table>} */
export function* readFile({ handedOver }, { source, options }) {
  const table = yield* readTable(source, options);
  handedOver.push(...new Set(table.columns.map(({ numbers }) => numbers.buffer)));
  return table;
}

/**
 * Homework takes the textbook's 1 / features, as standardised points do.
 * @type {(context: { core: import('../../../wasm/core-types.js').Core }, points: { x: number[][], standardise: boolean }) => number}
 */
export const startingGamma = ({ core }, { x, standardise }) =>
  Number(core.usualGamma(x, standardise || isHomework(x)).toPrecision(2));
