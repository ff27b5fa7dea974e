// The rules of docs/sharing.md, as a reader meets them: the reducer, its runner and the slots together.
import assert from "node:assert/strict";
import { beforeEach, describe, mock, test } from "node:test";
import { makeLink } from "../link.js";
import { listSlots, readSlot } from "../saved-work/slots.js";
import { blockStorage, useStorage } from "./fake-storage.js";
import { clock, Tab } from "./fake-tab.js";

const markKey = "kafka-playground:opening";

/** The texts of all the slots, latest first. */
const saved = () => listSlots().map(({ id }) => readSlot(id).text);
const linkTo = async (text) => new URL(await makeLink(text, "https://example.org/")).hash;

async function tabWith(word) {
  const tab = await Tab.open();
  await tab.work(word);
  return tab;
}

let storage;
mock.method(Date, "now", () => clock.now);
beforeEach(() => {
  storage = useStorage();
});

describe("saving", () => {
  test("a visit without input stores nothing, even if the reader pauses", async () => {
    const tab = await Tab.open();
    tab.playground.letTimePass();
    tab.playground.pause();
    await tab.advance(1000);
    tab.close();
    assert.equal(tab.isReady, true);
    assert.deepEqual({ ...storage }, {});
  });

  test("the first input is saved at once, under the documented key and in the documented format", async () => {
    const tab = await Tab.open();
    tab.playground.type("a");
    await tab.advance(0);
    const value = `{"savedAt":${clock.now},"paused":false,"text":"lab a","view":""}`;
    assert.deepEqual({ ...storage }, { [`kafka-playground:work:${tab.slot}`]: value });
  });

  test("the view is saved with the work, and a reload gives it back", async () => {
    const tab = await tabWith("a");
    tab.playground.turnTo("keys");
    assert.equal((await tab.reload()).playground.savedView(), "keys");
  });

  test("a later input is saved after a quarter of a second, and more input does not put that off", async () => {
    const tab = await tabWith("a");
    tab.playground.type("b");
    await tab.advance(200);
    tab.playground.type("c");
    await tab.advance(49);
    assert.deepEqual(saved(), ["lab a"]);
    await tab.advance(1);
    assert.deepEqual(saved(), ["lab a b c"]);
  });

  for (const leave of ["hide", "close"]) {
    test(`${leave} saves at once, including the time that has passed since the last input`, async () => {
      const tab = await tabWith("a");
      tab.playground.type("b");
      tab[leave]();
      assert.deepEqual(saved(), ["lab a b"]);
      tab.playground.letTimePass();
      tab[leave]();
      assert.deepEqual(saved(), ["lab a b later"]);
    });
  }

  test("hiding a tab in which nothing has changed does not make its work the latest", async () => {
    const first = await tabWith("a");
    await tabWith("b");
    first.hide();
    assert.deepEqual(saved(), ["lab a b", "lab a"]);
  });

  test("pausing is saved, and a reload opens paused", async () => {
    const tab = await tabWith("a");
    assert.equal((await tab.duplicate()).playground.paused, false);
    tab.playground.pause();
    await tab.advance(250);
    assert.equal((await tab.duplicate()).playground.paused, true);
  });
});

