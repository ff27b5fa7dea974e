// Applies the changes that Go has made to the view. wasm/internal/vdom/changes.go describes their text.

/** @typedef {Node & {number?: number}} Numbered */

/** @param {string} tag */
const createElement = (tag) =>
  tag === "svg" || tag === "path"
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);

/**
 * Numbers the nodes that a view has already, and returns the function that changes it from then on.
 * @param {Element} view
 * @returns {(changes: string) => void}
 */
export function patcherOf(view) {
  /** @type {Map<number | undefined, Numbered>} */
  const nodes = new Map();
  /** @type {string[]} Removing a field can send a message, whose changes must wait for the present ones. */
  const waiting = [];

  /** @type {(number: number, node: Numbered) => void} */
  const remember = (number, node) => {
    node.number = number;
    nodes.set(number, node);
  };

  /** @type {(letter: string, number: number, first: string, second: string) => void} */
  const apply = (letter, number, first, second) => {
    const node = /** @type {Element} */ (nodes.get(number));
    switch (letter) {
      case "e":
        remember(number, createElement(first));
        break;
      case "t":
        remember(number, document.createTextNode(first));
        break;
      case "d":
        node.nodeValue = first;
        break;
      case "a":
        node.setAttribute(first, second);
        break;
      case "x":
        node.removeAttribute(first);
        break;
      case "i":
        node.insertBefore(/** @type {Node} */ (nodes.get(Number(first))), nodes.get(Number(second)) ?? null);
        break;
      default:
        walk(node, (each) => nodes.delete(each.number));
        node.remove();
    }
  };

  walk(view, (node) => remember(nodes.size + 1, node));
  return (changes) => {
    if (waiting.push(changes) > 1) return;
    for (const text of waiting) {
      const words = text.split("\0");
      for (let i = 0; i + 4 < words.length; i += 4) apply(words[i], Number(words[i + 1]), words[i + 2], words[i + 3]);
    }
    waiting.length = 0;
  };
}

/**
 * Visits a node and all that is in it, in document order.
 * @param {Node} node
 * @param {(node: Numbered) => void} visit
 */
function walk(node, visit) {
  visit(node);
  for (let child = node.firstChild; child; child = child.nextSibling) walk(child, visit);
}
