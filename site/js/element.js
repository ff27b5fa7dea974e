// <kafka-playground>: when it starts, rests and lets go. All that it shows once it runs is drawn by Go.
import { messages } from "build:text/loader";
import { blocks, codeOf } from "./blocks.js";
import { create, parsed, sheetOf } from "./dom.js";
import { download, loadEngine, site } from "./engine.js";
import { listen } from "./events.js";
import { watchFlights } from "./flights.js";
import { keepFocus } from "./focus.js";
import { followBrightText, languageOf, languagesOf } from "./host.js";
import { watchLanes } from "./lanes.js";
import { makeLink } from "./link.js";

/** @import {Message, Remedy, Result, Status, Widget} from "./engine.js" */
/** @import {MainPage} from "./page.js" */
/** @import {KafkaPlaygroundElement} from "./kafka-playground.js" */

/** Enough style for the loader's own line, until the wasm brings the rest. */
const bootCSS = ":host(:not([hidden])){display:block}.boot{font:13px/1.6 system-ui;overflow-wrap:anywhere}@media print{.loading{display:none}}";

/** @type {Set<KafkaPlayground>} */
const connected = new Set();

/** @type {(element: KafkaPlayground) => void} */
let refresh;

/** Tells the elements of changes to the page, with one listener for all. */
export function watchPage() {
  const refreshAll = () => connected.forEach(refresh);
  document.addEventListener("visibilitychange", refreshAll);
  // Paper would otherwise get the scripts, answers and all, of those never scrolled to. Asking for ready starts them.
  addEventListener("beforeprint", () => connected.forEach((element) => element.ready));
  new MutationObserver(refreshAll).observe(document, { subtree: true, attributeFilter: ["lang"] });
}

/** @implements {KafkaPlaygroundElement} */
export class KafkaPlayground extends HTMLElement {
  static observedAttributes = ["paused", "lang", "view"];

  static {
    refresh = (element) => element.#refresh();
  }

