// The reader's choices of theme and language on the main page.
import { read, write } from "../storage.js";

export const storedTheme = () => read("theme");

/**
 * Shows a theme, and stores it for the next visit and the site's other pages.
 * @param {HTMLElement} element
 * @param {string} theme "system", "light" or "dark".
 */
export function applyTheme(element, theme) {
  write("theme", theme);
  if (theme === "system") element.removeAttribute("theme");
  else element.setAttribute("theme", theme);
}

/**
 * Puts a language that the reader chose into the address, for a reload or a bookmark.
 * @param {string} language
 * @param {() => string} pickLanguage
 */
export function rememberLanguage(language, pickLanguage) {
  // Go also reports a change that came from the page, such as a new lang attribute. That is not the reader's choice.
  if (language === pickLanguage()) return;
  const url = new URL(location.href);
  url.searchParams.set("lang", language);
  history.replaceState(history.state, "", url);
  document.documentElement.lang = pickLanguage();
}
