// The entry point of the grading page: `kplay grade` and `kplay handout`, for a teacher with no terminal.
import { saveFile } from "../save-file.js";
import { byId, language } from "../words.js";
import { call } from "../worker/call.js";
import { Source } from "./source.js";
import { addRow, clearTable } from "./table.js";
import { say, translate } from "./text.js";

/** @import {Cells, Row, WorkerFile} from "../worker/calls.js" */

const typingPauseMs = 400;
const never = new AbortController().signal;

const course = new Source("course", () => changed(course, readCourse));
const list = new Source("list", () => changed(list, readList));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

/** @type {Map<Source, number>} */
const timers = new Map();
/** @type {AbortController | undefined} Set while links are being graded. */
let grading;
/** @type {Cells[]} The rows that are in the table. */
let graded = [];

/**
 * Takes away the grades, which no longer fit the inputs, and says what the changed one holds.
 * @param {Source} source
 * @param {() => Promise<unknown>} read
 */
function changed(source, read) {
  grading?.abort();
  grading = undefined;
  graded = [];
  clearTable();
  showState("");
  source.report("");
  if (source === course) byId("handout").hidden = true;
  clearTimeout(timers.get(source));
  if (!source.isEmpty) timers.set(source, setTimeout(read, typingPauseMs));
}

/** @param {unknown} error */
function describe(error) {
  const { cause, message } = /** @type {Error} */ (error);
  return cause === "retry" ? say("grading.unloaded", message) : message;
}

/** @returns {Promise<WorkerFile[] | undefined>} The files, if they have an exercise. */
async function readCourse() {
  try {
    const files = await course.read();
    const { titles, mistakes = [] } = await call("listExercises", files, never);
    byId("handout").hidden = !titles;
    if (titles) course.report(say("grading.course.found", titles.join(", ")), mistakes);
    else course.report("", [say("grading.course.none"), ...mistakes]);
    return titles && files;
  } catch (error) {
    course.report("", [describe(error)]);
    return undefined;
  }
}

/** @returns {Promise<Row[] | undefined>} */
async function readList() {
  try {
    const [file] = await list.read();
    const rows = await call("readList", { list: file, language }, never);
    list.report(say("grading.list.found", rows.length));
    return rows;
  } catch (error) {
    list.report("", [describe(error)]);
    return undefined;
  }
}

/** @param {string} status */
function showState(status) {
  byId("grade").textContent = say(grading ? "grading.stop" : "grading.grade");
  byId("status").textContent = status;
  progress.hidden = !grading;
  byId("save").hidden = Boolean(grading) || graded.length === 0;
}

async function gradeAll() {
  grading = new AbortController();
  const run = grading;
  graded = [];
  clearTable();
  progress.removeAttribute("value");
  showState(say("grading.working"));
  const [files, rows] = await Promise.all([readCourse(), readList()]);
  const status = files && rows ? await gradeRows(files, rows, run.signal) : say("grading.mend");
  if (grading !== run) return; // An input has changed.
  grading = undefined;
  showState(status);
}

/**
 * @param {WorkerFile[]} files
 * @param {Row[]} rows
 * @param {AbortSignal} signal
 * @returns {Promise<string>} How it ended.
 */
async function gradeRows(files, rows, signal) {
  progress.max = rows.length;
  try {
    for (const row of rows) {
      const cells = await gradeRow(files, row, signal);
      signal.throwIfAborted();
      graded.push(cells);
      addRow(cells, row.fragment);
      progress.value = graded.length;
    }
  } catch (error) {
    return signal.aborted ? say("grading.stopped", graded.length, rows.length) : describe(error);
  }
  const solved = graded.filter((cells) => cells[2] === "true");
  const problems = graded.filter((cells) => cells[7] !== "");
  return say("grading.done", graded.length, solved.length, problems.length);
}

/**
 * A link that ends the worker is a row like any other.
 * @param {WorkerFile[]} files
 * @param {Row} row
 * @param {AbortSignal} signal
 * @returns {Promise<Cells>}
 */
function gradeRow(files, row, signal) {
  return call("grade", { files, row, language }, signal).catch((error) => {
    if (error.cause !== "crash") throw error;
    return [row.student, "", "false", "", "", "", "", say("grading.crash")];
  });
}

async function saveHandouts() {
  try {
    const remarks = [];
    const saved = [];
    for (const file of (await readCourse()) ?? []) {
      const handout = await call("handout", file, never);
      remarks.push(...(handout.remarks ?? []));
      if (!handout.text) {
        remarks.push(say("grading.handout.refused", file.name));
        continue;
      }
      const name = handoutName(file.name, handout.text);
      saveFile(name, handout.text);
      saved.push(name);
    }
    if (saved.length + remarks.length === 0) return; // readCourse has said why.
    course.report(saved.length > 0 ? say("grading.handout.saved", saved.join(", ")) : "", remarks);
  } catch (error) {
    course.report("", [describe(error)]);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function handoutName(name, text) {
  if (name.includes(".")) return `handout-${name}`;
  return text.trimStart().startsWith("#!") ? "handout.sh" : "handout.md";
}

async function saveGrades() {
  try {
    saveFile("grades.csv", await call("writeCSV", graded, never));
  } catch (error) {
    showState(describe(error));
  }
}

translate();
// Another language is another page, and the inputs are stored nowhere. So this one stays open.
for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".languages a"))) {
  link.onclick = () => link.setAttribute("target", course.isEmpty && list.isEmpty ? "_self" : "_blank");
}
byId("grade").onclick = () => (grading ? grading.abort() : gradeAll());
byId("save").onclick = saveGrades;
byId("handout").onclick = saveHandouts;
