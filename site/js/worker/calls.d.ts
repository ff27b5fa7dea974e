// The calls of wasm/worker. Each takes one value and gives one, and both travel as JSON.

/** What `kplay check` says of one line. */
export interface Finding {
  /** It counts from 1, in the text that was given. */
  line: number;
  /** In English. It may have several lines. */
  message: string;
}

export interface Calls {
  /** Checks a script, or the scripts of a Markdown page. */
  check(text: string): Finding[];
}
