// Hands Go the text of a file that is picked, or dropped, within an element that has data-file.
// A long paste goes the same way, because a textarea would take seconds to lay it out.
import { closestTo } from "../dom.js";
import { message } from "../engine/message.js";

/** @import {Action} from "../engine/actions.js" */
/** @import {Send} from "../engine/bridge.js" */

/** The most characters that are pasted into the field itself. */
const longestPaste = 100_000;

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function watchFiles(root, send) {
  for (const type of ["change", "dragover", "drop", "paste"]) {
    root.addEventListener(type, (event) => {
      const area = closestTo(event, "[data-file]");
      if (!area) return;
      const field = /** @type {HTMLInputElement} */ (event.target);
      const dragged = /** @type {DragEvent} */ (event).dataTransfer;
      const pasted = /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text") ?? "";
      const file = pasted.length > longestPaste ? new File([pasted], "") : (dragged ?? field).files?.[0];
      if (file || dragged?.types.includes("Files")) event.preventDefault();
      if (!file || type === "dragover") return;
      readFile(file, area, send);
      if (type === "change") field.value = ""; // The same file can then be picked again, once it is mended.
    });
  }
}

/**
 * The browser reads UTF-8, or UTF-16 that has a byte order mark. It puts U+FFFD for anything else, which Go refuses.
 * @param {File} file
 * @param {HTMLElement} area
 * @param {Send} send
 */
function readFile(file, { dataset }, send) {
  /** @type {(failure: string, text?: string) => void} */
  const answer = (failure, text = "") =>
    send(message(/** @type {Action} */ (dataset.file), failure, { name: file.name, text }));
  if (file.size > Number(dataset.maxBytes)) return answer("large");
  const reader = new FileReader();
  reader.onload = () => answer("", String(reader.result));
  reader.onerror = () => answer("unreadable");
  reader.readAsText(file, "utf-8");
}
