// Scrolls a lane sideways, by wheel or by touch. Go draws only the slots in view, so the browser cannot do it.
import { closestTo } from "../dom.js";
import { followDrag } from "./drag.js";
import { nudge } from "./lane.js";

/** @import {Send} from "../engine/bridge.js" */

const pxPerSlot = 60;

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function watchLaneScrolling(root, send) {
  /** Movement that has not yet added up to a whole slot. */
  let pendingPx = 0;

  /**
   * @param {HTMLElement} lane
   * @param {number} px
   */
  function scroll(lane, px) {
    pendingPx += px;
    const slots = Math.trunc(pendingPx / pxPerSlot);
    pendingPx -= slots * pxPerSlot;
    if (slots) send(nudge(lane, slots));
  }

  // Chromium does not hand the wheel to a listener on a shadow root.
  root.host.addEventListener("wheel", (e) => {
    const event = /** @type {WheelEvent} */ (e);
    const lane = closestTo(event, "[data-lane]");
    if (!lane || Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    event.preventDefault(); // A sideways swipe would go back in the browser's history.
    scroll(lane, event.deltaX);
  });

  root.addEventListener("pointerdown", (e) => {
    const event = /** @type {PointerEvent} */ (e);
    const lane = closestTo(event, "[data-lane]");
    if (!lane || event.button !== 0 || event.pointerType === "mouse" || closestTo(event, ".marker")) return;
    followDrag(event, lane, (_, stepPx) => scroll(lane, -stepPx));
  });
}
