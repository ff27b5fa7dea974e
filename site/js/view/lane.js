// What the gestures on a lane have in common. A lane shows one partition as a row of slots, one for each offset.
import { message } from "../engine/message.js";

/** @param {Element} lane */
export const slotsOf = (lane) => /** @type {HTMLElement[]} */ ([...lane.querySelectorAll("[data-offset]")]);

/**
 * Returns the message that scrolls a lane. A negative number of slots goes towards older records.
 * @param {HTMLElement} lane
 * @param {number} slots
 */
export const nudge = (lane, slots) => message("nudge", `${lane.dataset.lane} ${slots}`);
