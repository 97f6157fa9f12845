import { readFile } from 'node:fs/promises';
import { deflateRawSync } from 'node:zlib';

/** How the pinned Emscripten inlines a module. "AGFzbQ" is the wasm signature in base64. */
const INLINE_WASM = /base64Decode\("(AGFzbQ[^"]+)"\)/;

/**
 * Emscripten's module with its wasm deflated. Base64 hides repeats from a host's gzip, so deflating first takes
 * over a fifth off what the wasm costs to download, and more than half off where the host does not compress.
 * @param {string} path
 */
export async function packCore(path) {
  const glue = await readFile(path, 'utf8');
  const match = glue.match(INLINE_WASM);
  if (!match) throw new Error(`${path} does not inline its wasm as expected. Has Emscripten changed?`);
  const wasm = Buffer.from(match[1], 'base64');
  const packed = deflateRawSync(wasm, { level: 9, memLevel: 9 }).toString('base64');
  const unpack = `inflateSync(base64Decode("${packed}"), { out: new Uint8Array(${wasm.length}) })`;
  return `import { inflateSync } from 'fflate';\n${glue.replace(INLINE_WASM, unpack)}`;
}
