// Starts the Go program and gives it styles, languages and templates, once for all the elements of a page.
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
  const { mount, addTranslation, addTemplates } = scope;
  return { mount, addTranslation, addTemplates };
}

/** The languages that the engine has. */
const languages = new Set(["en"]);
/** @type {Map<string, Promise<void>>} Those that are on their way. */
const fetching = new Map();

/** @param {string} language */
export const hasLanguage = (language) => languages.has(language);

/**
 * Fetches a language side by side with the engine, and resolves once the engine has it.
 * @param {string} language
 */
export async function loadLanguage(language) {
  if (!hasLanguage(language) && !fetching.has(language)) {
    fetching.set(language, addLanguage(language).finally(() => fetching.delete(language)));
  }
  await fetching.get(language);
}

/** @param {string} language */
async function addLanguage(language) {
  const { engine, text } = await loadText(() => site.compileText(language));
  engine.addTranslation(language, text);
  languages.add(language);
}

/** @type {Promise<void> | undefined} */
let loadingTemplates;

/** Resolves once the engine has the code panel's templates. */
export function loadTemplates() {
  const compile = () => site.compileText("code");
  loadingTemplates ??= loadText(compile).then(({ engine, text }) => engine.addTemplates(text), (error) => {
    loadingTemplates = undefined; // The next call tries again.
    throw error;
  });
  return loadingTemplates;
}

/** @type {Promise<CSSStyleSheet> | undefined} */
let loadingSheet;

/** Fetches a widget's styles side by side with the engine. */
export function loadSheet() {
  loadingSheet ??= loadText(site.compileStyle).then(({ text }) => sheetOf(text), (error) => {
    loadingSheet = undefined; // The next call tries again.
    throw error;
  });
  return loadingSheet;
}

/** @param {() => Promise<WebAssembly.Module>} compile Gets a module that holds only text. */
async function loadText(compile) {
  const [engine, early] = await Promise.all([loadEngine(), compile().catch(() => undefined)]);
  // The engine may be that of a later deployment, so a second try may be for another file.
  const [text] = WebAssembly.Module.customSections(early ?? (await compile()), "text");
  return { engine, text: new TextDecoder().decode(text) };
}
