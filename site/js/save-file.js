// Saves a text as a file on the reader's machine.
import { create } from "./dom.js";

/** How long the browser has to start a download before its data is freed. */
const downloadMs = 60_000;

/**
 * @param {string} name That of a script, a Markdown page or a CSV file.
 * @param {string} text
 */
export function saveFile(name, text) {
  // Excel reads UTF-8 only after a byte order mark. One at the start of Go's text would be lost on its way here.
  const [start, type] = name.endsWith(".csv") ? ["\uFEFF", "text/csv"] : ["", "text/x-shellscript"];
  const href = URL.createObjectURL(new Blob([start, text], { type }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMs);
}
