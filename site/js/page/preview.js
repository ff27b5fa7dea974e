// Lets Next, Back, Reset and the choice of language show the lab's prerendered steps until the engine arrives.
import { create } from "../dom.js";
import { download } from "../download.js";
import { listSlots } from "../saved-work/slots.js";
import { morph } from "./morph.js";
import { rememberLanguage } from "./preferences.js";

/** @import {Message} from "../engine/bridge.js" */

export class Preview {
  /** How many steps the reader has taken. The engine is to take as many. */
  steps = 0;
  #view;
  /** @type {Node[]} The picture after each number of steps, as far as they have arrived. */
  #pictures;
  #pickLanguage;
  /** What follows the language in the name of a file of all the pictures. */
  #fileEnding;
  /** The file that has last been asked for, or "". */
  #asked = "";
  #hasEnded = false;

  /**
   * Returns nothing if the page has no such steps, or is about to open a link or saved work in place of the lab.
   * @param {Element} view
   * @param {() => string} pickLanguage
   */
  static start(view, pickLanguage) {
    const steps = /** @type {HTMLTemplateElement | null} */ (document.querySelector("template#steps"));
    return steps && !location.hash && listSlots().length === 0 ? new Preview(view, steps, pickLanguage) : undefined;
  }

  /**
   * @param {Element} view
   * @param {HTMLTemplateElement} steps It holds the first step in English.
   * @param {() => string} pickLanguage
   */
  constructor(view, steps, pickLanguage) {
    this.#pickLanguage = pickLanguage;
    this.#view = view;
    this.#pictures = [view.cloneNode(true), ...steps.content.children];
    const { fewest, most, hash } = steps.dataset;
    const units = Math.min(Math.max(unitsIn(view), Number(fewest)), Number(most));
    this.#fileEnding = `${units}.${hash}.html`;
    if (pickLanguage() !== "en") this.#fetchAll();
  }

  /**
   * @param {Message} pressed
   * @returns {boolean} Whether it has been dealt with.
   */
  take({ action, fields }) {
    if (this.#hasEnded) return false;
    // A press that outruns the download is shown when that ends.
    if (action === "next") this.steps++;
    else if (action === "back") this.steps = Math.max(this.steps - 1, 0);
    else if (action === "reset") this.steps = 0;
    else if (action === "language") rememberLanguage(fields.language, this.#pickLanguage);
    else return false;
    this.#show();
    this.#fetchAll();
    return true;
  }

  /** Leaves the view to the engine. */
  end() {
    this.#hasEnded = true;
  }

  #show() {
    if (this.#hasEnded) return;
    morph(this.#view, this.#pictures[Math.min(this.steps, this.#pictures.length - 1)]);
    this.#view.dispatchEvent(new Event("step-previewed", { bubbles: true }));
  }

  async #fetchAll() {
    const file = `steps.${this.#pickLanguage()}.${this.#fileEnding}`;
    if (file === this.#asked) return;
    this.#asked = file;
    const innerHTML = await download(file, (response) => response.text()).catch(() => "");
    if (file !== this.#asked) return; // The reader has chosen another language.
    if (!innerHTML) {
      this.#asked = ""; // The next press asks again, and the engine takes the steps in any case.
      return;
    }
    this.#pictures = [...create("template", { innerHTML }).content.children];
    this.steps = Math.min(this.steps, this.#pictures.length - 1);
    this.#show();
  }
}

/**
 * Measures a lane as the engine will.
 * @param {Element} view
 */
function unitsIn(view) {
  const lane = view.querySelector("[data-slots]") ?? view;
  return Math.floor(lane.clientWidth / parseInt(getComputedStyle(lane).getPropertyValue("--slot"), 10)) || 0;
}
