// Stores which exercises the reader has solved, and marks them in a lesson and in the list of lessons.
import { messages } from "build:text/lesson";
import { create } from "../dom.js";
import { read, write } from "../storage.js";

const text = messages[document.documentElement.lang];

export function trackProgress() {
  document.addEventListener("kafka-complete", ({ target, detail }) => {
    if (!(/** @type {Element} */ (target).hasAttribute("data-exercise"))) return;
    write(`solved:${detail.name}`, JSON.stringify({ hints: detail.hints, solution: detail.solution }));
    showProgress();
  });
  // An exercise may have been solved in another tab, or before the reader came back to this page.
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  showProgress();
}

/** @param {string} exercise Its name=, which is the same in every language. */
const isSolved = (exercise) => read(`solved:${exercise}`) !== null;

function showProgress() {
  for (const old of document.querySelectorAll(".mark")) old.remove();
  for (const widget of document.querySelectorAll("[data-exercise]")) {
    if (isSolved(widget.getAttribute("data-exercise") ?? "")) widget.after(mark(`✓ ${text.solved}`, true));
  }
  /** @type {Record<string, string[]>} The names of each lesson's exercises, by the lesson's address. */
  const exercises = JSON.parse(document.querySelector("main")?.dataset.exercises ?? "{}");
  for (const link of document.querySelectorAll(".contents li > a")) {
    const all = exercises[link.getAttribute("href") ?? ""] ?? [];
    const solved = all.filter(isSolved).length;
    const done = solved === all.length;
    if (solved > 0) link.after(mark(done ? `✓ ${text.done}` : `${solved} / ${all.length}`, done));
  }
}

/**
 * @param {string} label
 * @param {boolean} done
 */
const mark = (label, done) => create("span", { className: done ? "mark done" : "mark", textContent: label });
