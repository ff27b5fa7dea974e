import assert from "node:assert/strict";
import { test } from "node:test";
import { listSlots, readSlot, writeSlot } from "../saved-work/slots.js";
import { names, read, write } from "../storage.js";
import { blockStorage, useStorage } from "./fake-storage.js";

const work = (savedAt, size = 1000) => ({ savedAt, paused: false, text: `${savedAt};`.padEnd(size, "x") });
const ids = () => listSlots().map(({ id }) => id).join(" ");

/** Fills the slots 1 to count. The highest is the latest. */
function storageWith(count) {
  const storage = useStorage();
  for (let n = 1; n <= count; n++) storage.setItem(`kafka-playground:work:${n}`, JSON.stringify(work(n)));
  return storage;
}

test("the site's keys have a prefix, and other keys are not its own", () => {
  const storage = useStorage({ theme: "theirs" });
  assert.equal(read("theme"), null);
  assert.equal(write("theme", "dark"), true);
  assert.deepEqual({ ...storage }, { theme: "theirs", "kafka-playground:theme": "dark" });
  assert.deepEqual(names(), ["theme"]);
  write("theme", null);
  assert.deepEqual({ ...storage }, { theme: "theirs" });
});

test("slots are listed latest first, without any other key", () => {
  useStorage({ "work:theirs": "{}", "kafka-playground:theme": "dark", "kafka-playground:solved:drill": "{}" });
  writeSlot("a", work(20));
  writeSlot("b", work(100));
  writeSlot("c", work(3));
  assert.deepEqual(listSlots(), [{ id: "b", savedAt: 100 }, { id: "a", savedAt: 20 }, { id: "c", savedAt: 3 }]);
});

test("a damaged slot has an empty text and counts as the oldest, while a missing one is undefined", () => {
  useStorage({ "kafka-playground:work:broken": "{broken", "kafka-playground:work:null": "null" });
  writeSlot("good", work(1));
  assert.deepEqual(readSlot("broken"), { savedAt: 0, paused: false, text: "" });
  assert.deepEqual(readSlot("null"), { savedAt: 0, paused: false, text: "" });
  assert.equal(readSlot("missing"), undefined);
  assert.equal(ids(), "good broken null");
});

test("the 20 latest slots are kept", () => {
  storageWith(19);
  writeSlot("20", work(20));
  assert.equal(listSlots().length, 20);
  writeSlot("21", work(21));
  assert.equal(listSlots().length, 20);
  assert.equal(readSlot("1"), undefined);
  assert.deepEqual(readSlot("2").text, work(2).text);
});

test("a little work on a link goes first, the least of it before the oldest, and never evicts own work", () => {
  storageWith(16);
  writeSlot("homework", { ...work(19), linkEdits: 6 });
  const warnings = new Set();
  for (let n = 20; n < 50; n++) warnings.add(writeSlot(`link${n}`, { ...work(n), linkEdits: 1 }));
  assert.deepEqual([...warnings], ["", "saved.dropped.link"]);
  assert.match(ids(), /^link49 link48 link47 homework 16 .* 1$/);

  storageWith(20);
  assert.equal(writeSlot("link", { ...work(21), linkEdits: 9 }), "");
  assert.equal(listSlots().length, 21);
  assert.equal(writeSlot("link", { ...work(22), linkEdits: 10 }), "saved.dropped");
  assert.match(ids(), /^link 20 .* 3 2$/);
});

test("a slot that own work goes on from is evicted first, without a warning", () => {
  const history = (savedAt, ...inputs) => {
    const lines = ["seed 1", `now ${inputs.length} ${savedAt}`, `end ${savedAt}`, ...inputs, `check ${savedAt}`, ""];
    return { savedAt, paused: false, text: lines.join("\n") };
  };
  storageWith(19);
  writeSlot("before", history(20, "action a"));
  assert.equal(writeSlot("link", { ...history(21, "action a", "action c"), linkEdits: 1 }), "");
  assert.match(ids(), /^link before 19 .* 1$/);
  localStorage.removeItem("kafka-playground:work:link");
  assert.equal(writeSlot("after", history(22, "action a", "action b")), "");
  assert.match(ids(), /^after 19 .* 1$/);
});

test("in full storage the oldest slots make room, and no more than are needed", () => {
  storageWith(6).leaveRoomFor(0);
  assert.equal(writeSlot("new", work(7, 1500)), "saved.dropped");
  assert.equal(ids(), "new 6 5 4 3");
});

test("room is made down to the three latest slots", () => {
  storageWith(6).leaveRoomFor(0);
  assert.equal(writeSlot("new", work(7, 3000)), "saved.dropped");
  assert.equal(ids(), "new 6 5 4");
});

test("if that is not enough, every slot stays as it was", () => {
  const storage = storageWith(6);
  storage.leaveRoomFor(0);
  const before = { ...storage };
  assert.equal(writeSlot("new", work(7, 3500)), "saved.full");
  assert.deepEqual({ ...storage }, before);
});

test("an old slot can grow at the cost of the others", () => {
  storageWith(5).leaveRoomFor(0);
  assert.equal(writeSlot("1", work(6, 1500)), "saved.dropped");
  assert.equal(ids(), "1 5 4 3");
});

test("keys that are not slots never make room", () => {
  const storage = useStorage({ theirs: "x".repeat(5000), "kafka-playground:solved:drill": "x".repeat(5000) });
  storage.leaveRoomFor(0);
  assert.equal(writeSlot("new", work(1)), "saved.full");
  assert.deepEqual(Object.keys(storage), ["theirs", "kafka-playground:solved:drill"]);
});

test("blocked storage reads as empty, and refuses writes without an error", () => {
  blockStorage();
  assert.equal(writeSlot("a", work(1)), "saved.full");
  assert.equal(readSlot("a"), undefined);
  assert.deepEqual(listSlots(), []);
});
