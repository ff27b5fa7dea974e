// The table of grades.
import { create } from "../dom.js";
import { byId, language } from "../words.js";
import { say } from "./text.js";

/** @import {Cells} from "../worker/calls.js" */

export function clearTable() {
  byId("rows").replaceChildren();
  byId("grades").hidden = true;
}

/**
 * @param {Cells} cells
 * @param {string} fragment The student's link.
 */
export function addRow([student, exercise, solved, met, goals, hints, sawSolution, problem], fragment) {
  const row = create("tr");
  /** @type {(column: string, text: string) => HTMLElement} */
  const addCell = (column, text) => {
    const cell = create("td", { className: `of-${column}`, textContent: text });
    cell.dataset.label = say(`grading.${column}`); // A narrow table has no header.
    return row.appendChild(cell);
  };
  row.append(create("th", { scope: "row", textContent: student }));
  addCell("exercise", exercise);
  const verdict = verdictOf(solved, met);
  const mark = create("span", { className: `mark ${verdict}`, textContent: say(`grading.${verdict}`) });
  addCell("result", "").append(mark);
  addCell("goals", met && `${met} / ${goals}`);
  addCell("hints", hints);
  addCell("solution", sawSolution && say(sawSolution === "true" ? "grading.seen" : "grading.unseen"));
  addCell("problem", problem);
  addCell("work", "").append(fragment.startsWith("#j=") ? linkTo(student, fragment) : "");
  byId("rows").append(row);
  byId("grades").hidden = false;
}

/**
 * @param {string} solved
 * @param {string} met It is empty if the link was not judged.
 */
function verdictOf(solved, met) {
  if (solved === "true") return "solved";
  return met ? "unsolved" : "ungraded";
}

/**
 * Opens the work on this site, whatever address the student gave before the #.
 * @param {string} student
 * @param {string} fragment
 */
function linkTo(student, fragment) {
  return create("a", {
    href: `index.html?lang=${language}${fragment}`,
    target: "_blank",
    textContent: say("grading.open"),
    ariaLabel: `${say("grading.open")}: ${student}`,
  });
}
