// Turns events into messages, as the view's data-click, data-enter… attributes
// say. It is JavaScript so that it works before the engine has arrived.

/** @import {Message} from "./engine.js" */

/**
 * @param {ShadowRoot} root
 * @param {(message: Message) => void} send
 */
export function listen(root, send) {
  /**
   * @param {Event} event
   * @param {string} name
   * @returns {boolean} whether the view handles the event
   */
  function forward(event, name) {
    const control = /** @type {Element} */ (event.target).closest(`[data-${name}]`);
    if (!control) return false;
    const message = {
      action: control.getAttribute(`data-${name}`) ?? "",
      arg: control.getAttribute("data-arg") ?? "",
      fields: fieldsAround(control),
    };
    if (name === "tab" && control instanceof HTMLTextAreaElement) message.arg = control.value.slice(0, control.selectionStart);
    if (name === "enter" && control instanceof HTMLTextAreaElement) control.value = "";
    send(message);
    return true;
  }

  root.addEventListener("click", (event) => {
    const endsSelecting = !(/** @type {Element} */ (event.target).closest("button")) && hasSelection(event);
    if (!endsSelecting) forward(event, "click");
  });
  for (const type of ["change", "input"]) root.addEventListener(type, (event) => forward(event, type));
  /** @type {string | false} */
  let name = false;
  root.addEventListener("keydown", (event) => {
    const leaves = name === "escape"; // Escape, then Tab, always moves the focus
    name = keyName(/** @type {KeyboardEvent} */ (event));
    if (name && !(leaves && name === "tab") && forward(event, name)) event.preventDefault();
  });
  // Documentation sites take keys such as "/" for their own shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }
}

/** @param {Element} control */
function fieldsAround(control) {
  const fields = /** @type {Iterable<HTMLInputElement>} */ (
    control.closest("[data-form]")?.querySelectorAll("input, textarea, select") ?? []
  );
  return Object.fromEntries([...fields].map((field) => [field.name, field.value]));
}

/** @param {Event} event */
function hasSelection({ target }) {
  const inField = target instanceof HTMLTextAreaElement && target.selectionStart !== target.selectionEnd;
  return inField || Boolean(getSelection()?.toString());
}

/**
 * Names a key that the view may handle, unless it has its usual job to do.
 * @param {KeyboardEvent} event
 * @returns {string | false}
 */
function keyName(event) {
  // Safari reports the Enter that confirms a conversion only by its key code.
  if (event.isComposing || event.keyCode === 229 || event.altKey || event.metaKey || event.shiftKey) return false;
  if (event.ctrlKey) {
    // Under a Korean layout, key is the Hangul letter; keyCode stays Latin.
    const letter = String.fromCharCode(event.keyCode);
    return letter === "D" ? "ctrl-d" : letter === "C" && !hasSelection(event) && "ctrl-c";
  }
  const { value = "", selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (event.target);
  switch (event.key) {
    case "Enter":
      return "enter";
    case "Escape":
      return "escape";
    case "Tab":
      return value !== "" && "tab";
    case "ArrowUp":
      return (selectionStart === value.length || !value.slice(0, selectionStart).includes("\n")) && "up";
    case "ArrowDown":
      return !value.slice(selectionEnd).includes("\n") && "down";
    default:
      return false;
  }
}
