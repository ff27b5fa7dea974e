// The one way in which the site copies text.

/**
 * Call it soon after a click, since browsers copy only for the reader.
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
