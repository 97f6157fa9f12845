/** @import { CoreModule } from './core-module.js' */
import createModule from '#core-module';

/** @type {Promise<CoreModule> | undefined} */
let loading;

function unpackBinary() {
  const text = atob(createModule.packedBinary);
  const packed = new Response(new Uint8Array(text.length).map((_, k) => text.charCodeAt(k)));
  return new Response(packed.body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/**
 * An idle worker in WebKit can sleep through the end of a compilation, so a timer keeps it awake.
 * @template T
 * @param {Promise<T>} compiling
 */
export function stayAwakeFor(compiling) {
  const timer = setInterval(() => {}, 10);
  return compiling.finally(() => clearInterval(timer));
}

/** The one instance of the WebAssembly module, compiled on first use. */
export function loadModule() {
  loading ??= stayAwakeFor(unpackBinary().then((wasmBinary) => createModule({ wasmBinary })));
  return loading;
}
