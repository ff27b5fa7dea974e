// In presentation mode, the keys that a presenter's clicker sends take the steps.
import { message } from "../engine/message.js";

/** @import {Action} from "../engine/actions.js" */
/** @import {Widget} from "../engine/bridge.js" */

/** @type {Record<string, Action | undefined>} */
const actionsByKey = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  Escape: "present",
};

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
export function watchClicker(element, widget) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = actionsByKey[event.key];
    const root = element.shadowRoot;
    if (!action || !root?.querySelector(".presenting") || root.querySelector(":popover-open")) return;
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (hasOwnUse(event.key, root.activeElement)) return;
    event.preventDefault();
    event.stopPropagation();
    widget.dispatch(message(action));
  }
  document.addEventListener("keydown", onKey, { capture: true });
}

/**
 * Reports whether the focused control needs a key for itself. Page Up and Page Down always take the steps.
 * @param {string} key
 * @param {Element | null} focused
 */
function hasOwnUse(key, focused) {
  if (key.startsWith("Page")) return false;
  const controls = key === "Escape" ? "[data-escape], textarea" : "input, textarea, select, [data-lane], .lane";
  return Boolean(focused?.closest(controls));
}
