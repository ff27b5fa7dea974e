// Small helpers for the document.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * Makes a constructed stylesheet. A strict content security policy allows these, while it forbids <style>.
 * @param {string} css
 */
export function sheetOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/**
 * Returns the nearest element that matches, from an event's target upwards. It sees into open shadow roots.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closestTo = (event, selector) => /** @type {Element} */ (event.composedPath()[0]).closest(selector);

/** Says how the reader came to this page, such as "navigate" or "reload". */
export const visitType = () =>
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type;

/** Resolves once the document is parsed. Until then, an element may hold only part of its script. */
export const parsed = () =>
  new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else resolve(undefined);
  });
