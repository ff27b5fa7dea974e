// Applies the changes that Go has made to the view. wasm/internal/vdom/changes.go describes their text.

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
  /** @type {Map<string, Node>} */
  const nodes = new Map();
  /** @type {WeakMap<Node, string>} */
  const numbers = new WeakMap();
  /** @type {string[]} Removing a field can send a message, whose changes must wait for the present ones. */
  const waiting = [];

  /**
   * @param {string} number
   * @param {Node} node
   */
  function remember(number, node) {
    nodes.set(number, node);
    numbers.set(node, number);
  }

  /** @type {(letter: string, number: string, first: string, second: string) => void} */
  const apply = (letter, number, first, second) => {
    const node = /** @type {Element} */ (nodes.get(number));
    switch (letter) {
      case "e":
        remember(number, createElement(first));
        break;
      case "t":
        remember(number, new Text(first));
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
        node.insertBefore(/** @type {Node} */ (nodes.get(first)), nodes.get(second) ?? null);
        break;
      default:
        walk(node, (each) => nodes.delete(numbers.get(each) ?? ""));
        node.remove();
    }
  };

  walk(view, (node) => remember(String(nodes.size + 1), node));
  return (changes) => {
    if (waiting.push(changes) > 1) return;
    for (const text of waiting) {
      const words = text.split("\0");
      for (let i = 0; i + 4 < words.length; i += 4) apply(words[i], words[i + 1], words[i + 2], words[i + 3]);
    }
    waiting.length = 0;
  };
}

/**
 * Visits a node and all that is in it, in document order.
 * @param {Node} node
 * @param {(node: Node) => void} visit
 */
function walk(node, visit) {
  visit(node);
  for (let child = node.firstChild; child; child = child.nextSibling) walk(child, visit);
}
