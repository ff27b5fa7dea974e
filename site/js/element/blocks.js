// Turns each code block whose first line is #!kafka into a widget. The block stays where it
// is, since a framework that finds its own nodes replaced may crash.
import { create, sheetOf } from "../dom.js";
import { codeOf, decorations } from "./code.js";

/**
 * @typedef {object} Block
 * @property {HTMLElement} pre
 * @property {string} script
 * @property {HTMLElement | undefined} wrapper The generator's div around the block. Its shadow root holds the element.
 * @property {HTMLElement} element
 * @property {(covered: boolean) => void} cover Hides the generator's own drawing of the block, or shows it again.
 */

/** Takes away the frame that a generator draws around a block, since the widget has its own. */
const bareWrapperCSS =
  ":host{background:none!important;border:0!important;box-shadow:none!important;" +
  "padding:0!important;overflow:visible!important;color:inherit!important}";

/** @type {WeakMap<Node, Block>} Finds a block by its pre, its wrapper or its element. */
export const blocks = new WeakMap();

/** @type {WeakSet<ShadowRoot>} The shadow roots that this file has attached to wrappers. */
const ownRoots = new WeakSet();

/** Gives the blocks their widgets, now and whenever the document changes. */
export function watchBlocks() {
  document.querySelectorAll("pre").forEach(update);
  // Only a change's ancestors and the nodes that it added are searched, never the whole page.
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
 * Adds, keeps, replaces or removes the widget of a block, to match the block's present text and place.
 * @param {HTMLElement} pre
 */
function update(pre) {
  const wanted = pre.textContent.includes("#!kafka") && !isExempt(pre);
  const script = wanted ? codeOf(pre).trimStart() : "";
  const wrapper = wanted ? wrapperOf(pre) : undefined;
  const old = blocks.get(pre);
  if (old && old.script.trimEnd() === script.trimEnd() && old.wrapper === wrapper) {
    // The element follows a block that was moved or removed.
    if (!wrapper && old.element.parentNode !== pre.parentNode) {
      if (pre.parentNode) pre.before(old.element);
      else old.element.remove();
    }
    return;
  }
  if (old) remove(old);
  if (pre.isConnected && /^#!kafka(\s|$)/.test(script)) add(pre, script, wrapper);
}

/** @param {HTMLElement} pre */
const isExempt = (pre) => pre.isContentEditable || pre.closest("kafka-playground,.kafka-ignore") !== null;

/**
 * Returns the outermost div that holds nothing but the block and its decorations, if there is one.
 * @param {HTMLElement} pre
 */
function wrapperOf(pre) {
  let wrapper;
  for (let inner = pre; inner.parentElement; inner = inner.parentElement) {
    const outer = inner.parentElement;
    const siblings = [...outer.childNodes].filter((node) => node !== inner && isContent(node));
    if (!siblings.every(isDecoration)) break;
    const isOfBlock = /highlight|language-|code/i.test(outer.className) || (inner === pre && siblings.length === 0);
    const canHoldWidget = outer.matches("div") && (!outer.shadowRoot || ownRoots.has(outer.shadowRoot));
    if (isOfBlock && canHoldWidget) wrapper = outer;
  }
  return wrapper;
}

/** @param {Node} node */
const isContent = (node) => node instanceof Element || codeOf(node).trim() !== "";

/** @param {Node} node */
const isDecoration = (node) => node instanceof Element && node.matches(`${decorations},[data-block]`);

/**
 * @param {HTMLElement} pre
 * @param {string} script
 * @param {HTMLElement | undefined} wrapper
 */
function add(pre, script, wrapper) {
  const element = document.createElement("kafka-playground");
  element.dataset.block = "";
  const earlier = wrapper && blocks.get(wrapper);
  if (earlier) remove(earlier);
  const cover = wrapper ? placeInWrapper(element, wrapper) : placeBefore(element, pre);
  const block = { pre, script, wrapper, element, cover };
  for (const node of [pre, element, wrapper ?? pre]) blocks.set(node, block);
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} wrapper
 * @returns {Block["cover"]}
 */
function placeInWrapper(element, wrapper) {
  const root = wrapper.shadowRoot ?? wrapper.attachShadow({ mode: "open" });
  ownRoots.add(root);
  element.append(create("slot"));
  root.replaceChildren(element);
  return (covered) => {
    root.adoptedStyleSheets = covered ? [sheetOf(bareWrapperCSS)] : [];
  };
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} pre
 * @returns {Block["cover"]}
 */
function placeBefore(element, pre) {
  // A page that was restored from a copy of its markup still has the empty element of an earlier widget.
  if (pre.previousElementSibling?.matches("kafka-playground[data-block]")) pre.previousElementSibling.remove();
  element.style.marginBlock = getComputedStyle(pre).marginBlock;
  pre.before(element);
  return (covered) => pre.style.setProperty("display", covered ? "none" : "", "important");
}

/** @param {Block} block */
function remove({ pre, wrapper, element, cover }) {
  for (const node of [pre, element, wrapper ?? pre]) blocks.delete(node);
  cover(false);
  // A shadow root cannot be taken away, but it can show whatever the wrapper holds now.
  element.replaceWith(...element.children);
}
