// The browser's part in the Share panel: copying the link.
import { copyComingText } from "../clipboard.js";
import { message } from "../engine/message.js";

/** @import {Widget} from "../engine/bridge.js" */
/** @import {KafkaPlaygroundElement} from "../kafka-playground.js" */

/**
 * Makes a link and copies it, and tells Go how far that got.
 * @param {KafkaPlaygroundElement} element
 * @param {Widget} widget
 */
export async function share(element, widget) {
  const making = element.link();
  try {
    const [link, copied] = await Promise.all([making, copyComingText(making)]);
    widget.dispatch(message("shared", copied ? "share.copied" : "share.copy", { link }));
  } catch {
    widget.dispatch(message("shared", "share.large", { link: "" }));
  }
}
