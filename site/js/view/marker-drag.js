// Dragging a group's marker along a lane resets the group's offset, in the stored view and in the flow.
import { closestTo } from "../dom.js";
import { message } from "../engine/message.js";
import { followDrag } from "./drag.js";
import { nudge, slotsOf } from "./lane.js";

/** @import {Send} from "../engine/bridge.js" */

/** While the pointer is beyond either end of the lane, the lane scrolls by a slot this often. */
const edgeScrollMs = 150;

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function watchMarkerDrags(root, send) {
  root.addEventListener("pointerdown", (e) => {
    const event = /** @type {PointerEvent} */ (e);
    const lane = closestTo(event, "[data-lane], .flow .lane");
    const marker = closestTo(event, "[data-lane] .marker, .flow .commit[data-group]");
    if (lane && marker && event.button === 0) dragMarker(event, lane, marker, send);
  });
}

/**
 * Highlights the slot under the pointer, and rewinds the group to it on release.
 * @param {PointerEvent} start
 * @param {HTMLElement} lane
 * @param {HTMLElement} marker
 * @param {Send} send
 */
function dragMarker(start, lane, marker, send) {
  const { group } = marker.dataset;
  // The flow's lanes do not scroll, and their markers stay in place during a drag.
  const isFlow = !lane.dataset.lane;
  const slotsNow = () =>
    isFlow ? /** @type {HTMLElement[]} */ ([...lane.querySelectorAll(".stored, .log-end")]) : slotsOf(lane);
  /** @param {number} x */
  const slotAt = (x) => slotsNow().findLast((slot, i) => i === 0 || slot.getBoundingClientRect().left <= x);
  const from = marker.dataset.arg ?? slotAt(start.clientX)?.dataset.arg;
  /** @type {HTMLElement | undefined} */
  let target;
  let pointerX = start.clientX;

  /** @param {HTMLElement | undefined} slot */
  function aimAt(slot) {
    target?.removeAttribute("data-drop");
    target = slot;
    target?.setAttribute("data-drop", "");
    if (isFlow) return;
    const markerLeft = marker.parentElement?.offsetLeft ?? 0;
    marker.style.translate = slot ? `${slot.offsetLeft - markerLeft}px` : "";
  }

  function scrollAtEdges() {
    if (isFlow || !target || !lane.isConnected) return;
    const slots = slotsOf(lane);
    if (pointerX < slots[0].getBoundingClientRect().left) send(nudge(lane, -1));
    else if (pointerX > slots[slots.length - 1].getBoundingClientRect().right) send(nudge(lane, 1));
    aimAt(slotAt(pointerX));
  }

  /** @param {number} x */
  function move(x) {
    pointerX = x;
    aimAt(slotAt(x));
  }

  /** @param {boolean} dropped */
  function end(dropped) {
    const to = target?.dataset.arg;
    clearInterval(edgeScroll);
    aimAt(undefined);
    if (dropped && to && to !== from) send(message("rewind", `${to} ${group}`));
  }

  const edgeScroll = setInterval(scrollAtEdges, edgeScrollMs);
  followDrag(start, lane, move, end);
}
