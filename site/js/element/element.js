// The public face of <kafka-playground>. kafka-playground.d.ts describes it, and lifecycle.js does the work.
import { Lifecycle } from "./lifecycle.js";

/** @import {KafkaPlaygroundElement} from "../kafka-playground.js" */

/** @implements {KafkaPlaygroundElement} */
export class KafkaPlayground extends HTMLElement {
  static observedAttributes = ["paused", "lang", "view"];

  /** @type {Lifecycle} */
  #lifecycle = new Lifecycle(this);

  get ready() {
    return this.#lifecycle.demand();
  }

  get paused() {
    return this.hasAttribute("paused");
  }

  set paused(value) {
    this.toggleAttribute("paused", Boolean(value));
  }

  /** @param {string} script */
  async run(script) {
    if (typeof script !== "string") throw new TypeError("run takes a script as a string");
    return this.#lifecycle.run(script);
  }

  link() {
    return this.#lifecycle.link();
  }

  connectedCallback() {
    this.#lifecycle.connect();
  }

  disconnectedCallback() {
    this.#lifecycle.disconnect();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "lang") this.#lifecycle.refresh();
    if (name === "view") this.#lifecycle.followView();
    if (name === "paused") this.#lifecycle.followPaused();
  }
}
