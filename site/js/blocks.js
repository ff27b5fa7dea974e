// Turns each code block whose first line is #!kafka into a widget. The block stays where it
// is, since a framework that finds its own nodes replaced may crash.
import { create, sheetOf } from "./dom.js";

/**
 * @typedef {object} Block
 * @property {HTMLElement} pre
 * @property {string} script
 * @property {HTMLElement | undefined} wrapper The div in whose shadow root the element is.
 * @property {HTMLElement} element
 * @property {(covered: boolean) => void} cover Hides the generator's own drawing of the block, or shows it again.
 */

/** What generators put in and around a block: line numbers, copy buttons, titles and labels. */
const furniture =
  'button,nav,link,script,style,figcaption,.copy,.toolbar,.lang,.filename,tr:has(.filename),[class*=BlockTitle],.ln,.lineno,.linenos,.gutter,.line-numbers-wrapper,[class*=buttonGroup],[style*="user-select:none"],td:first-child:not(:only-child)';

/** @type {WeakMap<Node, Block>} By its pre, its wrapper and its element. */
export const blocks = new WeakMap();

/** @type {WeakSet<ShadowRoot>} */
const ownRoots = new WeakSet();

/**
 * The text of a block. Some highlighters make each line an element, with or without a line break.
 * @param {Node} node
 * @returns {string}
 */
export function codeOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(furniture)) return "";
  const code = [...node.childNodes].map(codeOf).join("");
  return node.matches("br,div,tr,.token-line") ? code.replace(/\n*$/, "\n") : code;
}

export function watchBlocks() {
  document.querySelectorAll("pre").forEach(update);
  // A change costs a walk up from it and a search of what it added, never a search of the page.
  new MutationObserver((changes) => {
    /** @type {Set<HTMLElement>} */
    const touched = new Set();
    /** @param {Node} node */
    const touch = (node) => {
      const pre = node instanceof HTMLPreElement ? node : blocks.get(node)?.pre;
      if (pre) touched.add(pre);
    };
    for (const { target, addedNodes, removedNodes } of changes) {
      for (let /** @type {Node | null} */ node = target; node; node = node.parentNode) touch(node);
      removedNodes.forEach(touch);
      for (const node of addedNodes) {
        touch(node);
        if (node instanceof Element) node.querySelectorAll("pre").forEach(touch);
      }
    }
    touched.forEach(update);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/**
 * Gives a block the widget that it should have, which may be the one that it has, or none.
 * @param {HTMLElement} pre
 */
function update(pre) {
  const wanted = pre.textContent.includes("#!kafka") && !pre.isContentEditable && !pre.closest("kafka-playground,.kafka-ignore");
  const script = wanted ? codeOf(pre).trimStart() : "";
  const wrapper = wanted ? wrapperOf(pre) : undefined;
  const old = blocks.get(pre);
  if (old && old.script.trimEnd() === script.trimEnd() && old.wrapper === wrapper) {
    // The element follows a block that has moved, or has left.
    if (!wrapper && old.element.parentNode !== pre.parentNode) {
      if (pre.parentNode) pre.before(old.element);
      else old.element.remove();
    }
    return;
  }
  if (old) remove(old);
  if (pre.isConnected && /^#!kafka(\s|$)/.test(script)) add(pre, script, wrapper);
}

/**
 * The outermost div that holds nothing but a block, if there is one.
 * @param {HTMLElement} pre
 */
function wrapperOf(pre) {
  let wrapper;
  for (let inner = pre, outer; (outer = inner.parentElement); inner = outer) {
    const others = [...outer.childNodes].filter((node) => node !== inner && (node instanceof Element || codeOf(node).trim()));
    if (others.some((node) => !(node instanceof Element && node.matches(furniture + ",[data-block]")))) break;
    const fits = /highlight|language-|code/i.test(outer.className) || (inner === pre && others.length === 0);
    if (fits && outer.matches("div") && (!outer.shadowRoot || ownRoots.has(outer.shadowRoot))) wrapper = outer;
  }
  return wrapper;
}

/**
 * @param {HTMLElement} pre
 * @param {string} script
 * @param {HTMLElement | undefined} wrapper
 */
function add(pre, script, wrapper) {
  const element = document.createElement("kafka-playground");
  element.dataset.block = "";
  /** @type {Block} */
  const block = { pre, script, wrapper, element, cover: (covered) => pre.style.setProperty("display", covered ? "none" : "", "important") };
  const before = wrapper && blocks.get(wrapper);
  if (before) remove(before);
  for (const node of [pre, element, wrapper ?? pre]) blocks.set(node, block);
  if (wrapper) {
    const root = wrapper.shadowRoot ?? wrapper.attachShadow({ mode: "open" });
    const bare = sheetOf(`:host{${["background:none", "border:0", "box-shadow:none", "padding:0", "overflow:visible", "color:inherit", ""].join("!important;")}}`);
    block.cover = (covered) => (root.adoptedStyleSheets = covered ? [bare] : []);
    ownRoots.add(root);
    element.append(create("slot"));
    root.replaceChildren(element);
  } else {
    // A page restored from a copy of its markup has the shell of an earlier widget.
    if (pre.previousElementSibling?.matches("kafka-playground[data-block]")) pre.previousElementSibling.remove();
    element.style.marginBlock = getComputedStyle(pre).marginBlock;
    pre.before(element);
  }
}

/** @param {Block} block */
function remove({ pre, wrapper, element, cover }) {
  for (const node of [pre, element, wrapper ?? pre]) blocks.delete(node);
  cover(false);
  // A shadow root cannot be taken away, but it can show whatever the wrapper holds now.
  element.replaceWith(...element.children);
}
