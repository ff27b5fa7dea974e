// Starts the Go program, once for all the elements of a page.
import { installGo } from "build:assets";
import { sheetOf } from "../dom.js";
import { site } from "../site.js";

/** @import {Engine} from "./bridge.js" */

/** @type {Promise<Engine> | undefined} */
let loading;

/** Where no engine can ever load, this throws at once, so that the caller fetches nothing else in vain. */
export function loadEngine() {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is not available");
  loading ??= site.compile().then(start).catch((error) => {
    loading = undefined; // The next call tries again.
    throw error;
  });
  return loading;
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Engine>}
 */
async function start(module) {
  // Go gets a global object of its own, since it would put `fs` and `process` on the page's.
  /** @type {any} */
  const scope = { Object, Array, Uint8Array, Date };
  installGo(scope);
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
  const [css] = WebAssembly.Module.customSections(module, "css");
  return { mount: scope.mount, sheet: sheetOf(new TextDecoder().decode(css)) };
}
