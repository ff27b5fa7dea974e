// Dragging a commit's marker along one of the flow's lanes resets the group's offset.
import { closestTo } from "../dom.js";
import { message } from "../engine/message.js";
import { followDrag } from "./drag.js";

/** @import {Send} from "../engine/bridge.js" */

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function watchCommitDrags(root, send) {
  root.addEventListener("pointerdown", (e) => {
    const event = /** @type {PointerEvent} */ (e);
    const lane = closestTo(event, ".flow .lane");
    const marker = closestTo(event, ".commit[data-group]");
    if (lane && marker && event.button === 0) dragCommit(event, lane, marker.dataset, send);
  });
}

/**
 * Highlights the record under the pointer, and resets the group to it on release.
 * @param {PointerEvent} start
 * @param {HTMLElement} lane
 * @param {DOMStringMap} marker
 * @param {Send} send
 */
function dragCommit(start, lane, { group, arg: from }, send) {
  /** @type {HTMLElement | undefined} */
  let target;

  /** @param {number} x */
  function move(x) {
    const cells = /** @type {HTMLElement[]} */ ([...lane.querySelectorAll(".stored, .log-end")]);
    target?.removeAttribute("data-drop");
    target = cells.findLast((cell, i) => i === 0 || cell.getBoundingClientRect().left <= x);
    target?.setAttribute("data-drop", "");
  }

  /** @param {boolean} dropped */
  function end(dropped) {
    const to = target?.dataset.arg;
    target?.removeAttribute("data-drop");
    if (dropped && to && to !== from) send(message("rewind", `${to} ${group}`));
  }

  followDrag(start, lane, move, end);
}
