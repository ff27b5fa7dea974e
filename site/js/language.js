// Picks the reader's language. The pages need it before the wasm arrives, so Go is only told the result.
import { messages } from "build:text/loader";

/**
 * Returns the first translated language among those that apply to an element.
 * @param {HTMLElement} element
 */
export function languageOf(element) {
  const languages = languageTagsOf(element).map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return languages.find((language) => Object.hasOwn(messages, language)) ?? "en";
}

/**
 * Returns the tags that apply to an element, such as "ja-JP". The best comes first.
 * @param {HTMLElement} element
 */
export function languageTagsOf(element) {
  // The site's own pages set the document's language from this result, so they must not read it back.
  const inherited = element.matches("[page],body") ? "" : inheritedTag(element);
  return [element.lang, new URLSearchParams(location.search).get("lang") ?? "", inherited, ...navigator.languages];
}

/**
 * Looks through the element's ancestors, across shadow roots.
 * @param {Element} element
 * @returns {string}
 */
function inheritedTag(element) {
  const { host } = /** @type {Partial<ShadowRoot>} */ (element.getRootNode());
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? inheritedTag(host) : "");
}
