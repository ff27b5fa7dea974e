// Loads the Go program, once for all the elements of a page.
import { installGo, loaderHash, pageName, wasmName } from "build:assets";
import { sheetOf } from "./dom.js";

/**
 * @typedef {{action: string, arg: string, fields: Record<string, string>}} Message
 * @typedef {{stdout: string, stderr: string, notes: string[], code: number}} Result
 * @typedef {{paused: boolean, opening: boolean, changes: number}} Status
 *
 * @typedef {object} Host What an element gives the Go program.
 * @property {Element} root
 * @property {string} script
 * @property {string[]} named The page's other scripts that have a name.
 * @property {string} history A work in its stored form to go on from, or "".
 * @property {string} seed
 * @property {string} view
 * @property {string[]} languages
 * @property {boolean} paused
 * @property {boolean} page
 * @property {(call: string, result: Result) => void} resolve
 * @property {(call: string, reason: string) => void} reject
 * @property {(reason: string) => void} fail
 * @property {(status: Status) => void} report
 * @property {(name: string, text: string) => void} download
 * @property {(name: string, detail: object) => void} emit
 *
 * @typedef {object} Widget What it gets back.
 * @property {(message: Message) => void} dispatch
 * @property {(resting: boolean) => void} setResting
 * @property {(withFuture: boolean) => string} text The work in its stored form.
 * @property {() => void} close Frees it, and leaves what it drew.
 *
 * @typedef {{mount: (host: Host) => Widget, sheet: CSSStyleSheet}} Engine
 */

// A module has no currentScript, but its address is in any stack trace.
const loaderURL = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || /\w+:\/\/.+?(?=:\d+:\d+)/.exec(new Error().stack ?? "")?.[0];

/** Where the rest of the site is. A page that may not fetch it puts its own ways here. */
export const site = {
  compile: () => {
    const url = new URL(wasmName, loaderURL);
    if (url.protocol === "file:") throw new Error(url.href, { cause: "offline" });
    return compile(url).catch(compileSuccessor);
  },
  /** @returns {Promise<typeof import("./page.js")>} */
  loadPage: () => import(new URL(pageName, loaderURL).href),
  playgroundURL: () => new URL("index.html", loaderURL),
};

/** What the reader can do about an error. It is the error's cause, and an id of site/text. @typedef {"retry" | "reload" | "offline"} Remedy */

/** @type {Promise<Engine> | undefined} */
let loading;

/** Throws at once where no engine can load, so that the caller fetches nothing else in vain. */
export function loadEngine() {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is not available");
  return (loading ??= site.compile().then(start).catch((error) => {
    loading = undefined;
    throw error;
  }));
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
  return { mount: scope.mount, sheet: sheetOf(new TextDecoder().decode(WebAssembly.Module.customSections(module, "css")[0])) };
}

/** @param {URL} url */
function compile(url) {
  return download(url, async (response) => {
    const type = response.headers.get("Content-Type");
    if (type?.includes("html")) throw new Error(type); // a host's page for any missing file
    return type === "application/wasm" ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  });
}

/**
 * This loader may come from a cache, and its wasm have gone with the last deployment.
 * Fetching the present loader also replaces the cached one.
 * @param {Error} error
 */
async function compileSuccessor(error) {
  const loader = await download(String(loaderURL), (response) => response.text(), "reload").catch(() => "");
  const name = /kafka-playground\.\w+\.wasm/.exec(loader)?.[0];
  if (!name || name === wasmName) throw error;
  if (!loader.includes(loaderHash)) throw new Error(error.message, { cause: "reload" });
  return compile(new URL(name, loaderURL));
}

/**
 * Fetches and reads a file, or throws an error that names it.
 * @template T
 * @param {URL | string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {RequestCache} [cache]
 */
export async function download(url, read, cache) {
  try {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await read(response);
  } catch (error) {
    throw new Error(`${url}: ${/** @type {Error} */ (error).message}`, { cause: "retry" });
  }
}
