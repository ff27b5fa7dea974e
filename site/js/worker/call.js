// Calls the worker from a page in the site's root. Nothing is fetched before the first call.
import { scriptName, wasmName } from "build:worker";
import { download } from "../download.js";
import { compileGzipped } from "../engine/packed.js";

/** @import {Calls} from "./calls.js" */

/** @type {WebAssembly.Module | undefined} It outlasts the worker, so that the next one starts at once. */
let module;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} Settles when the latest call has ended. */
let latest = Promise.resolve();

/**
 * Calls run one after another. The signal stops a call at once, by ending the worker. The next call starts another.
 *
 * An error's cause is "retry" if the worker could not be fetched, and "crash" if the call ended its program.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Parameters<Calls[Name]>[0]} request
 * @param {AbortSignal} signal
 * @returns {Promise<ReturnType<Calls[Name]>>}
 */
export function call(name, request, signal) {
  const result = latest.then(async () => {
    module ??= await download(wasmName, ({ body }) => compileGzipped(/** @type {ReadableStream} */ (body)));
    signal.throwIfAborted();
    return send(name, JSON.stringify(request), signal);
  });
  latest = result.catch(() => undefined);
  return result;
}

/**
 * @param {string} name
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
function send(name, request, signal) {
  /** @type {() => void} */
  let stop;
  return new Promise((resolve, reject) => {
    /** @param {unknown} reason */
    const end = (reason) => {
      worker?.terminate();
      worker = undefined;
      reject(reason);
    };
    stop = () => end(signal.reason);
    signal.addEventListener("abort", stop);
    const first = worker ? {} : { module };
    worker ??= new Worker(scriptName);
    worker.onerror = () => end(new Error(scriptName, { cause: "retry" }));
    worker.onmessage = ({ data }) => {
      if ("crash" in data) end(new Error(data.crash, { cause: "crash" }));
      else if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    worker.postMessage({ ...first, name, request });
  }).finally(() => signal.removeEventListener("abort", stop));
}
