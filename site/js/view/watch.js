// The parts of the view that need the browser: events, gestures, animation and focus.
import { forwardEvents } from "./events.js";
import { watchFlights } from "./flights.js";
import { watchFlowKeys } from "./flow-keys.js";
import { keepFocus } from "./focus.js";
import { watchLaneKeys } from "./lane-keys.js";
import { watchLaneScrolling } from "./lane-scroll.js";
import { watchMarkerDrags } from "./marker-drag.js";
import { keepInSight } from "./sight.js";

/** @import {Send} from "../engine/bridge.js" */

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function watchView(root, send) {
  forwardEvents(root, send);
  watchLaneScrolling(root, send);
  watchMarkerDrags(root, send);
  watchLaneKeys(root, send);
  watchFlowKeys(root);
  keepInSight(root);
  watchFlights(root);
  keepFocus(root);
}
