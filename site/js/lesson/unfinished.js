// Keeps the reader's work in each exercise of a lesson, so that a reload or Back finds it again.
import { messages } from "build:text/lesson";
import { create } from "../dom.js";
import { read, write } from "../storage.js";

/** @import {Keeper} from "../element/lifecycle.js" */

const delayMs = 500;
/** A longer history is not kept, so that it leaves room for the main page's work. Most have about 5,000. */
const maxCharacters = 100_000;

export function keepExercises() {
  for (const element of document.querySelectorAll("[data-exercise]")) {
    const name = `exercise:${document.documentElement.lang}:${element.getAttribute("data-exercise")}`;
    Object.assign(element, { keeper: keeperOf(name, element) });
  }
}

/**
 * @param {string} name
 * @param {Element} element
 * @returns {Keeper}
 */
function keeperOf(name, element) {
  const textContent = messages[document.documentElement.lang].unsaved;
  const warning = create("p", { className: "unsaved", role: "alert", textContent });
  /** Until the reader acts there is nothing to write, and another tab's work stays. */
  let textNow = () => "";
  let written = "";
  let timer = 0;
  const save = () => {
    const text = textNow();
    if (!text || text === written) return;
    const isKept = text.length <= maxCharacters && write(name, text);
    if (isKept) {
      written = text;
      warning.remove();
    } else if (!warning.isConnected) {
      element.after(warning);
    }
  };
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  return {
    read: () => read(name) ?? "",
    changed(text) {
      textNow = text;
      clearTimeout(timer);
      timer = setTimeout(save, delayMs);
    },
  };
}
