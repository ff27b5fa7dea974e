// Makes a widget dark on a dark page. Some themes set no color-scheme to inherit, and only their bright text tells.
import { create, sheetOf } from "../dom.js";

/** Text that is lighter than this, on a scale from 0 to 1, means a dark page. */
const brightText = 0.65;

/**
 * An invisible probe inherits the page's text colour. Its transition reports each change, whatever the cause.
 * @param {ShadowRoot} root
 * @returns {() => void} Checks again. No transition runs while the element is hidden or being moved.
 */
export function followHostTheme(root) {
  const dark = sheetOf("");
  const probe = create("i");
  const check = () => {
    // The outline's colour is in Oklab, whose first number is the lightness.
    const lightness = /[\d.]+/.exec(getComputedStyle(probe).outlineColor)?.[0];
    dark.replaceSync(Number(lightness) > brightText ? ":host(:not([theme],[page])){color-scheme:dark}" : "");
  };
  probe.style.cssText =
    "position:absolute;transition:color 1ms;outline-color:color-mix(in oklab,currentcolor,currentcolor)";
  probe.ontransitionend = check;
  root.append(probe);
  root.adoptedStyleSheets.push(dark);
  return check;
}