describe("several tabs", () => {
  test("a new tab goes on from the latest work, in a slot of its own", async () => {
    await tabWith("a");
    await tabWith("b");
    const third = await Tab.open();
    assert.equal(third.text, "lab a b");
    third.hide();
    assert.equal(saved().length, 2);
    await third.work("c");
    assert.deepEqual(saved(), ["lab a b c", "lab a b", "lab a"]);
  });

  test("a reload restores the tab's own work, not the latest, and goes on in the same slot", async () => {
    const first = await tabWith("a");
    await tabWith("b");
    const reloaded = await first.reload();
    assert.equal(reloaded.text, "lab a");
    await reloaded.work("c");
    assert.deepEqual(saved(), ["lab a c", "lab a b"]);
  });

  test("a tab whose slot was evicted reloads into the latest work, and does not overwrite it", async () => {
    await tabWith("a");
    const tab = await Tab.open("", { work: "evicted" });
    await tab.work("b");
    assert.deepEqual(saved(), ["lab a b", "lab a"]);
  });

  test("an open tab whose slot was evicted saves its work again", async () => {
    const tab = await tabWith("a");
    storage.removeItem(`kafka-playground:work:${tab.slot}`);
    tab.hide();
    assert.deepEqual(saved(), ["lab a"]);
  });

  test("a duplicated tab and its original do not overwrite each other, even within one millisecond", async () => {
    const original = await tabWith("a");
    const copy = await original.duplicate();
    clock.now = readSlot(original.slot).savedAt;
    copy.playground.type("copy");
    copy.hide();
    await original.work("original");
    assert.deepEqual(saved(), ["lab a original", "lab a copy"]);
  });
});

describe("Reset and the menu", () => {
  test("Reset saves the work first, starts a new slot, and offers the way back", async () => {
    const tab = await tabWith("a");
    const before = tab.slot;
    tab.playground.type("unsaved");
    await tab.reset();
    assert.equal(readSlot(before).text, "lab a unsaved");
    assert.equal(readSlot(tab.slot).text, "lab");
    assert.deepEqual(tab.notice, { id: "saved.reset", wayBack: before });
    await tab.takeWayBack();
    assert.equal(tab.text, "lab a unsaved");
  });

  test("Reset in a new tab leads back to the work that the tab opened", async () => {
    const first = await tabWith("a");
    const second = await Tab.open();
    await second.reset();
    assert.deepEqual(second.notice, { id: "saved.reset", wayBack: first.slot });
  });

  test("Reset with nothing to lose says nothing", async () => {
    const tab = await Tab.open();
    await tab.reset();
    assert.equal(tab.notice, undefined);
  });

  test("the menu lists the other slots, latest first", async () => {
    const first = await tabWith("a");
    const second = await tabWith("b");
    const third = await tabWith("c");
    assert.deepEqual(second.menu(), [third.slot, first.slot]);
  });

  test("restoring saves the present work, and copies the restored one to a new slot", async () => {
    const first = await tabWith("a");
    const tab = await tabWith("b");
    tab.playground.type("unsaved");
    await tab.restore(first.slot);
    assert.equal(readSlot(tab.slot).text, "lab a");
    await tab.work("c");
    assert.deepEqual(saved(), ["lab a c", "lab a b unsaved", "lab a"]);
  });

  test("a reload while work is being restored does not open the work that it replaces", async () => {
    const tab = await tabWith("a");
    const other = await tabWith("slow");
    await tab.restore(other.slot);
    assert.equal(tab.slot, undefined);
    assert.equal((await tab.reload()).text, "lab a slow");
  });
});

