// The main page's module. The loader fetches it only for an element that has the page attribute.
import { download } from "./download.js";
import { message } from "./engine/message.js";
import { isLink } from "./link.js";
import { watchClicker } from "./page/clicker.js";
import { fitPresentation } from "./page/fit.js";
import { applyTheme, rememberLanguage, storedTheme } from "./page/preferences.js";
import { share } from "./page/share.js";
import { SavedWork } from "./saved-work/runner.js";
import { recordSolved } from "./solved.js";

export { Preview } from "./page/preview.js";

/** @import {RequestName} from "./engine/actions.js" */
/** @import {Message, Status, Widget} from "./engine/bridge.js" */
/** @import {KafkaPlaygroundElement} from "./kafka-playground.js" */

/**
 * Has the browser ask before the reader leaves a typed line that the engine has not yet been given.
 * @param {() => Message[]} backlog
 */
export function guardTypedLines(backlog) {
  addEventListener("beforeunload", (event) => {
    if (backlog().some(({ action }) => action === "line")) event.preventDefault();
  });
}

/** Performs the effects that only the main page has. */
export class MainPage {
  /** True while a link or saved work is being played. */
  isOpening = false;
  #element;
  #widget;
  #pickLanguage;
  #savedWork;

  /**
   * @param {KafkaPlaygroundElement} element
   * @param {Widget} widget
   * @param {() => string} pickLanguage
   */
  constructor(element, widget, pickLanguage) {
    this.#element = element;
    this.#widget = widget;
    this.#pickLanguage = pickLanguage;
    this.#savedWork = new SavedWork(window, widget);
    document.documentElement.lang = pickLanguage();
    // A link may be to one of the course's exercises.
    element.addEventListener("kafka-complete", async ({ detail }) => {
      const list = element.dataset.course;
      const ids = list && (await download(list, (response) => response.text()).catch(() => ""));
      if (ids?.split("\n").includes(detail.id)) recordSolved(detail);
    });
    watchClicker(element, widget);
    if (element.shadowRoot) fitPresentation(element.shadowRoot);
    const theme = storedTheme();
    if (theme) {
      applyTheme(element, theme);
      widget.dispatch(message("theme", "", { theme }));
    }
  }

  /** @param {number} steps How many the reader has taken in the preview. */
  async open(steps) {
    const url = new URL(location.href);
    const presents = url.searchParams.has("present");
    if (presents) {
      url.searchParams.delete("present"); // A reload ends a presentation.
      history.replaceState(history.state, "", url);
    }
    if (url.searchParams.has("paused")) this.#widget.dispatch(message("paused", "true"));
    // Those steps are this tab's work, even if another tab has saved since. Only a link takes their place.
    if (steps > 0 && !isLink(location.hash)) this.#widget.dispatch(message("catch-up", String(steps)));
    else await this.#savedWork.open();
    if (presents) this.#widget.dispatch(message("present"));
  }

  /**
   * Stop and Ctrl-C end a replay at once, while other presses wait for its end.
   * @param {Message} pressed
   * @returns {boolean} Whether it has been dealt with.
   */
  take(pressed) {
    const stops = this.isOpening && ["stop-travel", "interrupt"].includes(pressed.action);
    if (stops) this.#widget.dispatch(pressed);
    return stops;
  }

  /** @param {Status} status */
  report(status) {
    this.isOpening = status.opening;
    this.#savedWork.report(status);
  }

  fail() {
    this.#savedWork.fail();
  }

  /**
   * Performs a ui.PageRequest.
   * @param {Exclude<RequestName, "open-playground" | "hand-in">} name
   * @param {string} arg
   */
  perform(name, arg) {
    switch (name) {
      case "share":
        share(this.#element, this.#widget);
        break;
      case "options":
        this.#savedWork.listEarlier();
        break;
      case "restore":
        this.#savedWork.restore(arg);
        break;
      case "reset":
        this.#savedWork.reset(message("restart", arg));
        break;
      case "home":
        this.#savedWork.reset(message("restart-home"));
        break;
      case "theme":
        applyTheme(this.#element, arg);
        break;
      case "language":
        rememberLanguage(arg, this.#pickLanguage);
        break;
      default:
        void (/** @satisfies {never} */ (name));
    }
  }
}
