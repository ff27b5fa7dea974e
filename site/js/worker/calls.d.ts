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

export interface Calls {
  /** Checks a script. Its after= leads to one of the named. */
  check(request: { script: string; named: string[] }): Finding[];
  /** Finds the scripts in a page that a script may follow, and joins it to those that it does follow. */
  follow(request: { script: string; page: string }): { named: string[]; alone: string };
  /** Turns a history's stored text into a script that starts where it ends, with the topic in view. */
  scriptOf(request: { text: string; topic: string }): string;
}
