// Animates a new record from its producer to its lane. What flies is a copy outside the tree that Go draws,
// because a lane clips its contents.
import { create } from "../dom.js";
import { controlOf } from "./events.js";

const flightMs = 450;
/** Past this many at once, records just appear. */
const maxFlights = 10;

/** @param {ShadowRoot} root */
export function watchFlights(root) {
  let flights = 0;
  /** @type {WeakMap<Node, number>} When each lane last grew. */
  const grewAt = new WeakMap();
  new MutationObserver((changes) => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const { target, oldValue } of changes) {
      // If a lane grows again within a flight, the record's slot moves before it lands.
      const isStreaming = performance.now() - (grewAt.get(target) ?? -Infinity) < flightMs;
      grewAt.set(target, performance.now());
      if (isStreaming) continue;
      const lane = /** @type {Element} */ (target);
      for (const record of /** @type {Iterable<HTMLElement>} */ (lane.querySelectorAll(".record"))) {
        if (flights === maxFlights || Number(record.dataset.offset) < Number(oldValue)) continue;
        flights++;
        fly(root, record).finally(() => {
          flights--;
        });
      }
    }
  }).observe(root, { subtree: true, attributeFilter: ["data-end"], attributeOldValue: true });
}

/**
 * @param {ShadowRoot} root
 * @param {HTMLElement} record
 */
async function fly(root, record) {
  const { by } = record.dataset;
  // The record starts from the first of these that is visible: its producer, the Send button, or the terminal.
  const from = [`[data-producer="${by}"]`, `.picture:has([data-sender="${by}"]) ${controlOf("send")}`, ".terminal"]
    .map((selector) => root.querySelector(selector))
    .find((source) => source?.checkVisibility())
    ?.getBoundingClientRect();
  const to = record.getBoundingClientRect();
  const lanes = record.closest(".lanes")?.getBoundingClientRect();
  if (!from || !lanes || to.top < lanes.top || to.bottom > lanes.bottom) return;

  const keyColour = record.className.match(/\bk\d/) ?? "";
  const copy = create("div", { className: `flying ${keyColour}`, ariaHidden: "true" });
  copy.append(...record.cloneNode(true).childNodes);
  Object.assign(copy.style, { width: `${record.offsetWidth}px`, height: `${record.offsetHeight}px` });
  root.append(copy);
  const origin = copy.getBoundingClientRect();
  // A host may scale the whole element, as slides do.
  const hostScale = origin.width / record.offsetWidth;
  /** @param {DOMRect} box */
  const at = (box) => `${(box.x - origin.x) / hostScale}px ${(box.y - origin.y) / hostScale}px`;
  const zoom = to.width / origin.width;
  record.animate({ opacity: [0, 0] }, flightMs);
  const flight = copy.animate(
    { translate: [at(from), at(to)], scale: [0.6 * zoom, zoom] },
    { duration: flightMs, easing: "ease-in-out" },
  );
  await Promise.allSettled([flight.finished]);
  copy.remove();
}
