// Starts the Go program and gives it styles, languages and templates, once for all the elements of a page.
import { sheetOf } from "../dom.js";
import { site } from "../site.js";
import { runGo } from "./go.js";

/** @import {Engine} from "./bridge.js" */

/**
 * Returns a function that loads a thing once. After a failure, its next call tries again.
 * @template T
 * @param {() => Promise<T>} load
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Where no engine can ever load, this throws at once, so that the caller fetches nothing else in vain. */
export const loadEngine = once(() => {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is not available");
  return /** @type {Promise<Engine>} */ (site.compile().then(runGo));
});

/** The languages that the engine has. */
const languages = new Set(["en"]);
/** @type {Record<string, () => Promise<void>>} */
const languageLoaders = {};

/** @param {string} language */
export const hasLanguage = (language) => languages.has(language);

/**
 * Fetches a language side by side with the engine, and resolves once the engine has it.
 * @param {string} language
 */
export async function loadLanguage(language) {
  languageLoaders[language] ??= once(async () => {
    const { engine, text } = await loadText(() => site.compileText(language));
    engine.addTranslation(language, text);
    languages.add(language);
  });
  if (!hasLanguage(language)) await languageLoaders[language]();
}

/** Resolves once the engine has the code panel's templates. */
export const loadTemplates = once(async () => {
  const { engine, text } = await loadText(() => site.compileText("code"));
  engine.addTemplates(text);
});

/** Fetches a widget's styles side by side with the engine. */
export const loadSheet = once(async () => sheetOf((await loadText(site.compileStyle)).text));

/** @param {() => Promise<WebAssembly.Module>} compile Gets a module that holds only text. */
async function loadText(compile) {
  const [engine, early] = await Promise.all([loadEngine(), compile().catch(() => undefined)]);
  // The engine may be that of a later deployment, so a second try may be for another file.
  const [text] = WebAssembly.Module.customSections(early ?? (await compile()), "text");
  return { engine, text: new TextDecoder().decode(text) };
}
