// A widget grows as it starts, which is when the reader comes near. So End, or a link to a heading, would stop short.
// This keeps the reader at the place that they asked for, until they or the page go anywhere else.
import { visitType } from "../dom.js";

/** A smooth scroll that a jump cuts short can still move the page a frame or two later. */
const framesHeld = 4;

/** @type {KeyboardEvent | string | undefined} The press of End, or the fragment of a link. */
let asked;
/** @type {number | undefined} How far that place was from the viewport's edge, once the reader had reached it. */
let reachedAt;
let leavingTimer = 0;

/** @type {ResizeObserver | undefined} Observes each element's size, on a page that has widgets. */
export let growth;

export function watchLanding() {
  growth = new ResizeObserver(() => land(framesHeld));
  const options = { capture: true, passive: true };
  addEventListener("wheel", () => ask(), options);
  addEventListener("pointerdown", () => ask(), options);
  addEventListener("keydown", (event) => ask(goesToEnd(event) ? event : undefined), options);
  addEventListener("click", (event) => ask(targetOf(event).closest("a")?.hash), options);
  addEventListener("hashchange", () => ask(location.hash));
  addEventListener("scrollend", noticeLeaving, options);
  // After a reload or Back, the browser returns to where the reader was, whatever the fragment.
  if (visitType() === "navigate") ask(location.hash);
}

/** @param {KeyboardEvent | string} [place] */
function ask(place) {
  clearTimeout(leavingTimer);
  asked = place;
  reachedAt = undefined;
}

/** @param {Event} event */
const targetOf = (event) => /** @type {Element} */ (event.composedPath()[0]);

/** @param {KeyboardEvent} event */
const goesToEnd = (event) =>
  (event.key === "End" || (event.key === "ArrowDown" && event.metaKey)) &&
  !targetOf(event).matches(":read-write,input,select,textarea");

/** Returns the heading that was asked for, or the root for the page's end, or else nothing. */
function destination() {
  if (typeof asked === "object") return asked.defaultPrevented ? null : document.documentElement;
  if (asked !== location.hash) return null;
  try {
    return document.getElementById(decodeURIComponent(asked.slice(1))) ?? document.querySelector(":target");
  } catch {
    return null; // The fragment has a stray %.
  }
}

/** @param {Element} place */
const distanceTo = (place) =>
  asked === location.hash ? place.getBoundingClientRect().top : place.scrollHeight - scrollY - innerHeight;

/** @param {number} frames For how many more frames it does so again. */
function land(frames) {
  const place = destination();
  if (!place) return;
  clearTimeout(leavingTimer);
  if (asked === location.hash) showHeading(place);
  else scrollTo({ top: place.scrollHeight, behavior: "instant" });
  reachedAt = distanceTo(place);
  if (frames > 0) requestAnimationFrame(() => land(frames - 1));
}

/** @param {Element} heading */
function showHeading(heading) {
  heading.scrollIntoView({ behavior: "instant" });
  // Some themes keep their fixed bar off a heading with a script, and not with scroll-margin.
  const { left, top } = heading.getBoundingClientRect();
  const covers = document.elementsFromPoint(left, top + 1);
  const bar = covers.find((cover) => !cover.contains(heading) && getComputedStyle(cover).position === "fixed");
  if (bar) scrollBy({ top: top - bar.getBoundingClientRect().bottom, behavior: "instant" });
}

/** A scrollbar, a search, a screen reader and a script all scroll with no key or click. */
function noticeLeaving() {
  const place = destination();
  if (!place) return;
  const distance = distanceTo(place);
  const hasLeft = Math.abs(distance - (reachedAt ?? 0)) > (reachedAt === undefined ? innerHeight : 1);
  // A widget may have moved it instead. If so, land is called before this timer, and cancels it.
  clearTimeout(leavingTimer);
  if (hasLeft) leavingTimer = setTimeout(ask);
  else reachedAt = distance;
}
