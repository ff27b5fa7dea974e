// What a widget takes from the page around it: the language, and light or dark.
import { messages } from "build:text/loader";
import { create, sheetOf } from "./dom.js";

/**
 * The language tags that apply to an element, best first. The site's own pages name their language themselves, and so cannot follow it.
 * @param {HTMLElement} element
 */
export function languagesOf(element) {
  const around = element.matches("[page],body") ? "" : languageAround(element);
  return [element.lang, new URLSearchParams(location.search).get("lang") ?? "", around, ...navigator.languages];
}

/**
 * @param {Element | undefined} element
 * @returns {string}
 */
const languageAround = (element) =>
  element ? (element.closest("[lang]")?.getAttribute("lang") ?? languageAround(/** @type {ShadowRoot} */ (element.getRootNode()).host)) : "";

/** @param {HTMLElement} element */
export const languageOf = (element) =>
  languagesOf(element)
    .map((tag) => tag.toLowerCase().split(/[-_]/)[0])
    .find((language) => Object.hasOwn(messages, language)) ?? "en";

/**
 * Some themes go dark without a color-scheme to inherit, and only their bright text tells.
 * A probe's transition reports each change of that colour, whatever its cause.
 * @param {ShadowRoot} root
 * @returns {() => void} looks again, as is due after the element was hidden or moved
 */
export function followBrightText(root) {
  const dark = sheetOf("");
  const probe = create("i");
  const look = () => {
    // The probe's colour is given as its lightness, from 0 to 1.
    const lightness = /[\d.]+/.exec(getComputedStyle(probe).outlineColor)?.[0];
    dark.replaceSync(Number(lightness) > 0.65 ? ":host(:not([theme],[page])){color-scheme:dark}" : "");
  };
  probe.style.cssText = "position:absolute;transition:color 1ms;outline-color:oklab(from currentcolor l 0 0)";
  probe.ontransitionend = look;
  root.append(probe);
  root.adoptedStyleSheets.push(dark);
  return look;
}
