// The entry point of the Embed page: a script, its live preview, and what to copy.
import { copyText } from "../clipboard.js";
import { create } from "../dom.js";
import { install } from "../element/install.js";
import { isLink, readLink } from "../link.js";
import { listSlots, readSlot } from "../saved-work/slots.js";
import { viewsOf, withViews } from "./header.js";
import { scriptOf } from "./history.js";
import { snippets } from "./snippets.js";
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

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const editor = /** @type {HTMLTextAreaElement} */ (byId("script"));
const boxes = views.map((value) => create("input", { type: "checkbox", value }));

/**
 * The last history that was turned into a script. Until that script is edited, the iframe replays the history itself.
 * @type {{script: string, hash: string} | undefined}
 */
let imported;
/** @type {AbortController | undefined} Stops the import of a history, when any other script takes its place. */
let importing;
let previewTimer = 0;

/** @param {string} text */
function showNotice(text) {
  byId("notice").textContent = text;
}

/** Brings the rest of the page up to date with the editor. */
function refresh(previewDelayMs = 0) {
  importing?.abort();
  const script = editor.value;
  const historyHash = imported?.script === script ? imported.hash : undefined;
  const hash = historyHash ?? `#s=${encodeURIComponent(script.toWellFormed())}`;
  for (const [id, text] of Object.entries(snippets(script, hash))) byId(id).textContent = text;
  for (const box of boxes) box.checked = viewsOf(script).includes(box.value);
  for (const link of document.querySelectorAll(".languages a")) /** @type {HTMLAnchorElement} */ (link).hash = hash;

  const fits = new URL(hash, location.href).href.length <= maxAddressLength;
  if (fits) showNotice(historyHash ? say("embedding.taken") : "");
  else showNotice(say("embedding.long"));

  clearTimeout(previewTimer);
  previewTimer = setTimeout(() => {
    if (fits) history.replaceState(null, "", hash); // A reload then loses nothing.
    const widget = document.createElement("kafka-playground");
    widget.append(create("pre", { textContent: script }));
    byId("preview").replaceChildren(widget);
  }, previewDelayMs);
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
 * @param {(script: string) => void} show
 */
async function importHistory(text, show) {
  showNotice(say("embedding.taking"));
  importing?.abort();
  importing = new AbortController();
  const { signal } = importing;
  try {
    imported = await scriptOf(text, signal);
    show(imported.script);
  } catch (error) {
    if (!signal.aborted) showNotice(say("embedding.failed").replace("{0}", () => /** @type {Error} */ (error).message));
  }
}

function importLatestWork() {
  const [latest] = listSlots();
  const work = latest && readSlot(latest.id);
  if (work) importHistory(work.text, pushScript);
  else showNotice(say("embedding.nothing"));
}

async function followAddress() {
  const link = isLink(location.hash) ? await readLink(location.hash) : { kind: "script", text: example() };
  if ("fault" in link) showNotice(say(`link.${link.fault}`));
  else if (link.kind === "link") await importHistory(link.text, showScript);
  else showScript(link.text);
}

function followBoxes() {
  const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
  showScript(withViews(editor.value, chosen));
}

/** @param {HTMLElement} button */
async function copySnippet(button) {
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
editor.oninput = () => refresh(typingPauseMs);
byId("example").onclick = () => pushScript(example());
byId("take").onclick = importLatestWork;
addEventListener("hashchange", followAddress);
followAddress();
