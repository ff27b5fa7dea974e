// The one way in which the site copies text.

/**
 * Call it within a click, since browsers copy only for the reader.
 *
 * If a field shows the text, it is selected and copied with execCommand. Unlike navigator.clipboard, that also
 * works over plain HTTP and in a frame.
 * @param {string} text
 * @param {HTMLInputElement} [field]
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copyText(text, field) {
  if (field) {
    field.focus({ preventScroll: true });
    field.select();
    const copied = document.execCommand("copy");
    if (copied) return true;
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a text that no field shows. It tries execCommand first, for the same reason.
 * @param {string} text
 */
export async function copyUnseenText(text) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", fill, true);
  document.execCommand("copy");
  document.removeEventListener("copy", fill, true);
  return copied || copyText(text);
}

/**
 * Copies a text that is still being made. Safari copies only within the click, so the clipboard is given the promise.
 * @param {Promise<string>} making
 * @returns {Promise<boolean>} Whether the browser allowed it. It is rejected if the promise is.
 */
export async function copyComingText(making) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": making })]);
    return true;
  } catch {
    return copyUnseenText(await making); // This is plain HTTP, or a frame.
  }
}
