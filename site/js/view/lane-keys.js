// Moves the focus among the lanes' slots with the arrow keys, Home and End.
import { closestTo } from "../dom.js";
import { message } from "../engine/message.js";
import { nudge, slotsOf } from "./lane.js";

/** @import {Send} from "../engine/bridge.js" */

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function watchLaneKeys(root, send) {
  root.addEventListener("keydown", (e) => {
    const event = /** @type {KeyboardEvent} */ (e);
    const lane = closestTo(event, "[data-lane]");
    const slot = closestTo(event, "[data-offset]");
    if (!lane || !slot || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = revealSlot(event.key, lane, slot, send);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}

/**
 * Scrolls to the slot that a key leads to, and returns it. Go has redrawn the lane by the time that send returns.
 * @param {string} key
 * @param {HTMLElement} lane
 * @param {HTMLElement} slot The slot that has the focus.
 * @param {Send} send
 */
function revealSlot(key, lane, slot, send) {
  const index = slotsOf(lane).indexOf(slot);
  switch (key) {
    case "ArrowLeft":
    case "ArrowRight": {
      const step = key === "ArrowLeft" ? -1 : 1;
      const neighbour = slotsOf(lane)[index + step];
      if (neighbour) return neighbour;
      send(nudge(lane, step));
      return slotsOf(lane)[index];
    }
    case "ArrowUp":
    case "ArrowDown": {
      const nextLane = key === "ArrowUp" ? lane.previousElementSibling : lane.nextElementSibling;
      const slots = slotsOf(nextLane ?? lane);
      return slots[index] ?? slots.at(-1);
    }
    case "Home":
    case "End":
      send(message("reveal", `${lane.dataset.lane} ${key === "Home" ? 0 : lane.dataset.end}`));
      return slotsOf(lane).at(key === "Home" ? 0 : -1);
    default:
      return undefined;
  }
}
