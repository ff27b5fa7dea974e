// The words of a page that is built in English, and that its script translates: the Embed page and the grading page.
import { messages as frame } from "build:text/frame";
import { languageOf } from "./language.js";

export const language = languageOf(document.body);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Record<string, typeof frame>} own The page's messages, by the first part of their ids. */
export function wordsOf(own) {
  /** @type {typeof own} */
  const catalogues = { frame, ...own };

  /**
   * @param {string} id A message of site/text.
   * @param {(string | number)[]} details They replace {0}, {1} and so on.
   */
  function say(id, ...details) {
    const dot = id.indexOf(".");
    const message = catalogues[id.slice(0, dot)][language][id.slice(dot + 1)];
    return message.replace(/\{(\d)\}/g, (_, index) => String(details[index] ?? ""));
  }

  function translate() {
    document.documentElement.lang = language;
    for (const element of document.querySelectorAll("[data-text]")) {
      element.textContent = say(element.getAttribute("data-text") ?? "");
    }
    document.title = `${document.querySelector("h1")?.textContent} · Kafka Playground`;
    for (const a of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".top a"))) {
      if (a.hreflang) a.ariaCurrent = String(a.hreflang === language);
      else if (a.dataset.text === "frame.lessons") a.href = `lessons/${language}/index.html`;
      else if (a.dataset.text === "frame.scenarios") a.href = `scenarios/${language}/index.html`;
      else a.search = `lang=${language}`;
    }
  }

  return { say, translate };
}
