// What any element does with a link to its history. The main page's Share button is in page/share.js.
import { copyComingText, copyText } from "../clipboard.js";
import { message } from "../engine/message.js";
import { languageOf } from "../language.js";

/** @import {KafkaPlaygroundElement} from "../kafka-playground.js" */
/** @import {StatusLine} from "./status-line.js" */

/**
 * Opens the element's history on the main page, in a new tab. If the browser refuses, it offers the link to copy.
 * @param {KafkaPlaygroundElement} element
 * @param {Promise<string>} making The link.
 * @param {StatusLine} statusLine
 */
export async function openInPlayground(element, making, statusLine) {
  // Safari opens a tab only within the click, so the tab comes first and gets its address later.
  const tab = window.open();
  try {
    const link = new URL(await making);
    link.search = `lang=${languageOf(element)}`;
    if (tab) {
      tab.location.replace(link);
      tab.opener = null;
    } else {
      statusLine.showLinkToCopy(link.href);
    }
  } catch (error) {
    tab?.close();
    statusLine.showFailure(new Error(/** @type {Error} */ (error).message));
  }
}

/**
 * Makes the link for an exercise's Hand in button and copies it, and returns the message that gives it to Go.
 * @param {KafkaPlaygroundElement} element
 */
export async function handIn(element) {
  const making = element.link();
  try {
    const [link, copied] = await Promise.all([making, copyComingText(making)]);
    return message("handed-in", String(copied), { link });
  } catch {
    return message("handed-in", "", { link: "" });
  }
}

/**
 * Makes the link that reproduces a panic, and returns the message that gives it to Go.
 * @param {KafkaPlaygroundElement} element
 */
export async function linkToFault(element) {
  try {
    return message("shared", "", { link: await element.link() });
  } catch {
    return message("shared", "share.large", { link: "" });
  }
}

/**
 * Copies the link in a field of the view, and returns the message that tells Go how it went.
 * @param {Element} view
 * @param {string} name
 */
export async function copyLinkField(view, name) {
  const field = /** @type {HTMLInputElement} */ (view.querySelector(`[name="${name}"]`));
  const copied = await copyText(field.value, field);
  return message("shared", copied ? "share.copied" : "share.copy", { link: field.value });
}
