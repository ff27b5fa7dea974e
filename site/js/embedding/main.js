// The Embed page: a script, its live preview, and what to copy.
import { create } from "../dom.js";
import { install } from "../install.js";
import { isLink, readLink } from "../link.js";
import { listWorks, readWork } from "../storage.js";
import { scriptOf } from "./history.js";
import { snippets, viewsOf, withViews } from "./snippets.js";
import { example, say, translate } from "./text.js";

const views = ["log", "groups", "producers", "processed", "lag", "keys", "queue", "controls", "timeline", "terminal"];
const typingPause = 400;
/** Chrome opens no longer address. */
const maxAddress = 2 << 20;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const editor = /** @type {HTMLTextAreaElement} */ (byId("script"));
const boxes = views.map((value) => create("input", { type: "checkbox", value }));

/** @type {{script: string, hash: string} | undefined} A history, which an iframe can replay exactly while its script is unedited. */
let taken;
let previewTimer = 0;
/** @type {AbortController | undefined} The replay of a history, which gives way to any other script. */
let taking;

function refresh(delay = 0) {
  taking?.abort();
  const script = editor.value;
  const hash = taken?.script === script ? taken.hash : `#s=${encodeURIComponent(script.toWellFormed())}`;
  for (const [id, text] of Object.entries(snippets(script, hash))) byId(id).textContent = text;
  for (const box of boxes) box.checked = viewsOf(script).includes(box.value);
  for (const link of document.querySelectorAll(".languages a")) /** @type {HTMLAnchorElement} */ (link).hash = hash;
  const fits = new URL(hash, location.href).href.length <= maxAddress;
  byId("notice").textContent = !fits ? say("embedding.long") : taken?.script === script ? say("embedding.taken") : "";
  clearTimeout(previewTimer);
  previewTimer = setTimeout(() => {
    if (fits) history.replaceState(null, "", hash); // so that a reload loses nothing
    const widget = document.createElement("kafka-playground");
    widget.append(create("pre", { textContent: script }));
    byId("preview").replaceChildren(widget);
  }, delay);
}

/**
 * Leaves the present script in the browser's history, where Back finds it.
 * @param {string} script
 */
function replaceScript(script) {
  if (editor.value) history.pushState(null, "");
  editor.value = script;
  refresh();
}

/**
 * @param {string} work in its stored form
 * @param {(script: string) => void} use
 */
async function take(work, use) {
  byId("notice").textContent = say("embedding.taking");
  taking?.abort();
  const { signal } = (taking = new AbortController());
  try {
    taken = await scriptOf(work, signal);
    use(taken.script);
  } catch (error) {
    if (signal.aborted) return;
    byId("notice").textContent = say("embedding.failed").replace("{0}", () => /** @type {Error} */ (error).message);
  }
}

async function followAddress() {
  /** @param {string} script */
  const show = (script) => {
    editor.value = script;
    refresh();
  };
  const link = isLink(location.hash) ? await readLink(location.hash) : { kind: "script", text: example() };
  if ("fault" in link) byId("notice").textContent = say(`link.${link.fault}`);
  else if (link.kind === "link") await take(link.text, show);
  else show(link.text);
}

/** @param {HTMLElement} button */
async function copy(button) {
  const source = byId(button.dataset.copy ?? "");
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = say("embedding.copied");
  } catch {
    getSelection()?.selectAllChildren(source);
    button.textContent = say("embedding.selected");
  }
  setTimeout(() => (button.textContent = say("embedding.copy")), 2000);
}

translate();
install();
for (const box of boxes) {
  const label = create("label");
  label.append(box, box.value);
  byId("views").append(label);
  box.onchange = () => {
    editor.value = withViews(editor.value, boxes.filter(({ checked }) => checked).map(({ value }) => value));
    refresh();
  };
}
for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-copy]"))) button.onclick = () => copy(button);
editor.oninput = () => refresh(typingPause);
byId("example").onclick = () => replaceScript(example());
byId("take").onclick = () => {
  const saved = readWork(listWorks()[0]?.id);
  if (saved) take(saved.text, replaceScript);
  else byId("notice").textContent = say("embedding.nothing");
};
addEventListener("hashchange", followAddress);
followAddress();
