// Moves the focus among the cells of the flow's lanes, or of the brokers' replicas, with the arrow keys, Home and End.
import { closestTo } from "../dom.js";

const laneSelector = ".flow .lane, .replica";
const cellSelector = ".cell, button.copy";

/** @param {Element | undefined} lane */
const cellsOf = (lane) => /** @type {HTMLElement[]} */ ([...(lane?.querySelectorAll(cellSelector) ?? [])]);

/** @param {ShadowRoot} root */
export function watchFlowKeys(root) {
  root.addEventListener("keydown", (e) => {
    const event = /** @type {KeyboardEvent} */ (e);
    const lane = closestTo(event, laneSelector);
    const cell = closestTo(event, cellSelector);
    if (!lane || !cell || event.altKey || event.ctrlKey || event.metaKey) return;
    const cells = cellsOf(lane);
    const index = cells.indexOf(cell);
    const lanes = [...root.querySelectorAll(laneSelector)].filter((each) => each.querySelector(cellSelector));
    /** @param {HTMLElement[]} others */
    const level = (others) => others[index] ?? others.at(-1);
    /** @type {Record<string, HTMLElement | undefined>} */
    const targets = {
      ArrowLeft: cells[index - 1],
      ArrowRight: cells[index + 1],
      ArrowUp: level(cellsOf(lanes[lanes.indexOf(lane) - 1])),
      ArrowDown: level(cellsOf(lanes[lanes.indexOf(lane) + 1])),
      Home: cells[0],
      End: cells.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    targets[event.key]?.focus();
  });
}
