// Joins Emscripten's loader and the binary into one file: node inline-binary.js LOADER BINARY OUTPUT
// The binary is gzipped first, since plain base64, as from -sSINGLE_FILE, makes the served page 30 KB larger.
import { readFile, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';

const [loader, binary, output] = process.argv.slice(2);
const packed = gzipSync(await readFile(binary), { level: 9 }).toString('base64');
await writeFile(output, `${await readFile(loader, 'utf8')}\nmodule.exports.packedBinary = '${packed}';\n`);
