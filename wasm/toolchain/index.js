// The pinned programs that build and test the project. Each set is installed on first use.

import { delimiter, join } from 'node:path';
import { condaPrefix } from './conda.js';

const COMPILERS = {
  name: 'compilers',
  packages: ['emscripten=4.0.9', 'eigen=5.0.1', 'doctest=2.5', 'cmake=4', 'ninja=1', 'clang-tools=21'],
  notice: 'Installing the C++ toolchain. This takes a few minutes, once.',
};

// The Binaryen that this Emscripten package depends on is too old for it, and fails at -O3.
const BINARYEN = { name: 'binaryen', packages: ['binaryen=121'], notice: 'Installing the wasm optimiser.' };

const REFERENCES = {
  name: 'references',
  packages: ['libsvm=337', 'scikit-learn=1', 'mkdocs=1'],
  notice: 'Installing LIBSVM, scikit-learn and MkDocs to test against. This can take a few minutes, once.',
};

/** Settings meant for another compiler or another Emscripten. */
const FOREIGN_SETTING = /^(EM_|EMSDK|EMSCRIPTEN|(CC|CXX|CFLAGS|CXXFLAGS|CPPFLAGS|LDFLAGS|LLVM|BINARYEN|NODE_JS)$)/;

/**
 * The C++ toolchain, and the environment to run it in. Give `env` to its programs only: the prefix has its own
 * Node.js and Python, which must not stand in for the user's.
 */
export async function toolchain() {
  const prefix = await condaPrefix(COMPILERS);
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOREIGN_SETTING.test(name))),
    PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}`,
    EM_BINARYEN_ROOT: await condaPrefix(BINARYEN),
  };
  return { prefix, env };
}

/** The prefix with LIBSVM (bin/svm-train, bin/svm-predict, svm.h, the library), bin/python and bin/mkdocs. */
export function referenceTools() {
  return condaPrefix(REFERENCES);
}
