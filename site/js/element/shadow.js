// An element's shadow root: the view that Go draws, the status line, and the script as a stand-in for the view.
import { create, sheetOf } from "../dom.js";
import { watchView } from "../view/watch.js";
import { blocks } from "./blocks.js";
import { followHostTheme } from "./host-theme.js";
import { StatusLine, statusLineCSS } from "./status-line.js";

/** @import {Send} from "../engine/bridge.js" */

export class Shadow {
  /** The element that Go draws into. */
  view;
  statusLine;
  #root;
  /** Shows the element's children, and so its script, before there is a view and after a failure. */
  #slot = create("slot");
  /** @type {(() => void) | undefined} */
  #checkTheme;

  /**
   * Makes the shadow root, or takes over one that the site's own pages have prerendered.
   * @param {HTMLElement} element
   * @param {Send} send Gets what the reader does in the view.
   */
  constructor(element, send) {
    this.#root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    watchView(this.#root, send);
    const prerendered = this.#root.querySelector(".app");
    this.view = prerendered ?? create("div");
    this.statusLine = new StatusLine(element, this.view);
    if (!prerendered) {
      this.#root.adoptedStyleSheets = [sheetOf(`:host(:not([hidden])){display:block}${statusLineCSS}`)];
      this.#root.append(this.view, this.#slot);
    }
  }

  /**
   * Styles the view, the first time that it is called.
   * @param {CSSStyleSheet} [sheet] A prerendered root needs none.
   */
  adoptStyles(sheet) {
    if (this.#checkTheme) return;
    if (sheet) this.#root.adoptedStyleSheets = [sheet];
    this.#checkTheme = followHostTheme(this.#root);
  }

  checkTheme() {
    this.#checkTheme?.();
  }

  showOnlyView() {
    this.statusLine.hide();
    this.#slot.remove();
    blocks.get(this.#root.host)?.cover(true);
  }

  /**
   * Says what went wrong, and shows the script again.
   * @param {Error} error
   * @param {() => void} retry
   */
  showFailure(error, retry) {
    this.statusLine.showFailure(error, retry);
    this.statusLine.putBelow(this.#slot);
    blocks.get(this.#root.host)?.cover(false);
  }
}
