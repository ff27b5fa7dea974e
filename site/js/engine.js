// Loads the Go program, once for all the elements of a page.
import { installGo, wasmName } from "build:assets";

/**
 * @typedef {{action: string, arg: string, fields: Record<string, string>}} Message
 * @typedef {{stdout: string, stderr: string, notes: string[], code: number}} Result
 * @typedef {{paused: boolean, opening: boolean, changes: number}} Status
 *
 * @typedef {object} Host What an element gives the Go program.
 * @property {Element} root
 * @property {string} script
 * @property {string} seed
 * @property {string[]} languages
 * @property {boolean} paused
 * @property {boolean} page
 * @property {(call: string, result: Result) => void} resolve
 * @property {(call: string, reason: string) => void} reject
 * @property {(reason: string) => void} fail
 * @property {(status: Status) => void} report
 * @property {(name: string, text: string) => void} download
 *
 * @typedef {object} Widget What it gets back.
 * @property {(message: Message) => void} dispatch
 * @property {(resting: boolean) => void} setResting
 * @property {(withFuture: boolean) => string} text The work in its stored form.
 *
 * @typedef {(host: Host) => Widget} Mount
 */

export const loaderURL = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || document.baseURI;

/** @type {Promise<Mount> | undefined} */
let loading;

/** @returns {Promise<Mount>} */
export function loadEngine() {
  loading ??= start().catch((error) => {
    loading = undefined; // a later element may try again
    throw error;
  });
  return loading;
}

/** @returns {Promise<Mount>} */
async function start() {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is not available");
  // Go gets a global object of its own, since it would put `fs` and `process` on the page's.
  /** @type {any} */
  const scope = { Object, Array, Uint8Array, Date, crypto, performance, TextEncoder, TextDecoder };
  installGo(scope);
  const go = new scope.Go();
  const response = await download(new URL(wasmName, loaderURL));
  const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(response, go.importObject)
    : WebAssembly.instantiate(await response.arrayBuffer(), go.importObject));
  go.run(instance);
  return scope.mount;
}

/**
 * Fetches a file, or throws an error that names it.
 * @param {URL} url
 */
export async function download(url) {
  const response = await fetch(url).catch((error) => {
    throw new Error(`${url}: ${error.message}`);
  });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}
