/** @import { CoreModule } from './core-module.js' */
import createModule from '#core-module';

/** @type {Promise<CoreModule> | undefined} */
let loading;

/** The one instance of the WebAssembly module, compiled on first use. */
export function loadModule() {
  loading ??= createModule();
  return loading;
}
