// The course's pages: the reader's language, their place in a lesson, and their progress.
import { messages } from "build:text/lesson";
import { create } from "./dom.js";
import { languageOf } from "./host.js";
import { read, write } from "./storage.js";

const text = messages[document.documentElement.lang];
const translations = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".languages a"))];
const listed = document.querySelector("main")?.dataset.exercises;

/** @param {string} exercise its name=, which every language shares */
const isSolved = (exercise) => read(`solved:${exercise}`) !== null;

/** A page in one language stays, unless its address asks for another. */
function followLanguage() {
  const asked = new URLSearchParams(location.search).has("lang");
  const wanted = translations.find(({ hreflang }) => hreflang === languageOf(document.body));
  if (wanted && (!listed || (asked && wanted.hreflang !== document.documentElement.lang))) location.replace(wanted.href + location.hash);
}

/** The parts of a lesson have the same ids in every language. */
function notePlace() {
  const first = [...document.querySelectorAll("main > [id]")].find((part) => part.getBoundingClientRect().bottom > 100);
  for (const link of translations) link.hash = scrollY > 0 && first ? first.id : "";
}

/**
 * @param {Element} before
 * @param {string} label
 * @param {boolean} done
 */
const mark = (before, label, done) => before.after(create("span", { className: `mark${done ? " done" : ""}`, textContent: label }));

function showProgress() {
  for (const old of document.querySelectorAll(".mark")) old.remove();
  for (const widget of document.querySelectorAll("[data-exercise]")) {
    if (isSolved(widget.getAttribute("data-exercise") ?? "")) mark(widget, `✓ ${text.solved}`, true);
  }
  /** @type {Record<string, string[]>} */
  const exercises = JSON.parse(listed ?? "{}");
  for (const link of document.querySelectorAll(".contents li > a")) {
    const all = exercises[link.getAttribute("href") ?? ""] ?? [];
    const solved = all.filter(isSolved).length;
    if (solved > 0) mark(link, solved === all.length ? `✓ ${text.done}` : `${solved} / ${all.length}`, solved === all.length);
  }
}

document.addEventListener("kafka-complete", ({ target, detail }) => {
  if (!(/** @type {Element} */ (target).hasAttribute("data-exercise"))) return;
  write(`solved:${detail.name}`, JSON.stringify({ hints: detail.hints, solution: detail.solution }));
  showProgress();
});
addEventListener("scroll", notePlace, { passive: true });
addEventListener("storage", showProgress);
addEventListener("pageshow", showProgress);
followLanguage();
showProgress();
