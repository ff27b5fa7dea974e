// A browser tab with the real saved-work code in it, between a fake window and a fake playground.
import { message } from "../engine/message.js";
import { SavedWork } from "../saved-work/runner.js";

const site = "https://example.org/kafka/index.html";

/** The time of all tabs. It moves only when a test says so. */
export const clock = { now: 1_000_000 };

/**
 * Behaves as Go does towards saved work. Its stored text is the list of what was typed, after a heading.
 * A text with "slow" in it keeps replaying until endReplay is called. For a reader in the past, the text
 * starts with a line that says how many words lie ahead.
 */
class FakePlayground {
  #text = "lab";
  #ahead = 0;
  #view = "";
  #status = { paused: false, opening: false, changes: 0, forks: 0, linkEdits: 0 };
  #warnings = [];
  /** The id of the line above the header, or "". */
  warning = "";
  isFromLink = false;
  /** The line under the header, with the id that its button restores. */
  notice = undefined;
  /** The ids in the menu. */
  earlier = [];
  /** The kind of each thing that it was asked to open. */
  opened = [];
  openedText = undefined;
  onStatus = () => {};
  onMessage = () => {};

  get paused() {
    return this.#status.paused;
  }

  get isReplaying() {
    return this.#status.opening;
  }

  /** Returns the warnings since it was last called. */
  takeWarnings() {
    return this.#warnings.splice(0);
  }

  text() {
    return this.#ahead > 0 ? `now -${this.#ahead}\n${this.#text}` : this.#text;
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
        this.#ahead = 0;
        this.#change("lab");
        break;
      case "announce":
        this.notice = { id: arg, wayBack: fields.wayBack ?? "" };
        break;
      case "warn":
        this.warning = arg;
        this.#warnings.push(arg);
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
    this.#actHere((words) => words.push(word));
  }

  /** Returns the word that it takes back. */
  undo() {
    let word;
    this.#actHere((words) => {
      if (words.length > 1) word = words.pop();
    });
    return word;
  }

  /** Goes back by some words. */
  rewind(words) {
    this.#goBack(words);
    this.#change(this.#text);
  }

  /** Ends a replay some words early. */
  stop(words) {
    this.#goBack(words);
    this.#report({ opening: false, paused: true });
  }

  #goBack(words) {
    this.#ahead = Math.min(this.#ahead + words, this.#text.split(" ").length - 1);
  }

  /** Acting in the past replaces what came later. */
  #actHere(edit) {
    const words = this.#text.split(" ");
    const forks = this.#status.forks + (this.#ahead > 0 ? 1 : 0);
    words.length -= this.#ahead;
    this.#ahead = 0;
    edit(words);
    this.#change(words.join(" "), { forks });
  }

  /** The simulated clock is part of the stored text, but its passing is not reported as a change. */
  letTimePass() {
    if (this.#ahead === 0) this.#text += " later";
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
    const [, ahead = 0, rest] = /^(?:now -(\d+)\n)?(.*)/s.exec(text);
    if (kind !== "script" && !/^(lab|kafka-playground 1\n)/.test(rest)) {
      this.notice = { id: `${kind}.damaged`, wayBack };
      return;
    }
    [this.#text, this.#ahead, this.#view] = [rest, Number(ahead), view];
    [this.openedText, this.isFromLink] = [text, kind !== "saved"];
    this.#report({ paused: paused === "true", opening: text.includes("slow"), linkEdits: 0 });
  }

  #change(text, more = {}) {
    this.#text = text;
    this.notice = undefined;
    const linkEdits = this.isFromLink ? this.#status.linkEdits + 1 : 0;
    this.#report({ changes: this.#status.changes + 1, opening: false, linkEdits, ...more });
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

  get hasTimers() {
    return this.#timers.size > 0;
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

  get warning() {
    return this.playground.warning;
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

  hide(hidden = true) {
    this.window.document.hidden = hidden;
    this.window.document.dispatchEvent(new Event("visibilitychange"));
  }

  show() {
    this.hide(false);
  }

  /** Returns false if the page has the browser ask the reader, who then stays. */
  close({ asks = true } = {}) {
    if (asks && !this.window.dispatchEvent(new Event("beforeunload", { cancelable: true }))) return false;
    const { state } = this.window.history;
    const { location } = this.window;
    this.window.dispatchEvent(new Event("pagehide"));
    // As in Chromium, a reload does not see what pagehide has changed.
    [this.window.history.state, this.window.location] = [state, location];
    return true;
  }

  reload(how) {
    this.close(how);
    return this.duplicate();
  }

  /** Opens the same address with the same state. If this tab is then left alone, it is as if it had crashed. */
  duplicate() {
    return Tab.open(this.window.location.href, this.window.history.state);
  }

  /** Goes to another fragment. The browser's Back button also brings back that entry's state. */
  navigate(hash, state = null, meanwhile = () => {}) {
    this.window.location = new URL(hash, this.window.location);
    this.window.history.state = state;
    return this.#settleAfter(() => {
      this.window.dispatchEvent(new Event("popstate"));
      meanwhile();
    });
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
    await (this.window.location.hash.startsWith("#j") ? reacted : new Promise(setImmediate));
    await this.advance(0);
    clock.now++; // What the reader does next is later.
  }
}
