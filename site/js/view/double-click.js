// A double click on a button with data-once counts as one click. Its second half is dropped wherever it lands,
// because the first may have closed a form and uncovered another control.

/** @param {ShadowRoot} root */
export function dropSecondClicks(root) {
  let beganOnce = false;
  /** @param {Event} event */
  function guard(event) {
    if (/** @type {MouseEvent} */ (event).detail <= 1) {
      beganOnce = /** @type {Element} */ (event.target).closest("[data-once]") !== null;
    } else if (beganOnce) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  for (const type of ["mousedown", "click"]) root.addEventListener(type, guard, { capture: true });
}
