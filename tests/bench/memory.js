import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { spawnAfresh, withNativeLibsvm } from './native-libsvm.js';
import { arcs, caption } from './problems.js';
import { table, time } from './report.js';

const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;

export default async function peakMemory() {
  const headings = ['Problem', 'Ours', 'Status', 'Peak', 'Of which Node', 'LIBSVM', 'Peak'];
  const print = table('Time and peak resident memory of one fit in a new process', headings, 36);
  for (const rows of [2000, 20_000]) {
    const problem = { ...arcs(rows), gamma: 1, C: 10 };
    const probe = spawnAfresh(process.execPath, [fileURLToPath(new URL('memory-probe.js', import.meta.url))]);
    probe.stdin.end(JSON.stringify(problem));
    const ours = await json(probe.stdout);
    const native = await withNativeLibsvm(problem, (libsvm) => libsvm.train(problem));
    print([
      caption(problem),
      ...[time(ours.milliseconds), ours.status, megabytes(ours.peakBytes), megabytes(ours.idleBytes)],
      ...[time(native.milliseconds), megabytes(native.peakBytes)],
    ]);
  }
}
