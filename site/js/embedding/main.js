// The entry point of the Embed page: a script, its live preview, and what to copy.
import { copyText } from "../clipboard.js";
import { create } from "../dom.js";
import { install } from "../element/install.js";
import { isLink, readLink } from "../link.js";
import { listSlots, readSlot } from "../saved-work/slots.js";
import { byId } from "../words.js";
import { call } from "../worker/call.js";
import { editHeader, editor, numberLines } from "./editor.js";
import { check, showChecking } from "./findings.js";
import { followsAnother, viewsOf, withViews } from "./header.js";
import { hashOf, snippets } from "./snippets.js";
import { example, say, translate } from "./text.js";

const views = [
  "flow", "brokers", "log", "groups", "producers", "processed", "lag", "events", "code", "keys", "queue", "controls",
  "timeline", "terminal",
];
const typingPauseMs = 400;
/** How long a Copy button says what it did. */
const copiedMs = 2000;
/** Chrome refuses to open an address that is longer than this. */
const maxAddressLength = 2 << 20;
/** The snippets of a longer script take too long to draw at each key, so they wait for a pause. */
const maxLiveLength = 20_000;

const earlier = /** @type {HTMLTextAreaElement} */ (byId("earlier"));
const boxes = views.map((value) => create("input", { type: "checkbox", value }));

/** Stops the import or the check of a script, when any other takes its place. */
let work = new AbortController();
let previewTimer = 0;
/** The script in the editor with all that it follows, once that is known. */
let alone = "";

function restartWork() {
  clearTimeout(previewTimer);
  work.abort();
  work = new AbortController();
  return work.signal;
}

/** @param {string} text */
function showNotice(text) {
  byId("notice").textContent = text;
}

/** @param {string} script */
const fitsAnAddress = (script) => new URL(hashOf(script), location.href).href.length <= maxAddressLength;

function showSnippets() {
  const script = editor.value;
  const texts = snippets(script, { alone, site: location.href, noscript: say("embedding.noscript") });
  for (const [id, text] of Object.entries(texts)) {
    if (byId(id).textContent !== text) byId(id).textContent = text; // Writing would end a selection.
  }
  for (const link of document.querySelectorAll(".languages a")) {
    /** @type {HTMLAnchorElement} */ (link).hash = hashOf(script);
  }
  if (!fitsAnAddress(alone)) showNotice(say("embedding.long"));
  else showNotice(/^#: history /m.test(script) ? say("embedding.taken") : "");
}

/** Brings the rest of the page up to date with the editor. */
function refresh(previewDelayMs = 0) {
  const signal = restartWork();
  const script = editor.value;
  const chosen = viewsOf(script);
  alone = script;
  numberLines();
  showChecking();
  for (const box of boxes) box.checked = chosen.includes(box.value);
  byId("chain").hidden = !followsAnother(script);
  if (script.length <= maxLiveLength || previewDelayMs === 0) showSnippets();
  previewTimer = setTimeout(() => preview(script, signal), previewDelayMs);
}

/**
 * @param {string} script
 * @param {AbortSignal} signal
 */
async function preview(script, signal) {
  if (fitsAnAddress(script)) history.replaceState(earlier.value, "", hashOf(script)); // A reload then loses nothing.
  let chain = { named: /** @type {string[]} */ ([]), alone: script };
  // If the worker fails here, the check says so.
  if (followsAnother(script)) chain = await call("follow", { script, page: earlier.value }, signal).catch(() => chain);
  if (signal.aborted) return;
  alone = chain.alone;
  showSnippets();
  byId("preview").replaceChildren(widgetFor(script, false), ...chain.named.map((other) => widgetFor(other, true)));
  await check(script, chain.named, signal);
}

/**
 * @param {string} script
 * @param {boolean} hidden A hidden element never starts, but another may follow its script.
 */
function widgetFor(script, hidden) {
  const widget = create("kafka-playground", { hidden });
  widget.append(create("pre", { textContent: script }));
  return widget;
}

/** @param {string} script */
function showScript(script) {
  editor.value = script;
  refresh();
}

/**
 * Shows a script, and leaves the present one in the browser's history, where Back finds it.
 * @param {string} script
 */
function pushScript(script) {
  if (editor.value) history.pushState(null, "");
  showScript(script);
}

/**
 * @param {string} text A history's stored text.
 * @param {string} topic The topic that was in view, or "".
 * @param {(script: string) => void} show
 */
async function importHistory(text, topic, show) {
  showNotice(say("embedding.taking"));
  const signal = restartWork(); // A check of the present script would hold the worker up.
  try {
    const script = await call("scriptOf", { text, topic }, signal);
    if (!signal.aborted) show(script);
  } catch (error) {
    if (signal.aborted) return;
    if (editor.value) await preview(editor.value, signal);
    showNotice(say("embedding.failed", /** @type {Error} */ (error).message));
  }
}

function importLatestWork() {
  const [latest] = listSlots();
  const saved = latest && readSlot(latest.id);
  if (saved) importHistory(saved.text, /^"topic" "(.*)"$/m.exec(saved.view ?? "")?.[1] ?? "", pushScript);
  else showNotice(say("embedding.nothing"));
}

async function followAddress() {
  const link = isLink(location.hash) ? await readLink(location.hash) : { kind: "script", text: example() };
  const query = new URLSearchParams(location.search);
  const parts = views.filter((view) => query.get("parts")?.split(",").includes(view));
  /** @param {string} script */
  const showHistory = (script) => showScript(parts.length > 0 ? withViews(script, [...parts, "terminal"]) : script);
  earlier.value = history.state ?? earlier.value;
  if ("fault" in link) showNotice(say(`link.${link.fault}`));
  else if (link.kind === "link") await importHistory(link.text, query.get("topic") ?? "", showHistory);
  else showScript(link.text);
}

function followBoxes() {
  const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
  editHeader(withViews(editor.value, chosen));
  refresh();
}

/** @param {HTMLElement} button */
async function copySnippet(button) {
  showSnippets();
  const snippet = byId(button.dataset.copy ?? "");
  const copied = await copyText(snippet.textContent);
  if (!copied) getSelection()?.selectAllChildren(snippet);
  button.textContent = say(copied ? "embedding.copied" : "embedding.selected");
  setTimeout(() => {
    button.textContent = say("embedding.copy");
  }, copiedMs);
}

translate();
install();
for (const box of boxes) {
  const label = create("label");
  label.append(box, box.value);
  byId("views").append(label);
  box.onchange = followBoxes;
}
for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-copy]"))) {
  button.onclick = () => copySnippet(button);
}
// Ctrl-Z on a box is meant for what the box has typed. The browser gives the key to whatever has the focus by then.
byId("views").onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (/^[yz]$/i.test(key) && (ctrlKey || metaKey)) editor.focus();
};
editor.oninput = () => refresh(typingPauseMs);
earlier.oninput = () => refresh(typingPauseMs);
byId("example").onclick = () => pushScript(example());
byId("take").onclick = importLatestWork;
addEventListener("hashchange", followAddress);
followAddress();
