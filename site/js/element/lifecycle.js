// Decides when an element's widget starts, rests and is freed, and what follows a failure.
import { copyUnseenText } from "../clipboard.js";
import { parsed, visitType } from "../dom.js";
import { hasLanguage, loadEngine, loadLanguage, loadSheet, loadTemplates } from "../engine/load.js";
import { message } from "../engine/message.js";
import { languageOf, languageTagsOf } from "../language.js";
import { makeLink } from "../link.js";
import { saveFile } from "../save-file.js";
import { site } from "../site.js";
import { patcherOf } from "../view/patch.js";
import { Calls } from "./calls.js";
import { growth } from "./landing.js";
import { copyLinkField, handIn, linkToFault, openInPlayground } from "./links.js";
import { readNamedScripts, readScript } from "./script.js";
import { Shadow } from "./shadow.js";

/** @import {Host, Message, Status, Widget} from "../engine/bridge.js" */
/** @import {KafkaPlaygroundElement} from "../kafka-playground.js" */
/** @import {MainPage, Preview} from "../page.js" */

/**
 * The course's pages give an exercise's element a `keeper`. No other page does, so no other widget stores anything.
 * @typedef {object} Keeper
 * @property {() => string} read Returns the stored text that was kept, or "".
 * @property {(text: () => string) => void} changed Is told how to get a newer one.
 */

/** An element runs while it is this close to the viewport. */
const nearMargin = "300px";

/** @type {Map<HTMLElement, Lifecycle>} The elements that are in the document. */
export const connected = new Map();

export class Lifecycle {
  #element;
  #calls = new Calls();
  #ready = handledPromise();
  /** @type {Shadow | undefined} */
  #shadowIfMade;
  /** @type {MainPage | undefined} */
  #page;
  /** @type {Preview | undefined} */
  #preview;

