// Turns a history into a script, by replaying it in a widget that nobody sees.
import { create } from "../dom.js";
import { loadEngine } from "../engine.js";
import { makeLink } from "../link.js";

/**
 * @param {string} work in its stored form
 * @param {AbortSignal} signal ends a replay that may never end by itself
 * @returns {Promise<{script: string, hash: string}>} hash is that of a link to the history
 */
export async function scriptOf(work, signal) {
  const { mount } = await loadEngine();
  /** @type {PromiseWithResolvers<void>} */
  const opened = Promise.withResolvers();
  /** @type {PromiseWithResolvers<string>} */
  const written = Promise.withResolvers();
  signal.throwIfAborted();
  signal.onabort = () => written.reject(signal.reason);
  const ignore = () => {};
  const widget = mount({
    root: create("div"),
    history: work,
    script: "",
    named: [],
    seed: "",
    view: "terminal",
    languages: [],
    paused: true,
    page: false,
    resolve: ignore,
    reject: ignore,
    emit: ignore,
    fail: (reason) => written.reject(new Error(reason)),
    report: ({ opening }) => opening || opened.resolve(),
    download: (_, script) => written.resolve(script),
  });
  try {
    await Promise.race([opened.promise, written.promise]);
    widget.dispatch({ action: "download", arg: "widget", fields: {} });
    return { script: await written.promise, hash: new URL(await makeLink(widget.text(false), location.href)).hash };
  } finally {
    widget.close();
  }
}
