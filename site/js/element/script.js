// Finds an element's script: at its src, in the code block that it stands for, or inside it.
import { download } from "../download.js";
import { blocks } from "./blocks.js";
import { codeOf } from "./code.js";

/** @type {WeakMap<HTMLElement, Promise<string>>} */
const scripts = new WeakMap();

/**
 * An element's script is read once. After a failure, the next call tries again.
 * @param {HTMLElement} element
 */
export function readScript(element) {
  const known = scripts.get(element);
  if (known) return known;
  const src = element.getAttribute("src");
  const script = src ? download(src, scriptIn) : Promise.resolve(inlineScript(element));
  scripts.set(element, script);
  script.catch(() => scripts.delete(element));
  return script;
}

/**
 * Returns the scripts that an after= in the element's script may name, whether or not their widgets have started.
 * @param {HTMLElement} element
 * @param {() => HTMLElement[]} allElements
 */
export async function readNamedScripts(element, allElements) {
  const own = await readScript(element);
  if (!/^\s*#!kafka.*\safter=/.test(own)) return [];
  const others = allElements().filter((other) => other !== element);
  const theirs = await Promise.all(others.map((other) => readScript(other).catch(() => "")));
  return theirs.filter((script) => /^\s*#!kafka.*\sname=/.test(script));
}

/** @param {HTMLElement} element */
function inlineScript(element) {
  const block = blocks.get(element);
  if (block) return block.script;
  const pre = element.querySelector("pre");
  if (pre) return codeOf(pre).trimStart();
  return /^\s*#!kafka/.test(element.textContent) ? codeOf(element).trimStart() : "";
}

/** @param {Response} response */
async function scriptIn(response) {
  const text = await response.text();
  if (/^\s*<!doctype/i.test(text)) throw new Error("text/html"); // Some hosts answer with a page for any missing file.
  return text;
}
