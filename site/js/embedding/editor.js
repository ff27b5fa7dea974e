// The script's editor: a plain textarea, with line numbers and the check's findings drawn behind it.
import { create } from "../dom.js";
import { byId } from "../words.js";

/** @import {Finding} from "../worker/calls.js" */

export const editor = /** @type {HTMLTextAreaElement} */ (byId("script"));
let numberedLines = 0;

function followScroll() {
  byId("behind").style.setProperty("--left", `${-editor.scrollLeft}px`);
  byId("behind").style.translate = `0 ${-editor.scrollTop}px`;
}

/** Numbers the lines of a new text. The marks go, since they were for the old one. */
export function numberLines() {
  const count = editor.value.split("\n").length;
  if (count !== numberedLines) {
    byId("numbers").textContent = Array.from({ length: count }, (_, i) => i + 1).join("\n");
    byId("editor").style.setProperty("--digits", String(Math.max(2, String(count).length)));
  }
  numberedLines = count;
  byId("marks").replaceChildren();
  followScroll();
}

/**
 * Marks the line of each finding, and writes the start of its message after the line's text.
 * @param {Finding[]} findings
 */
export function markLines(findings) {
  const lines = editor.value.split("\n");
  // A line has room for one message. The last to be set wins, so that is the first.
  const byLine = new Map(findings.toReversed().map((finding) => [finding.line, finding]));
  const marks = [...byLine.values()].map(({ line, message, warning }) => {
    const mark = create("div", { className: warning ? "warning" : "failure" });
    const text = create("span", { textContent: lines[line - 1] });
    const row = create("p");
    row.append(text, message.split("\n")[0]);
    mark.append(row, create("b", { textContent: String(line) }));
    mark.style.setProperty("--line-index", String(line - 1));
    return mark;
  });
  byId("marks").replaceChildren(...marks);
}

/** @param {number} line It counts from 1. */
export function goToLine(line) {
  const start = editor.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0);
  editor.setSelectionRange(start, start);
  editor.focus();
  editor.scrollTo(0, line * parseFloat(getComputedStyle(editor).lineHeight) - editor.clientHeight / 2);
}

/**
 * Types over the start of the text until it equals a script, so that Ctrl-Z takes the change back.
 * The focus and the caret stay where they are.
 * @param {string} script
 */
export function editHeader(script) {
  const { value, selectionStart, selectionEnd, scrollLeft, scrollTop } = editor;
  let kept = 0;
  while (kept < Math.min(value.length, script.length - 1) && value.at(-1 - kept) === script.at(-1 - kept)) kept++;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const moved = script.length - value.length;
  editor.focus({ preventScroll: true });
  editor.setSelectionRange(0, value.length - kept);
  document.execCommand("insertText", false, script.slice(0, script.length - kept));
  editor.setSelectionRange(Math.max(0, selectionStart + moved), Math.max(0, selectionEnd + moved));
  editor.scrollTo(scrollLeft, scrollTop);
  editor.blur();
  focused.focus({ preventScroll: true });
}

editor.onscroll = followScroll;
