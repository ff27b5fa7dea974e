// Saved work under a reader who does things in a random order. No order may lose work without saying so.
// Every input is a word of its own, so the test can follow each one into storage and out of it.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { hashOf } from "../embedding/snippets.js";
import { makeLink } from "../link.js";
import { listSlots, readSlot } from "../saved-work/slots.js";
import { blockStorage, unblockStorage, useStorage } from "./fake-storage.js";
import { clock, Tab } from "./fake-tab.js";

const seeds = Number(process.env.SEEDS ?? 30);
const stepsPerSeed = 300;
const saveDelayMs = 250;

const wordsIn = (text) => text.match(/\b(own|link)\d+;/g) ?? [];
const historyHash = new URL(await makeLink("lab slow class", "https://example.org/")).hash;

class Reader {
  storage = useStorage();
  isBlocked = false;
  hasBeenShort = false;
  /** The open tabs. The last is the one in view. */
  tabs = [];
  /** The words that were in storage after the last step. */
  stored = new Set();
  /** The words that have not reached storage yet, each with its tab. */
  pending = new Map();
  /** The words that the reader has taken back. */
  undone = new Set();
  /** The tabs that had said, before this step, that they do not save. */
  warned = [];
  /** The slots that held only a little work on a link, before this step. */
  throwaways = [];
  hasCrashed = false;
  log = [];
  #random;
  #words = 0;

  constructor(seed) {
    this.#random = seed;
    // Only in storage that never fills do the slots reach their limit.
    this.isSpared = seed % 2 === 0;
  }

  get tab() {
    return this.tabs.at(-1);
  }

  below(limit) {
    this.#random = (Math.imul(this.#random, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#random / 2 ** 32) * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  type() {
    const { playground } = this.tab;
    if (playground.isReplaying) playground.endReplay();
    this.#words++;
    const word = `${playground.isFromLink ? "link" : "own"}${this.#words};`;
    playground.type(word);
    this.pending.set(word, this.tab);
  }

  async wait() {
    for (const tab of this.tabs) await tab.advance(saveDelayMs);
  }

  async open(url = "", state = null) {
    if (this.tab && !this.tab.window.document.hidden) this.tab.hide();
    this.tabs.push(await Tab.open(url, state));
    // The steps that the page has shown before its engine came are the first input.
    if (this.tab.playground.opened.length === 0 && this.below(2)) this.type();
  }

  /** Returns whether the tab has gone. The reader stays if the browser asks. */
  leave() {
    const { tab } = this;
    // A phone sends no beforeunload. The page needs one only when storage is short.
    const isShort = this.hasBeenShort || listSlots().length >= 19;
    if (!tab.close({ asks: isShort || this.below(2) === 0 })) return false;
    this.tabs.pop();
    return true;
  }

  /** Returns a link as it comes out of a mail, and the text that it holds. */
  link(mayBeHistory) {
    const text = `lab ${this.pick(["slow", "quick"])} > class${this.below(1000)}`;
    const [hash, want] = mayBeHistory && this.below(10) === 0 ? [historyHash, "lab slow class"] : [hashOf(text), text];
    const wrapped = `${hash.slice(0, 9)} > ${hash.slice(9)}`;
    return [this.pick([hash, `${hash}).`, `${hash}에서`, hash.replace("=", "%3D"), wrapped]), want];
  }

  /** Looks behind any block. */
  works() {
    return Object.entries(this.storage).flatMap(([key, value]) => (key.includes(":work:") ? [JSON.parse(value)] : []));
  }
}

