// Scrolls the page when a click opens something that would be out of sight, or would hide what was clicked.
import { closestTo } from "../dom.js";
import { controlOf } from "./events.js";

/** @param {ShadowRoot} root */
export function keepInSight(root) {
  // On a phone the inspector lies over the page, and must not hide the record that it explains.
  root.addEventListener("click", (event) => {
    const selected = closestTo(event, controlOf("select"));
    const inspector = root.querySelector(".inspector");
    if (!selected || !inspector || getComputedStyle(inspector).position !== "fixed") return;
    const row = (selected.closest("tr") ?? selected).getBoundingClientRect();
    const { top, left } = inspector.getBoundingClientRect();
    if (left < row.right) scrollBy(0, Math.max(row.bottom - top, 0));
  });

  // In a short window, a form's further options would unfold below the edge.
  root.addEventListener("click", (event) => {
    const details = closestTo(event, ".form summary")?.parentElement;
    if (details) requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
  });
}
