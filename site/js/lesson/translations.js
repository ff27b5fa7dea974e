// Leads the reader to a course page in their language.
import { languageOf } from "../language.js";

/** A part that shows less than this at the top of the window counts as read. */
const readMarginPx = 100;

const translations = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(".languages a")]);

/**
 * The page that only lists the languages always goes on to the reader's. Any other stays, unless its address
 * asks for another language.
 */
export function followLanguage() {
  const wanted = translations.find(({ hreflang }) => hreflang === languageOf(document.body));
  if (!wanted) return;
  const onlyListsLanguages = !document.querySelector("main")?.dataset.exercises;
  const asksForLanguage = new URLSearchParams(location.search).has("lang");
  if (onlyListsLanguages || (asksForLanguage && wanted.hreflang !== document.documentElement.lang)) {
    location.replace(wanted.href + location.hash);
  }
}

/** Points the links to other languages at the part in view. The parts have the same ids in every language. */
export function keepPlaceInTranslations() {
  function notePlace() {
    const parts = [...document.querySelectorAll("main > [id]")];
    const inView = parts.find((part) => part.getBoundingClientRect().bottom > readMarginPx);
    for (const link of translations) link.hash = scrollY > 0 && inView ? inView.id : "";
  }
  addEventListener("scroll", notePlace, { passive: true });
}
