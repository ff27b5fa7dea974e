// Release 1's links and saved work must reach Go whole. The browser tests check what Go then makes of them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { read } from "../storage.js";
import { useStorage } from "./fake-storage.js";
import { Tab } from "./fake-tab.js";

const folder = new URL("../../../e2e/testdata/frozen/", import.meta.url);
const frozen = (name) => readFileSync(new URL(name, folder), "utf8").trim();

const links = readdirSync(folder).filter((name) => name.endsWith(".link"));

test("the frozen links are there", () => {
  for (const name of ["inputs.link", "lab.link", "running.link", "script.link"]) assert.ok(links.includes(name), name);
});

for (const name of links.filter((link) => frozen(link).startsWith("#j=1."))) {
  test(`${name} opens paused, with its whole history`, async () => {
    useStorage();
    const hash = frozen(name);
    const tab = await Tab.open(hash);
    assert.equal(tab.text, inflateRawSync(Buffer.from(hash.slice("#j=1.".length), "base64url")).toString());
    assert.match(tab.text, /^kafka-playground \d+\n.*\ncheck [0-9a-f]{16}\n$/s);
    assert.deepEqual([tab.playground.opened, tab.playground.paused], [["link"], true]);
  });
}

test("script.link opens as a script", async () => {
  useStorage();
  const tab = await Tab.open(frozen("script.link"));
  assert.deepEqual(tab.playground.opened, ["script"]);
  assert.equal(tab.text, "#!kafka seed=7\necho 注文:a+b | kcat -b localhost -P -K: -t orders\n#: start\n# Look.\ntrue");
});

test("past.json opens paused, and stays as it is", async () => {
  const items = { "kafka-playground:work:frozen": frozen("past.json") };
  const storage = useStorage(items);
  const tab = await Tab.open("", { work: "frozen" });
  assert.equal(tab.text, JSON.parse(frozen("past.json")).text);
  assert.deepEqual([tab.playground.opened, tab.playground.paused], [["saved"], true]);
  tab.close();
  assert.deepEqual({ ...storage }, items);
});

test("progress.json is read under its keys, and saving work leaves it alone", async () => {
  const items = JSON.parse(frozen("progress.json"));
  const storage = useStorage(items);
  assert.equal(read("solved:rewind"), '{"hints":0,"solution":false}');
  const tab = await Tab.open();
  await tab.work("a");
  storage.removeItem(`kafka-playground:work:${tab.slot}`);
  assert.deepEqual({ ...storage }, items);
});
