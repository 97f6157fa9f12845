import { createRequire } from 'node:module';
import { timed } from './measure.js';

/** It predates Node's `fetch`. If it sees one, it tries to fetch a file path and prints an error. */
function load() {
  const { fetch } = globalThis;
  globalThis.fetch = undefined;
  const loading = createRequire(import.meta.url)('libsvm-js/wasm.js');
  globalThis.fetch = fetch;
  return loading;
}

/** Trains libsvm-js's WebAssembly build at its defaults. The time includes predicting `samples`. */
export async function trainLibsvmJs({ x, y, gamma, C }, samples = []) {
  const SVM = await load();
  const svm = new SVM({ kernel: SVM.KERNEL_TYPES.RBF, gamma, cost: C, quiet: true });
  const { milliseconds } = await timed(() => {
    svm.train(x, y);
    svm.predict(samples);
  });
  // Its model file is the only way to its coefficients.
  const [header, supportVectors] = svm.serializeModel().split('\nSV\n');
  const [sign] = svm.getLabels();
  const solution = {
    rows: svm.getSVIndices(),
    coefficients: supportVectors
      .trim()
      .split('\n')
      .map((line) => sign * Number.parseFloat(line)),
    offset: -sign * Number(header.match(/^rho (\S+)/m)[1]),
  };
  svm.free();
  return { milliseconds, ...solution };
}
