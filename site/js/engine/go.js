import { installGo } from "build:assets";

/**
 * Starts a Go program, and returns its global object. That is one of its own, since Go would put `fs` and `process`
 * on the page's.
 * @param {WebAssembly.Module} module
 * @returns {Promise<any>}
 */
export async function runGo(module) {
  /** @type {any} */
  const scope = { Object, Array, Uint8Array, Date };
  installGo(scope);
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
  return scope;
}
