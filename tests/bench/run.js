// `npm run bench`

import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { installPackages } from '../../wasm/toolchain/packages.js';
import { runScript, SetupError } from '../../wasm/toolchain/programs.js';

/** Loaded late, once the packages that they import are installed. */
const MODULES = {
  fits: () => import('./fits.js'),
  targets: () => import('./targets.js'),
  range: () => import('./range.js'),
  drag: () => import('./drag.js'),
  grid: () => import('./grid.js'),
  'leave-one-out': () => import('./leave-one-out.js'),
  cores: () => import('./cores.js'),
  reading: () => import('./reading.js'),
  memory: () => import('./memory.js'),
  opening: () => import('./opening.js'),
  waits: () => import('./waits.js'),
  browser: () => import('./browser.js'),
};
const SECTIONS = Object.keys(MODULES);
const USAGE = `Usage: npm run bench -- [options] [FILE[:rows=N][:scale][:gamma=G][:C=C1,C2…] …]

Each FILE is in LIBSVM's format, and is fitted with a Gaussian kernel. Without files, generated data is used.
  rows=N    only the first N rows        gamma=G   a number or a fraction; 1/features by default
  scale     each feature to [-1, 1]      C=…       one fit for each; 1 by default
The drag, grid and browser sections take the first 1,000 rows of the first problem with two features. The targets,
range, leave-one-out, cores, reading, memory and waits sections bring their own data.

  ${SECTIONS.map((name) => `--${name}`).join(' ')}   run only these sections
  --seconds S   how long each side repeats each measurement (1)
  --beside F    also time the opening of F, the index.html of another build
  --no-js       leave out libsvm-js, which is slow
  --no-build    time the wasm as last built`;

function readArguments() {
  const flags = [...SECTIONS, 'no-js', 'no-build', 'help'].map((name) => [name, { type: 'boolean' }]);
  const options = {
    ...Object.fromEntries(flags),
    seconds: { type: 'string', default: '1' },
    beside: { type: 'string', multiple: true, default: [] },
  };
  try {
    const parsed = parseArgs({ options, allowPositionals: true });
    if (!Number.isFinite(Number(parsed.values.seconds))) throw new Error('--seconds takes a number.');
    return parsed;
  } catch (error) {
    throw new SetupError(`${error.message}\n\n${USAGE}`);
  }
}

await runScript(async () => {
  const { values, positionals } = readArguments();
  if (values.help) return console.log(USAGE);
  await installPackages();
  if (!values['no-build']) await (await import('../../wasm/toolchain/cmake.js')).compile('wasm');

  const problems = await (await import('./problems.js')).loadProblems(positionals);
  const settings = { problems, seconds: Number(values.seconds), withJs: !values['no-js'], beside: values.beside };
  const chosen = SECTIONS.filter((name) => values[name]);
  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}. Times are medians.`,
  );
  for (const name of chosen.length > 0 ? chosen : SECTIONS) await (await MODULES[name]()).default(settings);
});
