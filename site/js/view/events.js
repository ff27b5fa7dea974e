// Turns events into messages. The view names the action of each in an attribute, such as data-click or data-enter.
// This is JavaScript so that no click or key is lost before the engine has arrived.
import { message } from "../engine/message.js";

/** @import {Action} from "../engine/actions.js" */
/** @import {Send} from "../engine/bridge.js" */

/** The key code of any key that an input method has taken. */
const composingKeyCode = 229;

/**
 * Returns a selector for the controls whose click has an action.
 * @param {Action} action
 */
export const controlOf = (action) => `[data-click=${action}]`;

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function forwardEvents(root, send) {
  /**
   * @param {Event} event
   * @param {string} name
   * @returns {boolean} Whether the view has an action for the event.
   */
  function forward(event, name) {
    const control = /** @type {Element} */ (event.target).closest(`[data-${name}]`);
    if (!control) return false;
    const action = /** @type {Action} */ (control.getAttribute(`data-${name}`));
    const toSend = message(action, control.getAttribute("data-arg") ?? "", fieldsAround(control));
    if (control instanceof HTMLTextAreaElement) {
      if (name === "tab") toSend.arg = control.value.slice(0, control.selectionStart);
      if (name === "enter") control.value = "";
    }
    send(toSend);
    return true;
  }

  root.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    // Selecting text with the mouse ends in a click too. A panel's own button acts only when it opens the panel.
    if (!(button ? togglesShut(root, button) : hasSelection(event))) forward(event, "click");
  });
  for (const type of ["change", "input"]) root.addEventListener(type, (event) => forward(event, type));

  let previousKey = "";
  root.addEventListener("keydown", (event) => {
    const key = keyName(/** @type {KeyboardEvent} */ (event));
    // Escape and then Tab always moves the focus, so that the terminal cannot trap it.
    const movesFocus = previousKey === "escape" && key === "tab";
    previousKey = key;
    if (!key || movesFocus) return;
    const handled = forward(event, key);
    if (handled) event.preventDefault();
  });
  // Documentation sites would take keys such as "/" for their own shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }
}

/**
 * A form within another has the fields of both, and its own win.
 * @param {Element | null} control
 * @returns {Record<string, string>}
 */
function fieldsAround(control) {
  const form = control?.closest("[data-form]");
  if (!form) return {};
  const fields = /** @type {Iterable<HTMLInputElement>} */ (form.querySelectorAll("input, textarea, select"));
  const own = Object.fromEntries([...fields].map((field) => [field.name, field.value]));
  return { ...fieldsAround(form.parentElement), ...own };
}

/**
 * It reads the attributes, because Firefox gives "" and not "toggle" as the default popoverTargetAction.
 * @param {ShadowRoot} root
 * @param {HTMLButtonElement} button
 */
const togglesShut = (root, button) =>
  !button.hasAttribute("popovertargetaction") &&
  root.getElementById(button.getAttribute("popovertarget") ?? "")?.matches(":popover-open");

/** @param {Event} event */
function hasSelection({ target }) {
  const inField = target instanceof HTMLTextAreaElement && target.selectionStart !== target.selectionEnd;
  return inField || Boolean(getSelection()?.toString());
}

/**
 * Returns the view's name for a key. It returns "" for a key that must do its usual job, such as moving the caret.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  // Safari reports the Enter that confirms an input method's conversion only by its key code.
  const isComposing = event.isComposing || event.keyCode === composingKeyCode;
  if (isComposing || event.altKey || event.metaKey || event.shiftKey) return "";
  if (event.ctrlKey) return controlKeyName(event);
  const { value = "", selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (event.target);
  switch (event.key) {
    case "Enter":
      return "enter";
    case "Escape":
      return "escape";
    case "Tab":
      return value === "" ? "" : "tab";
    case "ArrowUp":
      return selectionStart === value.length || !value.slice(0, selectionStart).includes("\n") ? "up" : "";
    case "ArrowDown":
      return value.slice(selectionEnd).includes("\n") ? "" : "down";
    default:
      return "";
  }
}

/** @param {KeyboardEvent} event */
function controlKeyName(event) {
  // Under a Korean layout, key is the Hangul letter, while keyCode stays Latin.
  const letter = String.fromCharCode(event.keyCode);
  if (letter === "D") return "ctrl-d";
  return letter === "C" && !hasSelection(event) ? "ctrl-c" : "";
}
