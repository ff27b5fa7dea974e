// When the view removes the focused control, the focus moves to what was around it, not to the top of the page.

/** @param {ShadowRoot} root */
export function keepFocus(root) {
  /** @type {HTMLElement[]} The focused control, then its ancestors. */
  let path = [];
  root.addEventListener("focusin", (event) => {
    path = /** @type {HTMLElement[]} */ (event.composedPath().slice(0, event.composedPath().indexOf(root)));
  });
  root.addEventListener("focusout", ({ target }) => {
    // Removing a control fires focusout too. By the timeout, such a control is no longer connected.
    setTimeout(() => {
      if (path[0] === target && path[0].isConnected && root.activeElement !== target) path = [];
    });
  });
  new MutationObserver(() => {
    if (path.length === 0 || path[0].isConnected) return;
    const around = path.find((element) => element.isConnected && element.offsetHeight > 0);
    path = [];
    if (around && document.activeElement === document.body) focusWithin(around);
  }).observe(root, { childList: true, subtree: true });
}

/**
 * The focus does not go to a neighbouring button, which a second Enter would press. A lane's slots are harmless.
 * @param {HTMLElement} around
 */
function focusWithin(around) {
  /** @type {HTMLElement} */
  const next = around.closest("[data-lane]")?.querySelector("button[data-offset]") ?? around;
  if (next.tabIndex < 0 && !next.hasAttribute("tabindex")) {
    next.tabIndex = -1;
    next.addEventListener("blur", () => next.removeAttribute("tabindex"), { once: true });
  }
  next.focus({ preventScroll: true });
}