describe("links", () => {
  test("a link opens paused, offers the way back, and stores nothing until there is input", async () => {
    const mine = await tabWith("mine");
    const hash = await linkTo("lab theirs");
    const tab = await Tab.open(`?lang=ja${hash}`);
    assert.equal(tab.text, "lab theirs");
    assert.equal(tab.playground.paused, true);
    assert.deepEqual(tab.notice, { id: "link.opened", wayBack: mine.slot });
    tab.hide();
    assert.deepEqual(saved(), ["lab mine"]);
    assert.equal(tab.window.location.hash, hash);
  });

  test("input saves a link's work to a new slot, and a reload then opens that, not the link", async () => {
    await tabWith("mine");
    const tab = await Tab.open(`?lang=ja${await linkTo("lab theirs")}`);
    await tab.work("more");
    assert.deepEqual(saved(), ["lab theirs more", "lab mine"]);
    assert.equal(tab.window.location.href, "https://example.org/kafka/index.html?lang=ja");
    assert.equal((await tab.reload()).text, "lab theirs more");
  });

  test("a script has a notice only if there is work to go back to", async () => {
    const first = await Tab.open("#s=echo%20a");
    assert.deepEqual([first.playground.opened, first.text, first.notice], [["script"], "echo a", undefined]);
    await first.work("b");
    assert.deepEqual((await Tab.open("#s=echo")).notice, { id: "link.script.opened", wayBack: first.slot });
  });

  test("a link that is pasted into an open tab saves the work first, and Back returns to it", async () => {
    const tab = await tabWith("mine");
    const { state } = tab.window.history;
    tab.playground.type("unsaved");
    const hash = await linkTo("lab theirs");
    await tab.navigate(hash);
    assert.deepEqual([tab.text, tab.window.location.hash], ["lab theirs", hash]);
    await tab.work("more");
    assert.deepEqual(saved(), ["lab theirs more", "lab mine unsaved"]);
    await tab.navigate("", state);
    assert.equal(tab.text, "lab mine unsaved");
  });

  test("Back to the work that is in view does not replay it", async () => {
    const tab = await tabWith("a");
    const { state } = tab.window.history;
    await tab.navigate("#heading");
    await tab.navigate("", state);
    assert.deepEqual(tab.playground.opened, []);
  });

  test("a fragment that is no link opens nothing", async () => {
    const tab = await tabWith("a");
    await tab.navigate("#heading");
    await tab.work("b");
    assert.deepEqual([tab.playground.opened, saved()], [[], ["lab a b"]]);
  });

  const badLinks = { damaged: "#j=1.!", newer: "#j=2.anything", large: `#s=${"x".repeat(2 * 1024 * 1024 + 1)}` };
  for (const [fault, hash] of Object.entries(badLinks)) {
    test(`a link that is ${fault} says so, and changes nothing`, async () => {
      const tab = await tabWith("mine");
      const { slot } = tab;
      const before = { ...storage };
      await tab.navigate(hash);
      assert.deepEqual(tab.notice, { id: `link.${fault}`, wayBack: slot });
      assert.equal(tab.text, "lab mine");
      assert.equal((await tab.reload()).isReady, true);
      assert.deepEqual({ ...storage }, before);
    });
  }
});