  #isNear = false;
  #nearness = new IntersectionObserver(
    (entries) => {
      this.#isNear = entries[entries.length - 1].isIntersecting;
      this.refresh();
    },
    /** @type {IntersectionObserverInit} */ ({ rootMargin: nearMargin, scrollMargin: nearMargin }),
  );
  /** True from when someone asks for the element until it has started. */
  #isDemanded = false;

  /** @type {Promise<void> | undefined} Set from the start until the widget is freed. */
  #started;
  /** @type {Widget | undefined} Set once the widget takes input. */
  #widget;
  /** @type {Message[]} What the reader and the host page did before that. */
  #backlog = [];
  /** The stored text of a widget that has been freed. The next widget goes on from it. */
  #history = "";
  /** @type {Error | undefined} */
  #failure;

  /** True while the widget plays a setup or a history. */
  #isOpening = false;
  /** True while the paused attribute is being set from the widget's status, so that it is not sent back. */
  #isMirroring = false;
  /** The language tags that applied when the widget was last told its language. */
  #languageTags = "";
  /** The language that the widget changes to once it has been fetched, or "". */
  #awaitedLanguage = "";

  /** @param {KafkaPlaygroundElement & {keeper?: Keeper}} element */
  constructor(element) {
    this.#element = element;
  }

  /** Starts the element even if it is off screen, and returns the promise that it is ready. */
  demand() {
    this.#isDemanded = true;
    this.refresh();
    return this.#ready.promise;
  }

  /** @param {string} script */
  run(script) {
    if (this.#failure) throw this.#failure;
    const { id, result } = this.#calls.add();
    this.#send(message("run", id, { script }));
    this.refresh();
    return result.finally(() => this.refresh());
  }

  async link() {
    await Promise.all([this.#start(), this.#calls.settled()]);
    return this.#linkNow();
  }

  async #linkNow() {
    await this.#start(); // Go must also have ended its turn.
    const text = this.#widget?.text(false) || this.#history;
    if (!text) throw this.#failure;
    return makeLink(text, site.playgroundURL());
  }

  connect() {
    connected.set(this.#element, this);
    this.#shadow(); // A prerendered view takes clicks from now on.
    this.#nearness.observe(this.#element);
    if (!this.#fillsPage) growth?.observe(this.#element);
    this.refresh();
  }

  disconnect() {
    connected.delete(this.#element);
    this.#nearness.disconnect();
    growth?.unobserve(this.#element);
    this.#isNear = false;
    this.refresh();
  }

  followView() {
    this.#widget?.dispatch(message("view", this.#element.getAttribute("view") ?? ""));
  }

  followPaused() {
    if (this.#started && !this.#isMirroring) this.#send(message("paused", String(this.#element.paused)));
  }

  /** Starts, rests, wakes or frees the widget, as the element's place and its callers require. */
  refresh() {
    const { isConnected } = this.#element;
    const isNeeded = this.#calls.arePending || (isConnected && (this.#isNear || this.#fillsPage));
    if (isNeeded || (isConnected && this.#isDemanded)) this.#start();
    if (!this.#widget) return;

    this.#widget.setResting(!isNeeded || document.hidden);
    if (isConnected) {
      this.#shadow().checkTheme();
      this.#followLanguage();
    } else {
      setTimeout(() => this.#free()); // An element that is only being moved is back by then.
    }
  }

  /** True if the element is the whole of one of the site's own pages. */
  get #fillsPage() {
    return this.#element.matches("[page],[fill]");
  }

  /** A custom element's constructor may run before its prerendered shadow root is parsed, so this is made on demand. */
  #shadow() {
    this.#shadowIfMade ??= new Shadow(this.#element, (fromView) => {
      this.#send(fromView);
      const { statusLine } = this.#shadow();
      if (this.#backlog.includes(fromView)) statusLine.showKept();
      if (fromView.action === "language" && !this.#widget && !this.#failure) statusLine.showLoading();
    });
    return this.#shadowIfMade;
  }

  /** @param {Message} toSend */
  #send(toSend) {
    if (this.#preview?.take(toSend) || this.#page?.take(toSend)) return;
    // A widget that has failed hears no messages, but this button must still rescue the reader's history.
    if (this.#failure && toSend.action === "open-playground") this.#openInPlayground();
    else if (this.#mustWait(toSend)) this.#backlog.push(toSend);
    else if (toSend.action === "language") this.#changeLanguage(toSend.fields.language);
    else this.#widget?.dispatch(toSend);
  }

  /** @param {Message} toSend */
  #mustWait({ action }) {
    if (!this.#widget) return true;
    if (this.#page?.isOpening && this.#backlog.length > 0) return true; // Nothing overtakes an earlier press.
    return this.#awaitedLanguage && action === "run"; // Its notes are to be in the language that was set before it.
  }

  #sendBacklog() {
    if (this.#page?.isOpening) return; // Half of a history may lack the topic that a press is about.
    for (const waiting of this.#backlog.splice(0)) this.#send(waiting);
  }

  /**
   * The widget goes on in its present language until the new one has arrived, or if that fails.
   * @param {string} language
   */
  async #changeLanguage(language) {
    this.#awaitedLanguage = language;
    const { statusLine } = this.#shadow();
    if (!this.#failure) statusLine.hide();
    const error = hasLanguage(language) ? undefined : await loadLanguage(language).catch((reason) => reason);
    if (language !== this.#awaitedLanguage) return; // A later choice has replaced this one.
    this.#awaitedLanguage = "";
    if (!error) this.#widget?.dispatch(message("language", "", { language }));
    else if (!this.#failure) statusLine.showUntranslated(error, () => this.#changeLanguage(language));
    this.#sendBacklog();
  }

  #start() {
    if (this.#failure) return undefined;
    this.#started ??= this.#mount().catch((error) => this.#fail(error));
    return this.#started;
  }

  async #mount() {
    await parsed();
    const element = this.#element;
    const shadow = this.#shadow();
    if (!this.#history) shadow.statusLine.showLoading();
    const loadingPage = element.hasAttribute("page") ? this.#loadPage() : undefined;
    const { engine, sheet, script, named, pageModule, language, languageError } = await loadParts(element, loadingPage);
    this.#preview?.end();
    shadow.adoptStyles(sheet);

    this.#languageTags = languageTagsOf(element).join();
    const view = { root: shadow.view, patch: patcherOf(shadow.view), language: languageError ? "en" : language };
    const widget = engine.mount({ ...this.#settings(), ...this.#effects(), ...view, script, named });
    if (pageModule && !this.#failure) {
      this.#page = new pageModule.MainPage(element, widget, () => languageOf(element));
      if (!this.#history) await this.#page.open(this.#preview?.steps ?? 0);
    }
    if (this.#failure) {
      widget.close();
      return;
    }

    shadow.showOnlyView();
    if (languageError) shadow.statusLine.showUntranslated(languageError, () => this.#changeLanguage(language));
    this.#widget = widget;
    this.#isDemanded = false;
    this.refresh();
    this.#sendBacklog();
    this.#ready.resolve();
  }

  /** The main page's module can show the lab's steps until the engine arrives. */
  async #loadPage() {
    const pageModule = await site.loadPage?.();
    this.#preview ??= pageModule?.Preview.start(this.#shadow().view, () => languageOf(this.#element));
    pageModule?.guardTypedLines(() => this.#backlog);
    this.#sendBacklog();
    return pageModule;
  }

  /** Reads the attributes that a widget starts with. */
  #settings() {
    const element = this.#element;
    // The history attribute opens paused, and counts only until the element has a history of its own.
    const given = this.#history ? "" : (element.getAttribute("history") ?? "");
    return {
      history: given || this.#history,
      kept: element.keeper?.read() ?? "",
      seed: element.getAttribute("seed") ?? "",
      view: element.getAttribute("view") ?? "",
      paused: given !== "" || element.paused,
      page: element.hasAttribute("page"),
    };
  }

  /** Returns the functions through which Go reaches the page. */
  #effects() {
    const element = this.#element;
    /** @param {Message} reply */
    const answer = (reply) => this.#widget?.dispatch(reply);
    return /** @satisfies {Partial<Host>} */ ({
      resolve: (id, result) => this.#calls.get(id)?.resolve(result),
      reject: (id, reason) => this.#calls.get(id)?.reject(new Error(reason)),
      fail: (reason) => this.#fail(new Error(reason)),
      fault: () => linkToFault(element).then(answer),
      copyField: (name) => copyLinkField(this.#shadow().view, name).then(answer),
      copyText: (text) => copyUnseenText(text).then((copied) => answer(message("code-copied", String(copied)))),
      fetchTemplates: async () => {
        const error = await loadTemplates().catch((reason) => reason);
        this.#send(message("code-fetched", error?.message));
      },
      report: (status) => this.#mirror(status),
      download: saveFile,
      request: (name, arg) => {
        if (name === "open-playground") this.#openInPlayground();
        else if (name === "hand-in") handIn(element).then(answer);
        else this.#page?.perform(name, arg);
      },
      emit: (name, detail) => {
        // A listener may call the element, so Go must have ended its turn first.
        const event = new CustomEvent(name, { detail, bubbles: true, composed: true });
        queueMicrotask(() => element.dispatchEvent(event));
      },
    });
  }

  #openInPlayground() {
    // This does not wait for calls, since they rest once the new tab hides this one.
    openInPlayground(this.#element, this.#linkNow(), this.#shadow().statusLine);
  }

  /** @param {Status} status */
  #mirror(status) {
    this.#isOpening = status.opening;
    this.#isMirroring = true;
    this.#element.paused = status.paused;
    this.#isMirroring = false;
    this.#page?.report(status);
    queueMicrotask(() => this.#sendBacklog());
    if (status.changes) this.#element.keeper?.changed(() => (this.#isOpening ? "" : (this.#widget?.text(true) ?? "")));
  }

  #followLanguage() {
    const tags = languageTagsOf(this.#element).join();
    if (tags === this.#languageTags) return;
    this.#languageTags = tags;
    this.#changeLanguage(languageOf(this.#element));
  }

  #free() {
    const widget = this.#widget;
    if (!widget || this.#element.isConnected || this.#calls.arePending) return;
    // A widget that is still opening starts from the same script or history again.
    if (!this.#isOpening) this.#history = widget.text(true);
    this.#widget = undefined;
    this.#started = undefined;
    widget.close();
  }

  /** @param {Error} error Its cause may be a Remedy. */
  #fail(error) {
    this.#failure = error;
    this.#page?.fail();
    // The elements of a page share one engine, so one button retries them all.
    this.#shadow().showFailure(error, () => connected.forEach((lifecycle) => lifecycle.#retry()));
    this.#ready.reject(error);
    this.#calls.rejectAll(error);
    // The site's own pages reload by themselves, unless a reload has just failed to help.
    if (error.cause === "reload" && this.#fillsPage && visitType() !== "reload") location.reload();
  }

  #retry() {
    if (this.#failure?.cause !== "retry") return;
    this.#failure = undefined;
    this.#started = undefined;
    this.#backlog = this.#backlog.filter(({ action }) => action !== "run"); // Those calls have been rejected.
    this.#ready = handledPromise();
    this.#shadow().statusLine.hide();
    this.refresh();
  }
}

/**
 * Loads all that an element needs, side by side.
 * @param {HTMLElement} element
 * @param {Promise<typeof import("../page.js") | undefined>} [loadingPage]
 */
async function loadParts(element, loadingPage) {
  const loadingEngine = loadEngine();
  const loadingRest = Promise.all([
    readScript(element),
    readNamedScripts(element, () => [...connected.keys()]),
    loadingPage,
    loadLanguageOf(element),
    // A prerendered root has its styles already.
    element.shadowRoot?.querySelector("link, style") ? undefined : loadSheet(),
    // Prerendered code is to stay as it is. If this fails, the code panel tries again and says why.
    element.shadowRoot?.querySelector(".loop") && loadTemplates().catch(() => {}),
  ]);
  // After a new deployment they may all fail. The engine's error is the one that says what to do.
  loadingRest.catch(() => {});
  const engine = await loadingEngine;
  const [script, named, pageModule, first, sheet] = await loadingRest;
  const translation = first.language === languageOf(element) ? first : await loadLanguageOf(element);
  return { engine, sheet, script, named, pageModule, ...translation };
}

/**
 * A widget can start without its language, so this returns an error and does not throw it.
 * @param {HTMLElement} element
 * @returns {Promise<{ language: string, languageError?: Error }>}
 */
async function loadLanguageOf(element) {
  const language = languageOf(element);
  const languageError = await loadLanguage(language).catch((reason) => reason);
  return language === languageOf(element) ? { language, languageError } : loadLanguageOf(element);
}

/** Makes a promise whose rejection is not logged. The element shows its failure whether or not anyone awaits it. */
function handledPromise() {
  /** @type {PromiseWithResolvers<void>} */
  const resolvers = Promise.withResolvers();
  resolvers.promise.catch(() => {});
  return resolvers;
}
