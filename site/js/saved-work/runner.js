// Connects reducer.js to the browser and the playground. It leaves the decisions to the reducer.
import { message } from "../engine/message.js";
import { readLink } from "../link.js";
import { read, write } from "../storage.js";
import { initialState, reduce } from "./reducer.js";
import { listSlots, readSlot, writeSlot } from "./slots.js";

/** @import {Message, Status, Widget} from "../engine/bridge.js" */
/** @import {Effect, Event, Slot, TabState, Timer} from "./types.js" */

const markName = "opening";

export class SavedWork {
  #window;
  #widget;
  #state = initialState;
  /** @type {Partial<Record<Timer, number>>} */
  #timers = {};
  /** @type {(() => void) | undefined} */
  #resolveReady;

  /**
   * @param {Window} window
   * @param {Pick<Widget, "dispatch" | "text" | "savedView">} widget
   */
  constructor(window, widget) {
    this.#window = window;
    this.#widget = widget;
    // Unlike hashchange, this also comes for Back between two works, whose addresses are the same.
    window.addEventListener("popstate", () => this.#handle({ type: "address-changed", ...this.#address() }));
    const { document } = window;
    /** @param {boolean} isAway */
    const follow = (isAway) => this.#handle({ type: "visibility-changed", isAway });
    document.addEventListener("visibilitychange", () => follow(document.hidden));
    window.addEventListener("pagehide", () => follow(true));
    // By pagehide a reload has taken the tab's state already, and a warning would not be seen.
    window.addEventListener("beforeunload", (event) => {
      const { warnings } = this.#state;
      follow(true);
      if (this.#state.warnings > warnings || this.#state.status.lineWaits) event.preventDefault();
    });
  }

  /**
   * Opens the link in the address, or else saved work.
   * @returns {Promise<void>} Resolves when the element may become ready.
   */
  open() {
    return new Promise((resolve) => {
      this.#resolveReady = resolve;
      this.#handle({ type: "visit" });
    });
  }

  /** @param {Status} status */
  report(status) {
    this.#handle({ type: "status-changed", status });
  }

  /** Gives the menu the other saved works. */
  listEarlier() {
    const others = listSlots().filter(({ id }) => id !== this.#state.ownSlot?.id);
    this.#widget.dispatch(message("earlier-work", this.#menuLines(others)));
  }

  /** @param {string} id */
  restore(id) {
    this.#handle({ type: "switch", next: { type: "restore", id } });
  }

  /** @param {Message} restart The message that replaces the present work, once that is saved. */
  reset(restart) {
    this.#handle({ type: "switch", next: { type: "restart", restart } });
  }

  fail() {
    this.#handle({ type: "failed" });
  }

  /** @param {Event} event */
  #handle(event) {
    const { state, effects } = reduce(this.#state, event);
    this.#state = state;
    for (const effect of effects) this.#perform(effect);
  }

  /** @param {Effect} effect */
  #perform(effect) {
    const { history, location } = this.#window;
    switch (effect.type) {
      case "raise":
        this.#handle(effect.event);
        break;
      case "set-timer":
        this.#window.clearTimeout(this.#timers[effect.timer]);
        this.#timers[effect.timer] = this.#window.setTimeout(() => this.#handle(effect.event), effect.ms);
        break;
      case "cancel-timer":
        this.#window.clearTimeout(this.#timers[effect.timer]);
        break;
      case "send":
        this.#widget.dispatch(effect.message);
        break;
      case "resolve-ready":
        this.#resolveReady?.();
        break;
      case "read-address":
        this.#handle({ type: "address-read", ...this.#address(), slots: listSlots(), mark: read(markName) });
        break;
      case "read-link": {
        const { hash } = location;
        readLink(hash).then((link) => this.#handle({ type: "link-read", hash, link, slots: listSlots() }));
        break;
      }
      case "read-slot":
        this.#handle({ ...effect, type: "slot-read", work: readSlot(effect.id) });
        break;
      case "read-text":
        this.#handle({ ...effect, type: "text-read", text: this.#widget.text(true) });
        break;
      case "prepare-save":
        this.#handle({
          ...effect,
          type: "save-prepared",
          text: this.#widget.text(true),
          view: this.#widget.savedView(),
          stored: effect.id ? readSlot(effect.id) : undefined,
          now: Date.now(),
          newId: Math.random().toString(36).slice(2),
        });
        break;
      case "write-slot":
        this.#handle({ ...effect, type: "write-tried", warning: writeSlot(effect.id, effect.work) });
        break;
      case "set-mark": {
        const isStored = write(markName, effect.mark);
        history.replaceState({ ...history.state, opening: !isStored && effect.mark !== null }, "");
        break;
      }
      case "point-tab-at":
        // Browsers limit how often a page may replace its state.
        if (history.state?.work !== effect.id || location.hash) {
          history.replaceState({ work: effect.id }, "", location.pathname + location.search);
        }
        break;
      case "clear-tab":
        history.replaceState(null, "");
        break;
      default:
        void (/** @satisfies {never} */ (effect));
    }
  }

  /** @returns {{hash: string, tab: TabState}} */
  #address() {
    return { hash: this.#window.location.hash, tab: this.#window.history.state ?? {} };
  }

  /**
   * Gives each slot a line with its id, a tab and its date. Only the browser can write a date in the reader's language.
   * @param {Slot[]} slots
   */
  #menuLines(slots) {
    const language = this.#window.document.documentElement.lang;
    const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "medium" });
    return slots.map(({ id, savedAt }) => `${id}\t${dates.format(savedAt)}\n`).join("");
  }
}