describe("replays", () => {
  test("the opening key names the work until its replay ends, and the element is ready then", async () => {
    const first = await tabWith("slow");
    const tab = await Tab.open();
    assert.deepEqual([storage[markKey], tab.isReady], [first.slot, false]);
    tab.playground.endReplay();
    await tab.advance(0);
    assert.deepEqual([storage[markKey], tab.isReady], [undefined, true]);
  });

  test("a long replay holds the element back for three seconds at most, so that Stop can be pressed", async () => {
    const first = await tabWith("slow");
    const tab = await Tab.open();
    await tab.advance(2998); // Opening the tab took a millisecond.
    assert.equal(tab.isReady, false);
    await tab.advance(1);
    assert.deepEqual([storage[markKey], tab.isReady], [first.slot, true]);
  });

  test("after a page died in a replay, the next visit offers to try again rather than do so", async () => {
    const first = await tabWith("slow");
    await Tab.open();
    const tab = await Tab.open();
    assert.deepEqual([tab.text, tab.isReady], ["lab", true]);
    assert.deepEqual(tab.notice, { id: "saved.hung", wayBack: first.slot });
    await tab.takeWayBack();
    assert.equal(tab.text, "lab slow");
  });

  test("the same holds for a link, and other links still open", async () => {
    const hash = await linkTo("lab slow");
    await Tab.open(hash);
    const tab = await Tab.open(hash);
    assert.deepEqual([tab.text, tab.notice.id], ["lab", "link.hung"]);
    await tab.takeWayBack();
    assert.equal(tab.text, "lab slow");
    assert.equal((await Tab.open(await linkTo("lab quick"))).text, "lab quick");
    tab.playground.endReplay();
    assert.deepEqual(saved(), []);
  });

  test("leaving during a replay is not dying, and nor is opening another tab", async () => {
    await tabWith("slow");
    const tab = await (await Tab.open()).reload({ asks: false });
    assert.equal(tab.text, "lab slow");
    tab.hide();
    assert.equal((await Tab.open()).text, "lab slow");
  });

  test("input after Stop goes to a new slot, and the way back leads to the whole work", async () => {
    const tab = await (await tabWith("slow a b")).reload();
    tab.playground.stop(2);
    await tab.advance(250);
    await tab.work("c");
    assert.deepEqual([tab.notice.id, saved()], ["saved.forked", ["lab slow c", "now -2\nlab slow a b"]]);
    await tab.takeWayBack();
    assert.equal(tab.text, "now -2\nlab slow a b");
  });

  test("work in which the playground failed is saved, and not opened again without asking", async () => {
    const tab = await tabWith("a");
    tab.playground.type("fatal");
    tab.savedWork.fail();
    const next = await tab.reload();
    assert.deepEqual([next.text, saved()], ["lab", ["lab a fatal"]]);
    assert.deepEqual(next.notice, { id: "saved.hung", wayBack: tab.slot });
  });

  test("nor is a link in whose replay it failed", async () => {
    const tab = await Tab.open(await linkTo("lab slow"));
    tab.savedWork.fail();
    assert.equal((await tab.reload()).notice.id, "link.hung");
  });

  for (const value of ["{broken", '{"savedAt":1,"paused":false,"text":"kafka-playground 99"}']) {
    test(`the tab's own slot is left alone if it cannot be read: ${value}`, async () => {
      storage.setItem("kafka-playground:work:x", value);
      const tab = await Tab.open("", { work: "x" });
      await tab.work("new");
      assert.equal(storage["kafka-playground:work:x"], value);
      assert.equal(readSlot(tab.slot).text, "lab new");
    });
  }
});

describe("without room or without storage", () => {
  test("full storage is announced, and saving resumes once there is room", async () => {
    const tab = await tabWith("a");
    storage.leaveRoomFor(0);
    await tab.work("b");
    assert.deepEqual([tab.warning, saved()], ["saved.full", ["lab a"]]);
    storage.leaveRoomFor(100);
    tab.hide();
    assert.deepEqual([tab.warning, saved()], ["", ["lab a b"]]);
  });

  for (const [trouble, cause] of Object.entries({ full: () => storage.leaveRoomFor(0), blocked: blockStorage })) {
    test(`storage that is ${trouble} before the first save is announced, once`, async () => {
      cause();
      const tab = await tabWith("a");
      await tab.work("b");
      assert.deepEqual(tab.playground.takeWarnings(), ["saved.full"]);
    });
  }

  test("Reset and leaving wait once, if the save before them is the first to fail", async () => {
    for (const goesOn of [(tab) => tab.close(), (tab) => tab.reset().then(() => tab.text === "lab")]) {
      storage = useStorage();
      const tab = await tabWith("a");
      storage.leaveRoomFor(0);
      tab.playground.type("b");
      assert.deepEqual([await goesOn(tab), tab.warning, await goesOn(tab)], [false, "saved.full", true]);
    }
  });

  test("without storage the page works all the same", async () => {
    blockStorage();
    const tab = await tabWith("a");
    assert.deepEqual([tab.isReady, tab.text, tab.menu()], [true, "lab a", []]);
    await tab.reset();
    assert.equal(tab.text, "lab");
    await tab.navigate(await linkTo("lab theirs"));
    assert.equal(tab.text, "lab theirs");
  });

  test("without storage a link that hangs is still not replayed on every reload", async () => {
    blockStorage();
    const hung = await Tab.open(await linkTo("lab slow"));
    assert.equal((await hung.duplicate()).notice.id, "link.hung");
  });
});
