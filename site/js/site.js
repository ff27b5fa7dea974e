// Finds the rest of the site, which lies beside the loader.
import { loaderHash, wasmBytes, wasmName } from "build:assets";
import { download } from "./download.js";
import { create } from "./dom.js";
import { compileGzipped, compilePacked } from "./engine/packed.js";

export const loaderURL = findLoader();
/** A content security policy may allow the loader by this alone. */
const nonce = document.currentScript?.nonce ?? "";

/** A later deployment's engine may take the place of this loader's own. */
let engineName = wasmName;

/** How much of the engine has arrived, from 0 to 1. It is negative unless the engine is being fetched as a file. */
export let arrived = -1;

/** A page that cannot fetch the site's files, such as offline.html, replaces these functions with its own. */
export const site = {
  compile: () => {
    const url = new URL(wasmName, loaderURL);
    if (url.protocol === "file:") throw new Error(url.href, { cause: "offline" });
    return compileEngine(url).catch(compileSuccessor);
  },
  /** @param {string} stem A language, or "code" for the code panel's templates. */
  compileText: (stem) => compile(new URL(textName(stem), loaderURL)),
  /** It comes as a script, so that a page of English widgets makes just one request for a wasm. */
  compileStyle: () => compileFromScript(textName("style")),
  /** @type {(() => Promise<typeof import("./page.js")>) | undefined} Set wherever an element may be the main page. */
  loadPage: undefined,
  playgroundURL: () => new URL("index.html", loaderURL),
};

/** @param {string} stem */
export const textName = (stem) => engineName.replace("kafka-playground", stem);

/** A script that was loaded as a module has no currentScript, but its address is in any stack trace. */
function findLoader() {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  return script?.src || /\w+:\/\/.+?(?=:\d+:\d+)/.exec(new Error().stack ?? "")?.[0];
}

/** @param {URL} url */
function compileEngine(url) {
  arrived = 0;
  return compile(url, (bytes) => {
    arrived = Math.min(bytes / wasmBytes, 1);
  });
}

/**
 * @param {URL} url
 * @param {(bytes: number) => void} [onProgress] Is told how much has arrived so far.
 */
function compile(url, onProgress) {
  return download(url, async (response) => {
    const type = response.headers.get("Content-Type");
    if (type?.includes("html")) throw new Error(type); // Some hosts answer with a page for any missing file.
    let bytes = 0;
    const counter = new TransformStream({
      transform(chunk, next) {
        bytes += chunk.length;
        onProgress?.(bytes);
        next.enqueue(chunk);
      },
    });
    return compileGzipped(/** @type {ReadableStream} */ (response.body).pipeThrough(counter));
  });
}

/**
 * Loads a module through a script tag, which needs no CORS header.
 * @param {string} name The file that the script stands in for.
 */
export async function compileFromScript(name) {
  const tag = create("script", { src: new URL(`packed.${name.replace(/wasm$/, "js")}`, loaderURL).href, nonce });
  await new Promise((resolve, reject) => {
    tag.onload = resolve;
    tag.onerror = () => reject(new Error(tag.src, { cause: "retry" }));
    document.head.append(tag);
  }).finally(() => tag.remove());
  return compilePacked(tag.dataset.wasm ?? "");
}

/**
 * This loader may come from a cache, and a later deployment may have removed its wasm. The deployed loader names
 * the new wasm, which this one can run if nothing else differs. Fetching that loader also replaces the cached one.
 * @param {Error} error Why the wasm could not be loaded.
 */
async function compileSuccessor(error) {
  const loader = await download(String(loaderURL), (response) => response.text(), "reload").catch(() => "");
  const name = /kafka-playground\.\w+\.wasm/.exec(loader)?.[0];
  if (!name || name === wasmName) throw error;
  if (!loader.includes(loaderHash)) throw new Error(error.message, { cause: "reload" });
  engineName = name;
  return compileEngine(new URL(name, loaderURL));
}
