// The lanes' gestures: dragging a group's marker, scrolling sideways, and arrow keys.

/** @import {Message} from "./engine.js" */
/** @typedef {(action: string, arg: string) => void} Act */

const dragThresholdPx = 5;
const edgeScrollMs = 150;
const pxPerSlot = 60;

/**
 * @param {ShadowRoot} root
 * @param {(message: Message) => void} send
 */
export function watchLanes(root, send) {
  /** @type {Act} */
  const act = (action, arg) => send({ action, arg, fields: {} });
  let unscrolledPx = 0;

  /**
   * @param {HTMLElement} lane
   * @param {number} px
   */
  function scroll(lane, px) {
    unscrolledPx += px;
    const slots = Math.trunc(unscrolledPx / pxPerSlot);
    unscrolledPx -= slots * pxPerSlot;
    if (slots) nudge(lane, slots, act);
  }

  // Chromium does not hand the wheel to a listener on a shadow root.
  root.host.addEventListener("wheel", (e) => {
    const event = /** @type {WheelEvent} */ (e);
    const lane = around(event, "[data-lane]");
    if (!lane || Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    event.preventDefault(); // a sideways swipe would go back in the browser's history
    scroll(lane, event.deltaX);
  });

  root.addEventListener("pointerdown", (e) => {
    const event = /** @type {PointerEvent} */ (e);
    const lane = around(event, "[data-lane]");
    const marker = around(event, ".marker");
    if (!lane || event.button !== 0) return;
    if (marker) dragMarker(event, lane, marker, act);
    else if (event.pointerType !== "mouse") follow(event, lane, (_, stepPx) => scroll(lane, -stepPx));
  });

  // On a phone the explanation lies over the page, and must not hide what it explains.
  root.addEventListener("click", (event) => {
    const selected = around(event, "[data-click=select]");
    const sheet = root.querySelector(".inspector");
    if (!selected || !sheet || getComputedStyle(sheet).position !== "fixed") return;
    const row = (selected.closest("tr") ?? selected).getBoundingClientRect();
    const { top, left } = sheet.getBoundingClientRect();
    if (left < row.right) scrollBy(0, Math.max(row.bottom - top, 0));
  });

  root.addEventListener("keydown", (e) => {
    const event = /** @type {KeyboardEvent} */ (e);
    const lane = around(event, "[data-lane]");
    const slot = around(event, "[data-offset]");
    if (!lane || !slot || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = slotAfterKey(event.key, lane, slot, act);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const around = (event, selector) => /** @type {Element} */ (event.composedPath()[0]).closest(selector);

/** @param {Element} lane */
const slotsOf = (lane) => /** @type {HTMLElement[]} */ ([...lane.querySelectorAll("[data-offset]")]);

/**
 * @param {HTMLElement} lane
 * @param {number} slots
 * @param {Act} act
 */
const nudge = (lane, slots, act) => act("nudge", `${lane.dataset.lane} ${slots}`);

/**
 * Follows a pointer from when it has moved a little until it is let go, or Escape is pressed.
 * @param {PointerEvent} start
 * @param {HTMLElement} lane
 * @param {(x: number, stepPx: number) => void} move
 * @param {(dropped: boolean) => void} [end]
 */
function follow(start, lane, move, end) {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  let x = start.clientX;
  /** @param {boolean} dropped */
  const finish = (dropped) => {
    listeners.abort();
    end?.(dropped);
  };
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== start.pointerId || !lane.isConnected) return;
    if (x === start.clientX && Math.abs(event.clientX - x) < dragThresholdPx) return;
    lane.setPointerCapture(event.pointerId); // what was pressed may scroll away, and must get no click
    move(event.clientX, event.clientX - x);
    x = event.clientX;
  }, options);
  addEventListener("pointerup", () => finish(true), options);
  addEventListener("pointercancel", () => finish(false), options);
  addEventListener("keydown", (event) => event.key === "Escape" && finish(false), options);
}

/**
 * Marks the slot under the pointer, and rewinds the group to it on release.
 * @param {PointerEvent} start
 * @param {HTMLElement} lane
 * @param {HTMLElement} marker
 * @param {Act} act
 */
function dragMarker(start, lane, marker, act) {
  const { group } = marker.dataset;
  /** @param {number} x */
  const slotAt = (x) => slotsOf(lane).findLast((slot, i) => i === 0 || slot.getBoundingClientRect().left <= x);
  const home = marker.dataset.arg ?? slotAt(start.clientX)?.dataset.arg;
  /** @type {HTMLElement | undefined} */
  let target;
  let pointerX = start.clientX;

  /** @param {HTMLElement} [slot] */
  function aim(slot) {
    target?.removeAttribute("data-drop");
    (target = slot)?.setAttribute("data-drop", "");
    const from = marker.parentElement?.offsetLeft ?? 0;
    marker.style.translate = slot ? `${slot.offsetLeft - from}px` : "";
  }

  const edgeScroll = setInterval(() => {
    const slots = slotsOf(lane);
    if (!target || !lane.isConnected) return;
    if (pointerX < slots[0].getBoundingClientRect().left) nudge(lane, -1, act);
    else if (pointerX > slots[slots.length - 1].getBoundingClientRect().right) nudge(lane, 1, act);
    aim(slotAt(pointerX));
  }, edgeScrollMs);

  follow(start, lane, (x) => aim(slotAt((pointerX = x))), (dropped) => {
    const to = target?.dataset.arg;
    clearInterval(edgeScroll);
    aim();
    if (dropped && to && to !== home) act("rewind", `${to} ${group}`);
  });
}

/**
 * Returns the slot that a key leads to, once it has been scrolled into view.
 * @param {string} key
 * @param {HTMLElement} lane
 * @param {HTMLElement} slot
 * @param {Act} act
 */
function slotAfterKey(key, lane, slot, act) {
  const index = slotsOf(lane).indexOf(slot);
  switch (key) {
    case "ArrowLeft":
    case "ArrowRight": {
      const step = key === "ArrowLeft" ? -1 : 1;
      if (slotsOf(lane)[index + step]) return slotsOf(lane)[index + step];
      nudge(lane, step, act);
      return slotsOf(lane)[index];
    }
    case "ArrowUp":
    case "ArrowDown": {
      const slots = slotsOf((key === "ArrowUp" ? lane.previousElementSibling : lane.nextElementSibling) ?? lane);
      return slots[index] ?? slots.at(-1);
    }
    case "Home":
    case "End":
      act("reveal", `${lane.dataset.lane} ${key === "Home" ? 0 : lane.dataset.end}`);
      return slotsOf(lane).at(key === "Home" ? 0 : -1);
    default:
      return undefined;
  }
}
