// Turns one prerendered picture into another in place, so that the focus, typed text and scrolling stay.

/**
 * @param {Node} shown
 * @param {Node} wanted It is of the same kind, and is left as it is.
 */
export function morph(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }

  const rest = [...shown.childNodes];
  for (const child of wanted.childNodes) {
    const at = rest.findIndex((old) => kindOf(old) === kindOf(child));
    if (at < 0) {
      shown.insertBefore(child.cloneNode(true), rest[0] ?? null);
    } else {
      for (const passed of rest.splice(0, at)) passed.remove();
      morph(/** @type {Node} */ (rest.shift()), child);
    }
  }
  for (const old of rest) old.remove();
}

/** @param {Node} node */
function kindOf(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}` : "";
}
