// In presentation mode, scales the picture so that all of it is on the screen.

/** The flow needs this width for its three columns. */
const flowWidthPx = 890;
const smallest = 0.3;
const largest = 1.4;
const step = 0.02;

/** @param {ShadowRoot} root */
export function fitPresentation(root) {
  /** @type {Element[]} The picture and its parts, while presenting. */
  let watched = [];
  // Scaling resizes what is watched, which an observer's own callback must not do.
  const resizes = new ResizeObserver(() => requestAnimationFrame(() => fit(watched[0])));
  new MutationObserver(() => {
    const app = root.querySelector(".app"); // This runs for every frame, so it searches no further unless it must.
    const parts = app?.matches(".presenting") ? [...app.querySelectorAll(".picture, .picture > *, .stage")] : [];
    if (parts.length === watched.length && parts.every((part, i) => part === watched[i])) return;
    watched = parts;
    resizes.disconnect();
    for (const part of parts) resizes.observe(part);
  }).observe(root, { childList: true, subtree: true });
}

/**
 * Tries scales from the largest down, because a picture's height depends on how its lines wrap.
 * @param {Element | undefined} picture
 */
function fit(picture) {
  if (!(picture instanceof HTMLElement) || !picture.parentElement) return;
  const toWidth = picture.parentElement.clientWidth / flowWidthPx;
  let scale = Math.min(largest, picture.querySelector(".flow") ? toWidth : Math.max(toWidth, 1));
  do {
    picture.style.setProperty("--fit", scale.toFixed(2));
    scale -= step;
  } while (picture.scrollHeight > picture.clientHeight && scale >= smallest);
}
