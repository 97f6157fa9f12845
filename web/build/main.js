// `npm run build`, and npm's `prepare`.

import { runScript } from '../../wasm/toolchain/programs.js';
import { buildProject, isBuildWanted } from './project.js';

if (isBuildWanted(process.env)) await runScript(buildProject);
