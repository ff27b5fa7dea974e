// Reads the code out of a block, however a site generator has drawn it.

/** Matches what generators add in and around a block: line numbers, copy buttons, titles and labels. */
export const decorations = [
  "button,nav,link,script,style,figcaption",
  ".copy,.toolbar,[class*=buttonGroup]",
  ".lang,.filename,tr:has(.filename),[class*=BlockTitle]",
  '.ln,.lineno,.linenos,.gutter,.line-numbers-wrapper,[style*="user-select:none"],td:first-child:not(:only-child)',
].join();

/**
 * Some highlighters make each line an element, with or without a line break.
 * @param {Node} node
 * @returns {string}
 */
export function codeOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(decorations)) return "";
  const code = [...node.childNodes].map(codeOf).join("");
  return node.matches("br,div,tr,.token-line") ? code.replace(/\n*$/, "\n") : code;
}
