// What only the main page does: keep work, share it, switch themes and take a clicker's keys.
// It is a module of its own, so that other people's pages never load it.
import { Keeper } from "./keeping.js";
import { read, write } from "./storage.js";

/** @import {Message, Status, Widget} from "./engine.js" */

/** @type {Record<string, string>} */
const clickerKeys = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  Escape: "present",
};

export class MainPage {
  #element;
  #language;
  #widget;
  #keeper;

  /**
   * @param {HTMLElement & {link: () => Promise<string>}} element
   * @param {() => string} language
   * @param {Pick<Widget, "dispatch" | "text">} widget
   */
  constructor(element, language, widget) {
    this.#language = language;
    document.documentElement.lang = language();
    this.#element = element;
    this.#widget = widget;
    this.#keeper = new Keeper(this.#send, () => widget.text(true));
    document.addEventListener("keydown", (event) => this.#click(event), { capture: true });
    const theme = read("theme");
    if (theme) this.#setTheme(theme);
  }

  open() {
    return this.#keeper.open();
  }

  fail() {
    this.#keeper.fail();
  }

  /**
   * @param {string} name
   * @param {string} contents
   */
  saveFile(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "text/x-shellscript" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {Status} status */
  report(status) {
    this.#keeper.report(status);
  }

  /**
   * @param {Message} message
   * @returns {boolean} whether the message has been dealt with
   */
  handle(message) {
    switch (message.action) {
      case "share":
        this.#share();
        return true;
      case "options":
        this.#keeper.listEarlier();
        return true;
      case "restore":
        this.#keeper.restore(message.arg);
        return true;
      case "reset":
        this.#keeper.startAfresh(() => this.#send("restart", message.arg));
        return true;
      case "home":
        this.#keeper.startAfresh(() => this.#send("restart-home"));
        return true;
      case "theme":
        write("theme", message.fields.theme);
        this.#setTheme(message.fields.theme);
        return true;
      case "language":
        this.#keepLanguage(message.fields.language);
        return false;
      default:
        return false;
    }
  }

  /** @type {(action: string, arg?: string, fields?: Record<string, string>) => void} */
  #send = (action, arg = "", fields = {}) => this.#widget.dispatch({ action, arg, fields });

  /**
   * Puts the language in the address, for a reload or a bookmark.
   * @param {string} language
   */
  #keepLanguage(language) {
    const url = new URL(location.href);
    url.searchParams.set("lang", language);
    history.replaceState(history.state, "", url);
    document.documentElement.lang = this.#language();
  }

  /** @param {string} theme */
  #setTheme(theme) {
    if (theme === "system") this.#element.removeAttribute("theme");
    else this.#element.setAttribute("theme", theme);
    this.#send("theme", "", { theme });
  }

  async #share() {
    if (this.#element.shadowRoot?.querySelector("#share:popover-open")) return; // the click closes it
    let link = "";
    let outcome = "share.large";
    try {
      link = await this.#element.link();
      outcome = "share.copy";
      await navigator.clipboard.writeText(link);
      outcome = "share.copied";
    } catch {
      // The panel says how far it got.
    }
    this.#send("shared", outcome, { link });
  }

  /** @param {KeyboardEvent} event */
  #click(event) {
    const action = clickerKeys[event.key];
    const root = this.#element.shadowRoot;
    if (!action || !root?.querySelector(".presenting") || root.querySelector(":popover-open")) return;
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const owner = event.key === "Escape" ? "[data-escape], textarea" : "input, textarea, select, [data-lane]";
    if (!event.key.startsWith("Page") && root.activeElement?.closest(owner)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#send(action);
  }
}