/** What the reader and the browser can do, each with how often. */
const moves = {
  type: [12, (r) => r.type()],
  wait: [5, (r) => r.wait()],
  letTimePass: [1, (r) => r.tab.playground.letTimePass()],
  endReplay: [1, (r) => r.tab.playground.endReplay()],
  stop: [4, (r) => r.tab.playground.isReplaying && r.tab.playground.stop(r.below(4))],
  rewind: [1, async (r) => {
    await r.wait(); // Nobody types, rewinds and types again within the delay of a save.
    if (!r.tab.playground.isReplaying) r.tab.playground.rewind(r.below(4));
  }],
  undo: [1, async (r) => {
    await r.wait();
    if (!r.tab.playground.isReplaying) r.undone.add(r.tab.playground.undo());
  }],
  reset: [2, (r) => r.tab.reset()],
  restore: [2, (r) => r.tab.menu().length > 0 && r.tab.restore(r.pick(r.tab.menu()))],
  takeWayBack: [1, (r) => r.tab.notice?.wayBack && r.tab.takeWayBack()],
  newTab: [2, (r) => r.open()],
  duplicateTab: [1, (r) => {
    r.tab.hide();
    return r.open(r.tab.window.location.href, r.tab.window.history.state);
  }],
  switchTab: [2, (r) => {
    r.tab.hide();
    r.tabs.push(...r.tabs.splice(r.below(r.tabs.length), 1));
    r.tab.show();
  }],
  openLink: [3, async (r) => {
    const [hash, want] = r.link(true);
    await r.open(hash);
    if (r.tab.playground.opened.length > 0 || !r.hasCrashed) assert.equal(r.tab.text, want, hash);
  }],
  pasteLink: [3, (r) => r.tab.navigate(r.link()[0])],
  pasteLinkAndType: [1, (r) => r.tab.navigate(r.link()[0], null, () => r.type())],
  pasteDamagedLink: [1, (r) => r.tab.navigate("#s=%E6")],
  close: [3, async (r) => {
    if (r.leave() && !r.tab) await r.open();
    r.tab.show();
  }],
  reload: [5, async (r) => {
    const { tab } = r;
    if (!r.leave()) return;
    const mustReturn = tab.slot && !tab.window.location.hash && !tab.warning && !r.isBlocked && readSlot(tab.slot);
    await r.open(tab.window.location.href, tab.window.history.state);
    if (mustReturn && !r.hasCrashed) assert.equal(r.tab.playground.openedText, mustReturn.text);
  }],
  crash: [1, async (r) => {
    if (r.tabs.length === 1 || r.below(3) > 0) return;
    await r.wait(); // A crash takes the last quarter of a second with it.
    check(r);
    r.hasCrashed ||= r.tabs.pop().playground.isReplaying;
    r.tab.show();
  }],
  changeStorage: [2, (r) => {
    const change = r.isSpared ? "free" : r.pick(["fill", "block", "free", "free", "free"]);
    r.isBlocked = change === "block";
    r.hasBeenShort ||= change !== "free";
    r.storage.leaveRoomFor(change === "fill" ? r.below(150) : Infinity);
    if (r.isBlocked) blockStorage();
    else unblockStorage(r.storage);
  }],
};
const deck = Object.entries(moves).flatMap(([name, [weight]]) => Array(weight).fill(name));

function check(r) {
  const works = r.works();
  const stored = new Set(works.flatMap(({ text }) => wordsIn(text)));
  // A warning counts only in a tab that is still there to show it.
  const warnings = r.tabs.flatMap((tab) => tab.playground.takeWarnings());
  const isReportedDropped = (word) =>
    warnings.includes("saved.dropped") || (word.startsWith("link") && warnings.includes("saved.dropped.link"));

  for (const word of r.stored) {
    if (stored.has(word) || r.undone.has(word)) continue;
    assert.ok(isReportedDropped(word), `${word} has left storage unannounced`);
    const throwaway = word.startsWith("own") && works.find((work) => r.throwaways.includes(JSON.stringify(work)));
    assert.ok(!throwaway, `${word} has gone before "${throwaway?.text}"`);
  }
  for (const [word, tab] of r.pending) {
    const isOnScreen = r.tabs.includes(tab) && tab.text.includes(word);
    const isSettled = stored.has(word) || r.undone.has(word) || isReportedDropped(word);
    if (isSettled || !isOnScreen) r.pending.delete(word);
    if (isSettled) continue;
    const warns = r.tabs.includes(tab) && tab.warning === "saved.full";
    if (isOnScreen) assert.ok(warns || tab.window.hasTimers, `${word} is not saved, and the page does not say so`);
    else assert.ok(r.warned.includes(tab) || (warns && r.log.at(-1) === "pasteLinkAndType"), `${word} is lost`);
  }
  if (!r.hasCrashed) assert.doesNotMatch(r.tab.notice?.id ?? "", /hung/, "a false alarm");
  assert.ok(works.length <= 23, `${works.length} slots`);

  r.stored = stored;
  r.warned = r.tabs.filter((tab) => tab.warning === "saved.full");
  r.throwaways = works.filter(({ linkEdits }) => linkEdits < 10).map((work) => JSON.stringify(work));
  return warnings;
}

mock.method(Date, "now", () => clock.now);

test("no order of reloads, stops, tabs, links, resets and storage troubles loses work without saying so", async () => {
  const met = new Set();
  for (let seed = 1; seed <= seeds; seed++) {
    const r = new Reader(seed);
    await r.open();
    try {
      while (r.log.length < stepsPerSeed) {
        r.log.push(r.pick(deck));
        await moves[r.log.at(-1)][1](r);
        for (const said of [...check(r), r.tab.notice?.id]) met.add(said);
      }
    } catch (error) {
      assert.fail(`seed ${seed}, step ${r.log.length}: ${error.message}\nafter ${r.log.slice(-12).join(", ")}`);
    }
  }
  for (const said of ["full", "dropped", "dropped.link", "forked", "reset", "hung"]) {
    assert.ok(met.has(`saved.${said}`), `the reader never met saved.${said}`);
  }
});
