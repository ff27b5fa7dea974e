// Records the exercises that the reader solves, and marks them in a lesson and in the list of lessons.
import { messages } from "build:text/lesson";
import { create } from "../dom.js";
import { howSolved, recordSolved } from "../solved.js";

const text = messages[document.documentElement.lang];

export function trackProgress() {
  document.addEventListener("kafka-complete", ({ target, detail }) => {
    if (!(/** @type {Element} */ (target).hasAttribute("data-exercise"))) return;
    recordSolved(detail);
    showProgress();
  });
  // An exercise may have been solved in another tab, or before the reader came back to this page.
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  showProgress();
}

function showProgress() {
  for (const old of document.querySelectorAll(".mark, .shown")) old.remove();
  for (const widget of document.querySelectorAll("[data-exercise]")) {
    const how = howSolved(widget.getAttribute("data-exercise") ?? "");
    if (how) widget.after(how === "alone" ? mark(`✓ ${text.solved}`, true) : mark(text.shown, false));
  }
  /** @type {Record<string, string[]>} The names of each lesson's exercises, by the lesson's address. */
  const exercises = JSON.parse(document.querySelector("main")?.dataset.exercises ?? "{}");
  for (const link of document.querySelectorAll(".contents li > a")) {
    const all = exercises[link.getAttribute("href") ?? ""] ?? [];
    const solved = all.filter(howSolved).length;
    const done = solved === all.length;
    if (solved > 0) link.after(mark(done ? `✓ ${text.done}` : `${solved} / ${all.length}`, done));
    const shown = all.filter((exercise) => howSolved(exercise) === "with-solution").length;
    const textContent = `${text.shown}: ${shown} / ${all.length}`;
    if (shown > 0) link.parentElement?.append(create("small", { className: "shown", textContent }));
  }
}

/**
 * @param {string} label
 * @param {boolean} done
 */
const mark = (label, done) => create("span", { className: done ? "mark done" : "mark", textContent: label });
