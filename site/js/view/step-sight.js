// After a step, scrolls to what it has changed and to what the guide says of it. The guide comes first.
import { closestTo } from "../dom.js";
import { controlOf } from "./events.js";

const takesAStep = `${controlOf("next")}, ${controlOf("back")}, ${controlOf("answer")}`;
/** What a step may change, in order of interest. The terminal counts only if the picture has stayed the same. */
const kinds = [".lane, .lanes tbody tr, .broker", ".team, .source, .groups li", ".console .screen"];
const marginPx = 6;

/** @param {ShadowRoot} root */
export function showWhatStepsChange(root) {
  /** @type {Map<Element, string | null> | undefined} What each part said before the step. */
  let before;
  root.addEventListener("click", (event) => {
    if (!closestTo(event, takesAStep)) return;
    before = new Map([...root.querySelectorAll(kinds.join())].map((part) => [part, part.textContent]));
  }, { capture: true });
  const showChange = () => {
    const said = before;
    before = undefined;
    if (!said) return;
    const changed = kinds
      .map((kind) => [...root.querySelectorAll(kind)].filter((part) => said.get(part) !== part.textContent))
      .find((parts) => parts.length > 0);
    if (changed) reveal(root, changed[0], changed[changed.length - 1]);
    // A widget's picture may have grown, and pushed away what the reader is to read next.
    const toRead = root.querySelector(".guide .outcome:not(:empty)") ?? root.querySelector(".guide .lead");
    toRead?.scrollIntoView({ block: "nearest" });
  };
  root.host.addEventListener("kafka-step", showChange);
  root.addEventListener("step-previewed", showChange);
}

/**
 * In a small frame and on the main page the guide scrolls by itself. This brings its new text into view.
 * @param {ShadowRoot} root
 */
export function showWhatTheGuideSays(root) {
  /** @type {WeakMap<Element, string | null>} */
  const said = new WeakMap();
  new MutationObserver(() => {
    const news = [...root.querySelectorAll(".guide [data-news]")].filter((part) => said.get(part) !== part.textContent);
    for (const part of news) said.set(part, part.textContent);
    const first = news.find((part) => part.textContent);
    const scroller = first?.closest(".lab .detail, .guide");
    if (!first || !scroller) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    scroller.scrollBy(0, distance(first, first, top, bottom));
    // A reader who still looks at a drill's button waits for the verdict below it.
    const button = first.closest(".trial")?.querySelector(":focus")?.getBoundingClientRect();
    if (button && button.top > 0 && button.top < innerHeight) first.scrollIntoView({ block: "nearest" });
  }).observe(root, { childList: true, characterData: true, subtree: true });
}

/**
 * Shows the last part and then the first, which wins if there is no room for both.
 * @param {ShadowRoot} root
 * @param {Element} first
 * @param {Element} last
 */
function reveal(root, first, last) {
  const guide = root.querySelector(".guide");
  if (!guide) return;
  const scroller = first.closest(".work .stage, .work .lanes");
  if (scroller && scroller.scrollHeight > scroller.clientHeight) {
    const { top, bottom } = scroller.getBoundingClientRect();
    scroller.scrollBy(0, distance(first, last, top, bottom));
  } else if (getComputedStyle(guide).position === "sticky" && !root.host.hasAttribute("fill")) {
    const height = guide.getBoundingClientRect().height;
    const isAbove = guide.matches(".lab");
    scrollBy(0, distance(first, last, isAbove ? height : 0, innerHeight - (isAbove ? 0 : height)));
  }
}

/**
 * Returns how far to scroll, so that some parts lie between two heights of the window.
 * @param {Element} first
 * @param {Element} last
 * @param {number} top
 * @param {number} bottom
 */
function distance(first, last, top, bottom) {
  const toLast = Math.max(last.getBoundingClientRect().bottom + marginPx - bottom, 0);
  return Math.min(toLast, first.getBoundingClientRect().top - marginPx - top);
}
