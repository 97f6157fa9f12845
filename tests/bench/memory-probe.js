// One fit in a process of its own, so that the process's peak memory is that fit's.

import { json } from 'node:stream/consumers';
import { trainOurs } from './ours.js';

const peakBytes = () => 1024 * process.resourceUsage().maxRSS;

const problem = await json(process.stdin);
await trainOurs({ ...problem, x: [[0], [1]], y: [-1, 1] });
const idleBytes = peakBytes();
const { milliseconds, status } = await trainOurs(problem);
console.log(JSON.stringify({ milliseconds, status, idleBytes, peakBytes: peakBytes() }));
