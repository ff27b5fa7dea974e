// The one line that JavaScript draws in an element. It says what Go cannot: that it is loading, or has failed.
import { messages } from "build:text/loader";
import { create } from "../dom.js";
import { restartDownloads } from "../download.js";
import { languageOf } from "../language.js";
import { arrived } from "../site.js";

/** @import {Remedy} from "../download.js" */

/** The line's own style, for as long as the wasm has not brought the full stylesheet. */
export const statusLineCSS =
  ".boot{font:13px/1.6 system-ui;overflow-wrap:anywhere}@media print{.loading{display:none}}";

const progressMs = 250;
/** After this long with no progress, the reader may start the download again. It goes on meanwhile. */
const stallMs = 10_000;

export class StatusLine {
  #line = create("p");
  #kept = create("span");
  #element;
  #view;
  /** The interval that follows the download. */
  #timer = 0;

  /**
   * @param {HTMLElement} element The line is in this element's language.
   * @param {Element} view The line appears after it.
   */
  constructor(element, view) {
    this.#element = element;
    this.#view = view;
  }

  showLoading() {
    // A screen reader would read each new figure aloud. It can ask the bar instead.
    const percent = create("b", { ariaHidden: "true" });
    const bar = create("progress", { ariaLabel: this.#text("loading") });
    const retry = this.#button("retry", () => {
      restartDownloads();
      this.showLoading();
    });
    const stalled = create("span");
    stalled.append(this.#text("stalled"), " ", retry);
    if (this.#kept.textContent) this.showKept(); // The language may have changed.
    this.#show("loading", "status", "", [bar, percent, this.#kept]);

    let stillMs = 0;
    this.#timer = setInterval(() => {
      if (arrived < 0) return;
      stillMs = arrived === bar.value ? stillMs + progressMs : 0;
      bar.value = arrived;
      percent.textContent = `${Math.floor(100 * arrived)}%`;
      if (stillMs === 0) stalled.remove();
      if (stillMs === stallMs) this.#line.append(stalled);
    }, progressMs);
  }

  /** Tells a reader who has pressed something during the download that it is not lost. */
  showKept() {
    this.#kept.textContent = this.#text("kept");
  }

  /**
   * @param {Error} error Its cause may be a Remedy.
   * @param {() => void} [retry]
   */
  showFailure(error, retry) {
    const remedy = /** @type {Remedy | undefined} */ (error.cause);
    if (remedy === "offline") {
      // The message of such an error is the wasm's address.
      const { href } = new URL(`offline.html${location.hash}`, error.message);
      this.#show("offline", "alert", "", [create("a", { href, textContent: "offline.html" })]);
      return;
    }
    const action = remedy === "retry" ? retry : () => location.reload();
    this.#show("failed", "alert", error.message, remedy && action ? [this.#button(remedy, action)] : []);
  }

  /**
   * @param {Error} error Why a language could not be fetched.
   * @param {() => void} retry
   */
  showUntranslated(error, retry) {
    const controls = [this.#button("retry", retry), this.#button("close", () => this.hide())];
    this.#show("untranslated", "alert", error.message, controls);
  }

  /** @param {string} link */
  showLinkToCopy(link) {
    const field = create("input", { value: link, ariaLabel: this.#text("copy") });
    this.#show("copy", "status", "", [field, this.#button("close", () => this.hide())]);
    field.focus();
    field.select();
  }

  /** @param {Node} node */
  putBelow(node) {
    this.#line.after(node);
  }

  hide() {
    clearInterval(this.#timer);
    this.#line.remove();
  }

  /**
   * @param {string} id A message of site/text.
   * @param {"status" | "alert"} role
   * @param {string} detail It replaces the {0} in the message.
   * @param {Element[]} controls
   */
  #show(id, role, detail = "", controls = []) {
    clearInterval(this.#timer);
    this.#line.className = `boot ${id}`;
    this.#line.role = role;
    this.#line.lang = languageOf(this.#element);
    this.#line.replaceChildren(this.#text(id).replace("{0}", () => detail), " ", ...controls);
    this.#view.after(this.#line);
  }

  /**
   * @param {string} id A message of site/text.
   * @param {() => void} onclick
   */
  #button(id, onclick) {
    return create("button", { textContent: this.#text(id), onclick });
  }

  /** @param {string} id A message of site/text. */
  #text(id) {
    return messages[languageOf(this.#element)][id];
  }
}
