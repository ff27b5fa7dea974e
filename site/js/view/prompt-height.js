// Lets the prompt grow with its text, in browsers that lack field-sizing: Firefox before 152, and Safari before 26.2.

/** @param {ShadowRoot} root */
export function growPrompt(root) {
  if (CSS.supports("field-sizing:content")) return;
  const fit = () => {
    const prompt = /** @type {HTMLElement | null} */ (root.querySelector(".entry textarea"));
    if (!prompt) return;
    prompt.style.minHeight = "";
    prompt.style.minHeight = `${prompt.scrollHeight}px`;
  };
  // A key or a click may have Go put a text there, which is done by the next frame.
  for (const type of ["input", "keydown", "click"]) root.addEventListener(type, () => requestAnimationFrame(fit));
}
