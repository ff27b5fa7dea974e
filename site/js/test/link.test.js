import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { hashOf } from "../embedding/snippets.js";
import { isLink, makeLink, readLink } from "../link.js";

const page = "https://example.org/kafka/index.html";
const limit = 2 * 1024 * 1024;

/** Wraps a text with Node's own zlib, so that the reader is not tested against the writer alone. */
const wrapped = (text) => `#j=1.${deflateRawSync(text).toString("base64url")}`;

/** Hashes do not compress well, so their link is long and uses every character of base64url. */
const hashes = Array.from({ length: 300 }, (_, i) => createHash("sha256").update(`${i}`).digest("hex")).join("\n");

test("a link is the page, #j=1. and the text in raw deflate and unpadded base64url", async () => {
  for (const text of ["a", "ab", "abc", "注文-1=発送 😀", hashes]) {
    const [address, data] = (await makeLink(text, page)).split("#j=1.");
    assert.equal(address, page);
    assert.match(data, /^[\w-]+$/);
    assert.equal(inflateRawSync(Buffer.from(data, "base64url")).toString(), text);
  }
});

test("a link keeps the page's query, and replaces its fragment", async () => {
  const link = new URL(await makeLink("text", `${page}?lang=ja#s=old`));
  assert.equal(link.search, "?lang=ja");
  assert.deepEqual(await readLink(link.hash), { kind: "link", text: "text" });
});

test("a history is read back whole", async () => {
  for (const text of ["", "注文-1=発送 😀", hashes]) {
    assert.deepEqual(await readLink(wrapped(text)), { kind: "link", text });
  }
});

test("the number in a link does not follow the version of the text inside", async () => {
  const text = "kafka-playground 2\nseed 1\n";
  const { hash } = new URL(await makeLink(text, page));
  assert.match(hash, /^#j=1\./);
  assert.deepEqual(await readLink(hash), { kind: "link", text });
});

test("#s= holds a percent-encoded script, in which a plus is no space", async () => {
  const link = await readLink("#s=%23!kafka%0Aecho%20a+b%20%E6%B3%A8");
  assert.deepEqual(link, { kind: "script", text: "#!kafka\necho a+b 注" });
});

test("only #j= and #s= are links", () => {
  assert.deepEqual(["#j=1.x", "#s=", "", "#", "#json", "#x=1", "#a#j=1.x"].filter(isLink), ["#j=1.x", "#s="]);
});

test("a link may hold 2 MiB, counted in bytes, and no more", async () => {
  const full = "é".repeat(limit / 2);
  const { hash } = new URL(await makeLink(full, page));
  assert.ok((await readLink(hash)).text === full);
  assert.ok((await readLink(`#s=${encodeURIComponent(full)}`)).text === full);

  const over = `${full}x`;
  await assert.rejects(makeLink(over, page), { name: "RangeError", message: /2 MiB/ });
  assert.equal((await readLink(wrapped(over))).fault, "large");
  assert.equal((await readLink(`#s=${encodeURIComponent(over)}`)).fault, "large");
});

test("a link with a newer wrapping says so", async () => {
  assert.deepEqual(await readLink("#j=2.anything"), { fault: "newer" });
  assert.deepEqual(await readLink("#j=10."), { fault: "newer" });
});

test("a damaged link says so", async () => {
  const good = wrapped(hashes);
  const damaged = {
    "cut short": good.slice(0, -20),
    "no version": good.replace("1.", ""),
    "version 0": good.replace("1.", "0."),
    "not base64": "#j=1.!",
    "not deflate": "#j=1.____",
    "nothing": "#j=",
    "half a character": "#s=%E6",
  };
  for (const [name, hash] of Object.entries(damaged)) {
    assert.deepEqual(await readLink(hash), { fault: "damaged" }, name);
  }
});

/** Returns what mail, chat and a browser make of a fragment. It is wrapped at each of the given places. */
function mailed(hash, places) {
  const tails = [".", ")", ",", ">", "。", "에서", "_", "--", "1", " thanks a lot!", "%"];
  return [
    hash.replace("=", "%3D"),
    `#${encodeURIComponent(hash.slice(1))}`,
    ...tails.map((tail) => hash + tail),
    ...places.flatMap((at) => ["\n> ", " > ", " >> "].map((wrap) => hash.slice(0, at) + wrap + hash.slice(at))),
  ].map((form) => new URL(form, page).hash);
}

test("a history opens after mail", async () => {
  for (const script of ["a", "ab", "abc", hashes]) {
    const text = `kafka-playground 1\nscript ${script}\ncheck 0123456789abcdef\n`;
    const unseen = new URL(wrapped(text).replace(/.{9}/, "$&\u200b\u00a0>\u00ad"), page).hash;
    for (const hash of [...mailed(wrapped(text), [1, 2, 4, 30]), unseen]) {
      assert.ok(isLink(hash), hash);
      assert.deepEqual(await readLink(hash), { kind: "link", text }, hash);
    }
  }
});

test("a script that marks its end opens after mail", async () => {
  const text = "#!kafka\necho 注文 > f >> g; printf '%20 /3.end' (.)";
  const made = hashOf(text);
  assert.doesNotMatch(made, /[()']/);
  for (const hash of mailed(made, [...made].map((_, at) => at + 1))) {
    assert.deepEqual(await readLink(hash), { kind: "script", text }, hash);
  }
  assert.deepEqual(await readLink(made.replace("echo", "ech")), { fault: "damaged" });
});

test("a script that does not mark its end is all that follows", async () => {
  for (const text of ["echo a.", "echo > f)", "echo/4.end", "printf %41"]) {
    assert.deepEqual(await readLink(`#s=${encodeURIComponent(text)}`), { kind: "script", text });
    assert.deepEqual(await readLink(`#s%3D${encodeURIComponent(`${text} `)}`), { kind: "script", text: `${text} ` });
  }
});
