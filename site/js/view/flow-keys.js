// Moves the focus among the cells of the flow's lanes with the arrow keys, Home and End.
import { closestTo } from "../dom.js";

/** @param {Element | null} lane */
const cellsOf = (lane) => /** @type {HTMLElement[]} */ ([...(lane?.querySelectorAll(".cell") ?? [])]);

/** @param {ShadowRoot} root */
export function watchFlowKeys(root) {
  root.addEventListener("keydown", (e) => {
    const event = /** @type {KeyboardEvent} */ (e);
    const lane = closestTo(event, ".flow .lane");
    const cell = closestTo(event, ".cell");
    if (!lane || !cell || event.altKey || event.ctrlKey || event.metaKey) return;
    const cells = cellsOf(lane);
    const index = cells.indexOf(cell);
    /** @param {HTMLElement[]} others */
    const level = (others) => others[index] ?? others.at(-1);
    /** @type {Record<string, HTMLElement | undefined>} */
    const targets = {
      ArrowLeft: cells[index - 1],
      ArrowRight: cells[index + 1],
      ArrowUp: level(cellsOf(lane.previousElementSibling)),
      ArrowDown: level(cellsOf(lane.nextElementSibling)),
      Home: cells[0],
      End: cells.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    targets[event.key]?.focus();
  });
}
