// The parts of the view that need the browser: events, gestures, animation and focus.
import { guardDoubleClicks } from "./double-click.js";
import { forwardEvents } from "./events.js";
import { watchFiles } from "./files.js";
import { watchFlights } from "./flights.js";
import { watchFlowKeys } from "./flow-keys.js";
import { keepFocus } from "./focus.js";
import { watchLaneKeys } from "./lane-keys.js";
import { watchLaneScrolling } from "./lane-scroll.js";
import { watchMarkerDrags } from "./marker-drag.js";
import { growPrompt } from "./prompt-height.js";
import { keepInSight } from "./sight.js";
import { showWhatStepsChange, showWhatTheGuideSays } from "./step-sight.js";

/** @import {Send} from "../engine/bridge.js" */

/**
 * @param {ShadowRoot} root
 * @param {Send} send
 */
export function watchView(root, send) {
  guardDoubleClicks(root);
  forwardEvents(root, send);
  watchFiles(root, send);
  watchLaneScrolling(root, send);
  watchMarkerDrags(root, send);
  watchLaneKeys(root, send);
  watchFlowKeys(root);
  growPrompt(root);
  keepInSight(root);
  showWhatStepsChange(root);
  showWhatTheGuideSays(root);
  watchFlights(root);
  keepFocus(root);
}