  #ready = quietPromise();
  #status = create("p");
  /** Shows the script, while there is no picture or after a failure. */
  #slot = create("slot");
  /** @type {Element | undefined} What Go draws into. */
  #root;
  /** @type {(() => void) | undefined} */
  #followTheme;
  #nearness = new IntersectionObserver(
    (entries) => {
      for (const entry of entries) this.#near = entry.isIntersecting;
      this.#refresh();
    },
    /** @type {IntersectionObserverInit} */ ({ rootMargin: "300px", scrollMargin: "300px" }),
  );
  #near = false;
  /** True once someone waits for ready. */
  #awaited = false;
  /** @type {Promise<void> | undefined} Set from the start until the widget is let go. */
  #starting;
  /** @type {Promise<string> | undefined} */
  #script;
  /** @type {Widget | undefined} */
  #widget;
  /** The work of a widget that has been let go, in its stored form. */
  #history = "";
  #opening = false;
  /** The languages that the widget last heard of. */
  #languages = "";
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

  get ready() {
    this.#awaited = true;
    this.#refresh();
    return this.#ready.promise;
  }

  get paused() {
    return this.hasAttribute("paused");
  }

  set paused(value) {
    this.toggleAttribute("paused", Boolean(value));
  }

  /**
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
    this.#refresh();
    return call.promise.finally(() => {
      this.#calls.delete(id);
      this.#refresh();
    });
  }

  async link() {
    await Promise.allSettled([this.#start(), ...[...this.#calls.values()].map((call) => call.promise)]);
    const work = this.#widget?.text(false) || this.#history;
    if (!work) throw this.#failure;
    return makeLink(work, site.playgroundURL());
  }

  connectedCallback() {
    connected.add(this);
    this.#prepare();
    this.#nearness.observe(this);
    this.#refresh();
  }

  disconnectedCallback() {
    connected.delete(this);
    this.#nearness.disconnect();
    this.#near = false;
    this.#refresh();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "lang") this.#refresh();
    else if (name === "view") this.#widget?.dispatch({ action: name, arg: this.getAttribute(name) ?? "", fields: {} });
    else if (!this.#mirroring && this.#starting) this.#send({ action: "paused", arg: String(this.paused), fields: {} });
  }

  /** True if the element is the whole of one of the site's own pages. */
  get #ownsPage() {
    return this.matches("[page],[fill]");
  }

  /** Starts, rests, wakes or lets go, as the element's place and its callers require. */
  #refresh() {
    const needed = this.#calls.size > 0 || (this.isConnected && (this.#near || this.#ownsPage));
    if (needed || (this.isConnected && this.#awaited)) this.#start();
    const widget = this.#widget;
    if (!widget) return;
    widget.setResting(!needed || document.hidden);
    if (!this.isConnected) {
      setTimeout(() => this.#letGo()); // an element that is only being moved is back by then
      return;
    }
    this.#followTheme?.();
    const language = languagesOf(this).join(" ");
    if (language !== this.#languages) widget.dispatch({ action: "language", arg: "", fields: { language: (this.#languages = language) } });
  }

  #letGo() {
    const widget = this.#widget;
    if (!widget || this.isConnected || this.#calls.size > 0) return;
    if (!this.#opening) this.#history = widget.text(true);
    this.#widget = this.#starting = undefined;
    widget.close();
  }

  /** Makes the shadow root, or takes over one that our own pages have prerendered. */
  #prepare() {
    if (this.#root) return this.#root;
    const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    /** @param {Message} message */
    const send = (message) => this.#send(message);
    listen(shadow, send);
    watchLanes(shadow, send);
    watchFlights(shadow);
    keepFocus(shadow);
    const prerendered = shadow.querySelector(".app");
    this.#root = prerendered ?? create("div");
    if (!prerendered) {
      shadow.adoptedStyleSheets = [sheetOf(bootCSS)];
      shadow.append(this.#root, this.#slot);
    }
    return this.#root;
  }

  #start() {
    if (this.#failure) return undefined;
    return (this.#starting ??= this.#mount().catch((error) => this.#fail(error)));
  }

  async #mount() {
    await parsed();
    const root = this.#prepare();
    const shadow = /** @type {ShadowRoot} */ (this.shadowRoot);
    const page = this.hasAttribute("page");
    if (!this.#history) this.#say("loading", "status");
    const engine = loadEngine();
    const rest = Promise.all([this.#readScript(), this.#readNamed(), page && site.loadPage()]);
    rest.catch(() => {}); // after a deployment these fail too, but the engine knows why
    const { mount, sheet } = await engine;
    const [script, named, pageModule] = await rest;
    if (!this.#followTheme) {
      if (!shadow.querySelector("link")) shadow.adoptedStyleSheets = [sheet];
      this.#followTheme = followBrightText(shadow);
    }
    const linked = !this.#history && this.getAttribute("history");
    const languages = languagesOf(this);
    this.#languages = languages.join(" ");
    const widget = mount({
      root,
      script,
      named,
      history: linked || this.#history,
      seed: this.getAttribute("seed") ?? "",
      view: this.getAttribute("view") ?? "",
      languages,
      paused: Boolean(linked) || this.paused,
      page,
      resolve: (id, result) => this.#calls.get(id)?.resolve(result),
      reject: (id, reason) => this.#calls.get(id)?.reject(new Error(reason)),
      fail: (reason) => this.#fail(new Error(reason)),
      report: (status) => this.#mirror(status),
      download: (name, contents) => this.#page?.saveFile(name, contents),
      // A listener may call the element, which must have ended its turn by then.
      emit: (name, detail) => queueMicrotask(() => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }))),
    });
    if (pageModule && !this.#failure) {
      this.#page = new pageModule.MainPage(this, () => languageOf(this), widget);
      if (!this.#history) await this.#page.open();
    }
    if (this.#failure) return widget.close();
    this.#status.remove();
    this.#slot.remove();
    blocks.get(this)?.cover(true);
    this.#widget = widget;
    this.#awaited = false;
    this.#refresh();
    for (const message of this.#early.splice(0)) this.#send(message);
    this.#ready.resolve();
  }

  /** An element reads its script once, unless that fails. */
  #readScript() {
    const src = this.getAttribute("src");
    const code = this.querySelector("pre") ?? (/^\s*#!kafka/.test(this.textContent) && this);
    this.#script ??= src ? download(src, scriptIn) : Promise.resolve(blocks.get(this)?.script ?? (code ? codeOf(code).trimStart() : ""));
    this.#script.catch(() => (this.#script = undefined));
    return this.#script;
  }

  /** The scripts that this one may come after, whether or not their widgets have started. */
  async #readNamed() {
    if (!/^\s*#!kafka.*\safter=/.test(await this.#readScript())) return [];
    const others = await Promise.all([...connected].map((other) => (other === this ? "" : other.#readScript().catch(() => ""))));
    return others.filter((script) => /^\s*#!kafka.*\sname=/.test(script));
  }

  /** @param {Message} message */
  #send(message) {
    if (message.action === "open-playground") this.#openPlayground();
    else if (!this.#widget) this.#early.push(message);
    else if (!this.#page?.handle(message)) this.#widget.dispatch(message);
  }

  async #openPlayground() {
    try {
      const link = new URL(await this.link());
      link.search = `lang=${languageOf(this)}`;
      const tab = open(link);
      if (tab) {
        tab.opener = null;
        return;
      }
      const field = create("input");
      field.value = link.href;
      field.ariaLabel = this.#text("copy");
      this.#say("copy", "status", "", field, this.#button("close", () => this.#status.remove()));
      field.focus();
      field.select();
    } catch (error) {
      this.#say("failed", "alert", /** @type {Error} */ (error).message);
    }
  }

  /** @param {Status} status */
  #mirror(status) {
    this.#opening = status.opening;
    this.#mirroring = true;
    this.paused = status.paused;
    this.#mirroring = false;
    this.#page?.report(status);
  }

  /** @param {string} id a message of site/text */
  #text(id) {
    return messages[languageOf(this)][id];
  }

  /**
   * @param {string} id a message of site/text
   * @param {() => void} onclick
   */
  #button(id, onclick) {
    return create("button", { textContent: this.#text(id), onclick });
  }

  /**
   * @param {string} id a message of site/text
   * @param {"status" | "alert"} role
   * @param {Element[]} controls
   */
  #say(id, role, detail = "", ...controls) {
    this.#status.className = `boot ${id}`;
    this.#status.role = role;
    this.#status.lang = languageOf(this);
    this.#status.replaceChildren(this.#text(id).replace("{0}", () => detail), " ", ...controls);
    this.#root?.after(this.#status);
  }

  /** @param {Error} error */
  #fail(error) {
    const remedy = /** @type {Remedy | undefined} */ (error.cause);
    const reload = () => location.reload();
    const retry = () => connected.forEach((element) => element.#retry());
    this.#failure = error;
    this.#page?.fail();
    if (remedy === "offline") this.#say(remedy, "alert", "", create("a", { href: new URL(`offline.html${location.hash}`, error.message).href, textContent: "offline.html" }));
    else this.#say("failed", "alert", error.message, ...(remedy ? [this.#button(remedy, remedy === "retry" ? retry : reload)] : []));
    this.#status.after(this.#slot);
    blocks.get(this)?.cover(false);
    this.#ready.reject(error);
    for (const call of this.#calls.values()) call.reject(error);
    // A reload that did not help is not repeated.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (remedy === "reload" && this.#ownsPage && visit.type !== "reload") reload();
  }

  #retry() {
    if (this.#failure?.cause !== "retry") return;
    this.#failure = this.#starting = undefined;
    this.#early = this.#early.filter(({ action }) => action !== "run"); // those calls have been rejected
    this.#ready = quietPromise();
    this.#status.remove();
    this.#refresh();
  }
}

/** @param {Response} response */
async function scriptIn(response) {
  const text = await response.text();
  if (/^\s*<!doctype/i.test(text)) throw new Error("text/html"); // a host's page for any missing file
  return text;
}

/** The element shows a failure, whether or not anyone awaits it. */
function quietPromise() {
  /** @type {PromiseWithResolvers<void>} */
  const resolvers = Promise.withResolvers();
  resolvers.promise.catch(() => {});
  return resolvers;
}
