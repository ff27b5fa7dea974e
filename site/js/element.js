// <kafka-playground>: the loader's entry point. All that it shows is drawn by Go.
import { css, text } from "build:assets";
import { download, loadEngine } from "./engine.js";
import { listen } from "./events.js";
import { watchFlights } from "./flights.js";
import { keepFocus } from "./focus.js";
import { watchLanes } from "./lanes.js";
import { makeLink } from "./link.js";
import { MainPage } from "./page.js";

/** @import {Message, Result, Status, Widget} from "./engine.js" */

/** @type {CSSStyleSheet | undefined} */
let sheet;

class KafkaPlayground extends HTMLElement {
  static observedAttributes = ["paused", "lang"];

  /** @type {PromiseWithResolvers<void>} */
  #ready = Promise.withResolvers();
  #status = document.createElement("p");
  #started = false;
  /** @type {Widget | undefined} */
  #widget;
  /** @type {Error | undefined} */
  #failure;
  /** @type {Message[]} What the reader did before the engine arrived. */
  #early = [];
  /** @type {Map<string, PromiseWithResolvers<Result>>} */
  #calls = new Map();
  #callCount = 0;
  /** @type {MainPage | undefined} */
  #page;
  /** True while an attribute follows the model, rather than the other way round. */
  #mirroring = false;
  #rest = () => this.#widget?.setResting(!this.isConnected || document.hidden);

  /** Resolves once the playground takes input, or rejects with why it cannot. */
  get ready() {
    return this.#ready.promise;
  }

  get paused() {
    return this.hasAttribute("paused");
  }

  set paused(value) {
    this.toggleAttribute("paused", Boolean(value));
  }

  /**
   * Runs a script flat out, after any earlier ones, in one lasting shell.
   * @param {string} script
   * @returns {Promise<Result>}
   */
  async run(script) {
    if (typeof script !== "string") throw new TypeError("run takes a script as a string");
    if (this.#failure) throw this.#failure;
    const id = String(++this.#callCount);
    /** @type {PromiseWithResolvers<Result>} */
    const call = Promise.withResolvers();
    this.#calls.set(id, call);
    this.#send({ action: "run", arg: id, fields: { script } });
    return call.promise.finally(() => this.#calls.delete(id));
  }

  /**
   * The address of the main page in this state, once earlier calls of run have ended.
   * @returns {Promise<string>}
   */
  async link() {
    await Promise.allSettled([this.ready, ...[...this.#calls.values()].map((call) => call.promise)]);
    if (!this.#widget) throw this.#failure;
    return makeLink(this.#widget.text(false));
  }

  connectedCallback() {
    document.addEventListener("visibilitychange", this.#rest);
    this.#rest();
    if (this.#started) return;
    this.#started = true;
    this.ready.catch(() => {}); // the element shows a failure, whether or not anyone awaits it
    this.#start().catch((error) => this.#fail(error));
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#rest);
    this.#rest();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (this.#mirroring) return;
    this.#send(
      name === "paused"
        ? { action: "paused", arg: String(this.paused), fields: {} }
        : { action: "language", arg: "", fields: { language: this.#languages().join(" ") } },
    );
  }

  async #start() {
    const root = this.#prepareShadowRoot();
    this.#say("loading", "status");
    const src = this.getAttribute("src");
    const [mount, script] = await Promise.all([
      loadEngine(),
      src ? download(new URL(src, document.baseURI)).then((response) => response.text()) : "",
    ]);
    const widget = mount({
      root,
      script,
      seed: this.getAttribute("seed") ?? "",
      languages: this.#languages(),
      paused: this.paused,
      page: this.hasAttribute("page"),
      resolve: (id, result) => this.#calls.get(id)?.resolve(result),
      reject: (id, reason) => this.#calls.get(id)?.reject(new Error(reason)),
      fail: (reason) => this.#fail(new Error(reason)),
      report: (status) => this.#mirror(status),
      download: saveFile,
    });
    if (this.#failure) return;
    if (this.hasAttribute("page")) {
      this.#page = new MainPage(this, widget);
      await this.#page.open();
      if (this.#failure) return;
    }
    this.#status.remove();
    this.#widget = widget;
    this.#rest();
    for (const message of this.#early.splice(0)) this.#send(message);
    this.#namePageLanguage();
    this.#ready.resolve();
  }

  /** Returns the element that Go draws into, which our own pages have prerendered. */
  #prepareShadowRoot() {
    const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    listen(shadow, (message) => {
      this.#send(message);
      if (message.action === "language") this.#keepPageLanguage(message.fields.language);
    });
    watchLanes(shadow, (message) => this.#send(message));
    watchFlights(shadow);
    keepFocus(shadow);
    const prerendered = shadow.querySelector(".app");
    if (prerendered) return prerendered;
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];
    return shadow.appendChild(document.createElement("div"));
  }

  /** @param {Message} message */
  #send(message) {
    if (!this.#widget) this.#early.push(message);
    else if (!this.#page?.handle(message)) this.#widget.dispatch(message);
  }

  /** @param {Status} status */
  #mirror(status) {
    this.#mirroring = true;
    this.paused = status.paused;
    this.#mirroring = false;
    this.#page?.report(status);
  }

  #languages() {
    return [this.lang, new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  }

  /**
   * Puts the main page's language in its address, for a reload or a bookmark.
   * @param {string} language
   */
  #keepPageLanguage(language) {
    const url = new URL(location.href);
    url.searchParams.set("lang", language);
    history.replaceState(history.state, "", url);
    this.#namePageLanguage();
  }

  #namePageLanguage() {
    if (this.hasAttribute("page")) document.documentElement.lang = this.#language();
  }

  #language() {
    const languages = this.#languages().map((tag) => tag.toLowerCase().split("-")[0]);
    return languages.find((language) => Object.hasOwn(text, language)) ?? "en";
  }

  /**
   * @param {string} id a message of site/text
   * @param {"status" | "alert"} role
   */
  #say(id, role, detail = "") {
    this.#status.className = `boot ${id}`;
    this.#status.setAttribute("role", role);
    this.#status.textContent = text[this.#language()][id].replace("{0}", () => detail);
    this.shadowRoot?.append(this.#status);
  }

  /** @param {Error} error */
  #fail(error) {
    this.#failure = error;
    this.#page?.fail();
    this.#say("failed", "alert", error.message);
    this.#ready.reject(error);
    for (const call of this.#calls.values()) call.reject(error);
  }
}

/**
 * @param {string} name
 * @param {string} contents
 */
function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "text/x-shellscript" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

if (!customElements.get("kafka-playground")) customElements.define("kafka-playground", KafkaPlayground);
