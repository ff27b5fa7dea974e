// Keeps the reader's place when the view takes the focused control away, or unfolds under it.

/** @param {ShadowRoot} root */
export function keepFocus(root) {
  /** @type {HTMLElement[]} The focused control, then its ancestors. */
  let path = [];
  root.addEventListener("focusin", (event) => {
    path = /** @type {HTMLElement[]} */ (event.composedPath().slice(0, event.composedPath().indexOf(root)));
  });
  root.addEventListener("focusout", ({ target }) => {
    // A removal blurs too, but has ended by the time that this runs.
    setTimeout(() => {
      if (path[0] === target && path[0].isConnected && root.activeElement !== target) path = [];
    });
  });
  root.addEventListener("click", ({ target }) => {
    // In a short window, a form's further options would open out of sight.
    const details = /** @type {Element} */ (target).closest(".form summary")?.parentElement;
    if (details) requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
  });
  new MutationObserver(() => {
    if (path.length === 0 || path[0].isConnected) return;
    const around = path.find((element) => element.isConnected && element.offsetHeight > 0);
    path = [];
    if (around && document.activeElement === document.body) focusWithin(around);
  }).observe(root, { childList: true, subtree: true });
}

/**
 * Picks no neighbouring button, which a second Enter would press. A lane's slots do no harm.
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
