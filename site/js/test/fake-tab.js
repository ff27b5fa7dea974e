// A browser tab with the real saved-work code in it, between a fake window and a fake playground.
import { message } from "../engine/message.js";
import { SavedWork } from "../saved-work/runner.js";

const site = "https://example.org/kafka/index.html";

/** The time of all tabs. It moves only when a test says so. */
export const clock = { now: 1_000_000 };

/**
 * Behaves as Go does towards saved work. Its stored text is the list of what was typed, after a heading.
 * A text with "slow" in it keeps replaying until endReplay is called.
 */
class FakePlayground {
  #text = "lab";
  #view = "";
  #status = { paused: false, opening: false, changes: 0 };
  /** The line under the header, with the id that its button restores. */
  notice = undefined;
  /** The ids in the menu. */
  earlier = [];
  /** The kind of each thing that it was asked to open. */
  opened = [];
  onStatus = () => {};
  onMessage = () => {};

  get paused() {
    return this.#status.paused;
  }

  text() {
    return this.#text;
  }

  savedView() {
    return this.#view;
  }

  turnTo(view) {
    this.#view = view;
    this.#change(this.#text);
  }

  dispatch({ action, arg, fields }) {
    switch (action) {
      case "open":
        this.#open(arg, fields);
        break;
      case "restart":
        this.#change("lab");
        break;
      case "announce":
        this.notice = { id: arg, wayBack: fields.wayBack ?? "" };
        break;
      case "earlier-work":
        this.earlier = arg.match(/^\w+(?=\t.+\n)/gm) ?? [];
        break;
      default:
        throw new Error(`unexpected action ${action}`);
    }
    this.onMessage();
  }

  type(word) {
    this.#change(`${this.#text} ${word}`);
  }

  /** The simulated clock is part of the stored text, but its passing is not reported as a change. */
  letTimePass() {
    this.#text += " later";
  }

  pause() {
    this.#report({ paused: true });
  }

  endReplay() {
    this.#report({ opening: false });
  }

  #open(kind, { text, paused, view = "", notice, wayBack = "" }) {
    this.opened.push(kind);
    this.notice = notice ? { id: notice, wayBack } : undefined;
    if (kind !== "script" && !/^(lab|kafka-playground 1\n)/.test(text)) {
      this.notice = { id: `${kind}.damaged`, wayBack };
      return;
    }
    this.#text = text;
    this.#view = view;
    this.#report({ paused: paused === "true", opening: text.includes("slow") });
  }

  #change(text) {
    this.#text = text;
    this.notice = undefined;
    this.#report({ changes: this.#status.changes + 1, opening: false });
  }

  #report(changes) {
    this.#status = { ...this.#status, ...changes };
    this.onStatus(this.#status);
  }
}

class FakeWindow extends EventTarget {
  document = Object.assign(new EventTarget(), { documentElement: { lang: "en" } });
  history = {
    state: null,
    replaceState: (state, _, url = this.location) => {
      this.history.state = structuredClone(state);
      this.location = new URL(url, this.location);
    },
  };
  onTimerSet = () => {};
  #timers = new Map();
  #timerCount = 0;

  constructor(url, state) {
    super();
    this.location = new URL(url, site);
    this.history.state = structuredClone(state);
  }

  setTimeout(callback, ms = 0) {
    this.#timerCount++;
    this.#timers.set(this.#timerCount, { callback, at: clock.now + ms });
    this.onTimerSet();
    return this.#timerCount;
  }

  clearTimeout(id) {
    this.#timers.delete(id);
  }

  /** Moves the clock, and runs the timers that fall due, in order. */
  advance(ms) {
    const end = clock.now + ms;
    for (;;) {
      const [first] = [...this.#timers].filter(([, { at }]) => at <= end).sort(([, a], [, b]) => a.at - b.at);
      if (!first) break;
      const [id, timer] = first;
      this.#timers.delete(id);
      clock.now = Math.max(clock.now, timer.at);
      timer.callback();
    }
    clock.now = end;
  }
}

export class Tab {
  playground = new FakePlayground();
  isReady = false;

  /** Use Tab.open, which also waits for the page to start. */
  constructor(url, state) {
    this.window = new FakeWindow(url, state);
    this.savedWork = new SavedWork(this.window, this.playground);
    this.playground.onStatus = (status) => this.savedWork.report(status);
  }

  static async open(url = "", state = null) {
    const tab = new Tab(url, state);
    await tab.#settleAfter(() =>
      tab.savedWork.open().then(() => {
        tab.isReady = true;
      }),
    );
    return tab;
  }

  get text() {
    return this.playground.text();
  }

  get notice() {
    return this.playground.notice;
  }

  /** The id of the slot that a reload would open. */
  get slot() {
    return this.window.history.state?.work;
  }

  /** Types a word, and waits for as long as saving may take. */
  async work(word) {
    this.playground.type(word);
    await this.advance(250);
  }

  async advance(ms) {
    this.window.advance(ms);
    await new Promise(setImmediate); // Promises settle before this does.
  }

  hide() {
    this.window.document.dispatchEvent(new Event("visibilitychange"));
  }

  close() {
    this.window.dispatchEvent(new Event("pagehide"));
  }

  reload() {
    this.close();
    return this.duplicate();
  }

  /** Opens the same address with the same state. If this tab is then left alone, it is as if it had crashed. */
  duplicate() {
    return Tab.open(this.window.location.href, this.window.history.state);
  }

  /** Goes to another fragment. The browser's Back button also brings back that entry's state. */
  navigate(hash, state = null) {
    this.window.location = new URL(hash, this.window.location);
    this.window.history.state = state;
    return this.#settleAfter(() => this.window.dispatchEvent(new Event("hashchange")));
  }

  reset() {
    this.savedWork.reset(message("restart"));
    return this.advance(0);
  }

  restore(id) {
    return this.#settleAfter(() => this.savedWork.restore(id));
  }

  /** Presses the notice's button. */
  takeWayBack() {
    return this.restore(this.notice.wayBack);
  }

  /** Opens the menu, and returns the ids in it. */
  menu() {
    this.savedWork.listEarlier();
    return this.playground.earlier;
  }

  /** Inflating a link takes real time, so with one in the address this waits for the page to react. */
  async #settleAfter(act) {
    const reacted = new Promise((resolve) => {
      this.window.onTimerSet = resolve;
      this.playground.onMessage = resolve;
    });
    act();
    if (/^#[js]=/.test(this.window.location.hash)) await reacted;
    await this.advance(0);
    clock.now++; // What the reader does next is later.
  }
}
