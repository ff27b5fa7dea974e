// Single transitions of the reducer. saved-work.test.js follows whole stories through it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { initialState, reduce } from "../saved-work/reducer.js";

const owning = { ...initialState, ownSlot: { id: "own", savedAt: 50 }, origin: "own" };
const work = (savedAt, text = "old") => ({ savedAt, paused: false, text });

/** Freezes a value throughout, so that a reducer that changed its arguments would throw. */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Reduces an event, and checks that the result is plain data. Cloning refuses a function. */
function step(state, event) {
  const result = reduce(frozen(state), frozen(event));
  assert.deepEqual(structuredClone(result), result);
  return result;
}

test("a visit opens the link, else the tab's own slot, else the latest", () => {
  const slots = [{ id: "latest", savedAt: 2 }, { id: "own", savedAt: 1 }];
  const effectsOf = (hash, tab) => step(initialState, { type: "address-read", hash, tab, slots, mark: null }).effects;
  assert.deepEqual(effectsOf("#s=echo", { work: "own" }), [{ type: "read-link" }]);
  assert.deepEqual(effectsOf("#heading", { work: "own" }), [{ type: "read-slot", id: "own", use: "own" }]);
  assert.deepEqual(effectsOf("", { work: "gone" }), [{ type: "read-slot", id: "latest", use: "borrow" }]);
});

test("the mark of other work does not stop a visit", () => {
  const event = { type: "address-read", hash: "", tab: {}, slots: [{ id: "a", savedAt: 1 }], mark: "b" };
  assert.deepEqual(step(initialState, event).effects, [{ type: "read-slot", id: "a", use: "borrow" }]);
});

test("the mark is stored a turn before the replay is sent, and a link's mark is its length and its end", () => {
  const hash = `#s=${"a".repeat(57)}${"b".repeat(40)}`;
  const event = { type: "link-read", hash, link: { kind: "script", text: "echo" }, slots: [] };
  const [mark, timer, ...rest] = step(initialState, event).effects;
  assert.deepEqual(mark, { type: "set-mark", mark: `100${"b".repeat(40)}` });
  assert.deepEqual([timer.type, timer.ms, rest], ["set-timer", 0, []]);
  const [, tried] = step(initialState, timer.event).effects;
  const [send] = step(initialState, tried.event.next).effects;
  assert.deepEqual([send.message.action, send.message.arg, send.message.fields.text], ["open", "script", "echo"]);
});

test("the end of one replay does not remove the mark of the next", () => {
  const replaying = { ...initialState, replaying: true, status: { ...initialState.status, opening: true } };
  const { state } = step(replaying, { type: "slot-read", id: "next", work: work(1), use: "borrow" });
  assert.deepEqual(step(state, { type: "status-changed", status: initialState.status }).effects, []);
});

test("a slot that has gone in the meantime is reported, and does not keep the element waiting", () => {
  const { effects } = step(initialState, { type: "slot-read", id: "gone", work: undefined, use: "borrow" });
  assert.equal(effects[0].message.arg, "saved.gone");
  assert.deepEqual(effects.slice(1), [{ type: "raise", event: { type: "ready" } }]);
});

test("a save goes to the tab's slot only if nobody else has written to it, and savedAt always rises", () => {
  const target = (state, stored, now) => {
    const event = { type: "save-prepared", text: "new", stored, now, newId: "fresh", keepAddress: false };
    const [write] = step({ ...state, unsaved: true }, event).effects;
    return `${write.id} at ${write.work.savedAt}`;
  };
  assert.equal(target(initialState, undefined, 90), "fresh at 90");
  assert.equal(target(owning, work(50), 90), "own at 90");
  assert.equal(target(owning, work(50), 10), "own at 51");
  assert.equal(target(owning, work(60), 90), "fresh at 90");
  assert.equal(target(owning, undefined, 90), "fresh at 90");
});

test("work stays unsaved until a write succeeds", () => {
  const unsaved = { ...owning, unsaved: true };
  const slot = { id: "own", savedAt: 90 };
  const tried = { type: "write-tried", id: "own", work: work(90), warning: "" };
  assert.equal(step(unsaved, { ...tried, warning: "saved.full" }).state.unsaved, true);
  const { state } = step(unsaved, tried);
  assert.deepEqual(state, { ...owning, ownSlot: slot });
});

test("whatever replaces the work saves it first, and goes on unless that has just begun to fail", () => {
  const restart = { action: "restart", arg: "", fields: {} };
  const events = [
    { type: "address-changed", hash: "#s=echo", tab: {} },
    { type: "switch", next: { type: "restore", id: "other" } },
    { type: "switch", next: { type: "restart", restart } },
  ];
  for (const event of events) {
    const { state, effects } = step(owning, event);
    assert.deepEqual([state, effects.length, effects[0].event.type], [owning, 2, "save"], event.type);
    const tried = effects[1].event;
    assert.deepEqual(step(state, tried).effects[0].event, tried.next, event.type);
    assert.notDeepEqual(step({ ...state, refused: true }, tried).effects[0].event, tried.next, event.type);
  }
});
