// Runs `kplay check` on the script in the worker, and shows what it says.
import { create } from "../dom.js";
import { byId } from "../words.js";
import { call } from "../worker/call.js";
import { goToLine, markLines } from "./editor.js";
import { say } from "./text.js";

/** @import {Finding} from "../worker/calls.js" */

/** More than this many are one mistake that repeats, and would only slow the page. */
const maxFindings = 100;

/** Says that the findings in view are for an earlier text. They stay, so that nothing jumps at each key. */
export function showChecking() {
  byId("check").ariaBusy = "true";
  byId("verdict").textContent = say("embedding.checking");
}

/**
 * @param {string} script
 * @param {string[]} named The scripts that it may follow.
 * @param {AbortSignal} signal Ends the check, however long it would run.
 */
export async function check(script, named, signal) {
  try {
    const findings = await call("check", { script, named }, signal);
    if (!signal.aborted) showFindings(findings.slice(0, maxFindings), verdictOn(findings));
  } catch (error) {
    if (!signal.aborted) showFindings([], say("embedding.unchecked", /** @type {Error} */ (error).message));
  }
}

/** @param {Finding[]} findings */
function verdictOn(findings) {
  const warnings = findings.filter(({ warning }) => warning).length;
  if (warnings < findings.length) return say("embedding.fails", String(findings.length - warnings));
  return warnings > 0 ? say("embedding.warns", String(warnings)) : say("embedding.passes");
}

/**
 * @param {Finding[]} findings
 * @param {string} verdict
 */
function showFindings(findings, verdict) {
  byId("check").ariaBusy = "false";
  byId("verdict").textContent = verdict;
  byId("findings").replaceChildren(...findings.map(itemFor));
  markLines(findings);
}

/** @param {Finding} finding */
function itemFor({ line, message, warning }) {
  const item = create("li", { className: warning ? "warning" : "failure" });
  item.append(
    create("button", { type: "button", textContent: say("embedding.at", String(line)), onclick: () => goToLine(line) }),
    create("p", { lang: "en", textContent: warning ? `warning: ${message}` : message }),
  );
  return item;
}
