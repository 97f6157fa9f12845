import { pointsCsv } from '../../data/export/points-csv.js';
import { judge } from '../../data/judge/analysis.js';
import { readTable } from '../../data/read/table.js';
import { searchGrid } from '../../data/tune/search.js';

/** @import { TableOptions } from '../../data/read/types.js' */

/**
 * The worker's side of web/data.
 * @type {import('../types.js').WorkerExtension}
 */
export const extension = {
  analyses: { judge },
  jobs: {
    readTable: (_, /** @type {{ bytes: Uint8Array, options: TableOptions }} */ { bytes, options }) =>
      readTable(bytes, options),
    pointsCsv,
    searchGrid,
  },
};
