// The first click of a double click may change the view, so that another control lies under the pointer.
// The second click must not press that one. Nor may it press a button with data-once again.
import { closestTo } from "../dom.js";

const controls = "button, input, select, a, summary";

/** @param {ShadowRoot} root */
export function guardDoubleClicks(root) {
  /** @type {Element | null} What the first click pressed. */
  let first = null;
  /** @param {Event} event */
  function guard(event) {
    const control = closestTo(event, controls);
    if (/** @type {MouseEvent} */ (event).detail < 2) {
      first = control;
    } else if (first && control && (control !== first || first.hasAttribute("data-once"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  // A slider moves as soon as the button goes down.
  for (const type of ["mousedown", "click"]) root.addEventListener(type, guard, { capture: true });
}
