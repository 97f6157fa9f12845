/** @import { CoreModule } from './core-module.js' */
import createModule from '#core-module';

/** @type {Promise<CoreModule> | undefined} */
let loading;

function unpackBinary() {
  const text = atob(createModule.packedBinary);
  const packed = new Response(new Uint8Array(text.length).map((_, k) => text.charCodeAt(k)));
  return new Response(packed.body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** The one instance of the WebAssembly module, compiled on first use. */
export function loadModule() {
  loading ??= unpackBinary().then((wasmBinary) => createModule({ wasmBinary }));
  return loading;
}
