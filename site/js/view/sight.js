// Scrolls when a click opens details that would hide what was clicked.
import { closestTo } from "../dom.js";
import { controlOf } from "./events.js";

/** @param {ShadowRoot} root */
export function keepInSight(root) {
  root.addEventListener("click", (event) => {
    const selected = closestTo(event, `${controlOf("select")}, ${controlOf("select-client")}`);
    const details = root.querySelector(".details");
    if (!selected || !details) return;
    const row = selected.closest("tr, .lane, .actor") ?? selected;
    if (getComputedStyle(details).position !== "fixed") {
      row.scrollIntoView({ block: "nearest" }); // The dock has grown, and the picture has shrunk.
      return;
    }
    // On a phone the details lie over the page.
    scrollBy(0, Math.max(row.getBoundingClientRect().bottom - details.getBoundingClientRect().top, 0));
  });
}
