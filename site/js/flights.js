// A new record flies from its producer to its lane. A copy does the flying,
// outside the tree that Go draws, because a lane clips what is in it.

const flightMs = 450;
/** Past this many at once, records just appear. */
const maxFlights = 10;

/** @param {ShadowRoot} root */
export function watchFlights(root) {
  let flights = 0;
  /** @type {WeakMap<Node, number>} */
  const grewAt = new WeakMap();
  new MutationObserver((changes) => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const { target, oldValue } of changes) {
      // A lane that grows faster than a flight would move on from under it.
      const streams = performance.now() - (grewAt.get(target) ?? -Infinity) < flightMs;
      grewAt.set(target, performance.now());
      if (streams) continue;
      const records = /** @type {Iterable<HTMLElement>} */ (/** @type {Element} */ (target).querySelectorAll(".record"));
      for (const record of records) {
        if (flights === maxFlights || Number(record.dataset.offset) < Number(oldValue)) continue;
        flights++;
        fly(root, record).finally(() => flights--);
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
  const from = [`[data-producer="${by}"]`, `.picture:has([data-sender="${by}"]) [data-click=send]`, ".terminal"]
    .map((selector) => root.querySelector(selector))
    .find((source) => source?.checkVisibility())
    ?.getBoundingClientRect();
  const to = record.getBoundingClientRect();
  const lanes = record.closest(".lanes")?.getBoundingClientRect();
  if (!from || !lanes || to.top < lanes.top || to.bottom > lanes.bottom) return;

  const copy = document.createElement("div");
  copy.className = `flying ${record.className.match(/\bk\d/) ?? ""}`;
  copy.ariaHidden = "true";
  copy.append(...record.cloneNode(true).childNodes);
  Object.assign(copy.style, { width: `${record.offsetWidth}px`, height: `${record.offsetHeight}px` });
  root.append(copy);
  const origin = copy.getBoundingClientRect();
  /** @param {DOMRect} box */
  const at = (box) => `${box.x - origin.x}px ${box.y - origin.y}px`;
  const zoom = to.width / record.offsetWidth;
  record.animate({ opacity: [0, 0] }, flightMs);
  const flight = copy.animate(
    { translate: [at(from), at(to)], scale: [0.6 * zoom, zoom] },
    { duration: flightMs, easing: "ease-in-out" },
  );
  await Promise.allSettled([flight.finished]);
  copy.remove();
}
