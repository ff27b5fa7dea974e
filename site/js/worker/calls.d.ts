// The calls of wasm/worker. Each takes one value and gives one, and both travel as JSON.

/** What `kplay check` says of one line. */
export interface Finding {
  /** It counts from 1, in the text that was given. */
  line: number;
  /** In English. It may have several lines. */
  message: string;
  /** A warning does not fail the check. */
  warning: boolean;
}

/** A file that a teacher has picked, or a text that they have pasted. Its bytes are in base64. */
export type WorkerFile = { name: string; bytes: string };

/** A student, and their link from its # on. That is "" if they gave none. */
export type Row = { student: string; fragment: string };

/** A row of the grades: student, exercise, solved, goals_met, goals, hints, solution_seen and problem. */
export type Cells = string[];

export interface Calls {
  /** Checks a script. Its after= leads to one of the named. */
  check(request: { script: string; named: string[] }): Finding[];
  /** Finds the scripts in a page that a script may follow, and joins it to those that it does follow. */
  follow(request: { script: string; page: string }): { named: string[]; alone: string };
  /** Turns a history's stored text into a script that starts where it ends, with the topic in view. */
  scriptOf(request: { text: string; topic: string }): string;

  /** Names the exercises in a course's files, and the mistakes of the scripts that cannot be read. */
  listExercises(files: WorkerFile[]): { titles?: string[]; mistakes?: string[] };
  /** Reads a list of names and links. An error says, in the language, why it cannot. */
  readList(request: { list: WorkerFile; language: string }): Row[];
  grade(request: { files: WorkerFile[]; row: Row; language: string }): Cells;
  writeCSV(rows: Cells[]): string;
  /** Takes the solutions and wrong fixes out of a file. The text is "" if the file has a mistake. */
  handout(file: WorkerFile): { text: string; remarks?: string[] };
}
