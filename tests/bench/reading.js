// `readData` beside NumPy, on a large CSV file of word counts.

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'd3-array';
import { readData } from '../../wasm/index.js';
import { alternate, timed } from './measure.js';
import { table, time, times, verdict } from './report.js';
import { withScikitLearn } from './scikit-learn.js';

const ROWS = 4000;
const WORDS = 1899;
const TARGET = 0.3;

/** One count in 25 is not 0. */
export function wordCounts() {
  const countAt = (row, word) => (Math.abs(Math.sin(row * WORDS + word) * 1e4) % 1 < 0.04 ? 1 + (word % 3) : 0);
  const rows = range(ROWS).map((row) => [...range(WORDS).map((word) => countAt(row, word)), row % 2]);
  return [[...range(WORDS).map((word) => `word${word}`), 'label'], ...rows].join('\n');
}

export default async function reading({ seconds }) {
  const folder = await mkdtemp(join(tmpdir(), 'margin-lab-'));
  try {
    const path = join(folder, 'words.csv');
    await writeFile(path, wordCounts());
    const ours = () => timed(async () => ({ rows: (await readData(await readFile(path))).x.length }));
    const sides = await withScikitLearn((python) =>
      alternate({ ours, numpy: () => python.loadText(path) }, 5 * seconds),
    );
    const ratio = sides.ours.rows === ROWS ? sides.numpy.milliseconds / sides.ours.milliseconds : 0;
    const print = table('Reading', ['File', 'readData', 'numpy.loadtxt', 'Speed-up', 'Target', 'Met'], 40);
    const durations = [sides.ours, sides.numpy].map(({ milliseconds }) => time(milliseconds));
    print([`Word counts, ${ROWS} × ${WORDS}`, ...durations, times(ratio), times(TARGET), verdict(ratio >= TARGET)]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
