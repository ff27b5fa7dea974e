// What passes between JavaScript and Go. wasm/bridge.go and wasm/effects.go are the other side.
import type { KafkaRunResult } from "../kafka-playground.js";
import type { Action, RequestName } from "./actions.js";

/** Something that the reader or the host page did. It is Go's ui.Message. */
export type Message = { action: Action; arg: string; fields: Record<string, string> };

export type Send = (message: Message) => void;

/** What the element needs to know about its model. It is Go's ui.Status. */
export type Status = {
  paused: boolean;
  /** True until a script's setup, a link or saved work has been played. */
  opening: boolean;
  /** Rises whenever there is something new to save. */
  changes: number;
  /** Rises when the reader acts in the past. What was saved until then has more than the history now has. */
  forks: number;
  /** Counts the reader's changes to what a link has opened. It is 0 for any other work. */
  linkEdits: number;
  /** True while a typed line waits for its turn, and so is not yet in the history. */
  lineWaits: boolean;
};

/** What Go needs to start a playground: its settings, and the functions that perform its effects. */
export interface Host {
  /** The element that Go draws into. */
  root: Element;
  /** Changes what is in the root. Its text comes from Go's vdom.Changes. */
  patch(changes: string): void;
  script: string;
  /** The page's other scripts that have a name. */
  named: string[];
  /** A stored text to go on from, or "". */
  history: string;
  /** The same, but from storage. It is ignored if it is damaged, or if the script has been edited since. */
  kept: string;
  seed: string;
  view: string;
  /** One of the translated languages, such as "ja". */
  language: string;
  paused: boolean;
  /** True on the main page. */
  page: boolean;

  /** A call of the element's run method has ended. */
  resolve(call: string, result: KafkaRunResult): void;
  /** A call of the element's run method will never end. */
  reject(call: string, reason: string): void;
  /** The widget has stopped for good, and takes no more messages. */
  fail(reason: string): void;
  /** The model has panicked, and shows the ways to go on. It wants a "shared" message with a link to its history. */
  fault(reason: string): void;
  /** The status has changed. */
  report(status: Status): void;
  /** Asks for something that only the page can do. Go calls it during the reader's click, as the clipboard requires. */
  request(name: RequestName, arg: string): void;
  /** Copies the text of the named field. Go wants a "shared" message that says how it went. */
  copyField(name: string): void;
  /** Copies a text. Go wants a "code-copied" message whose arg is "true" or "false". */
  copyText(text: string): void;
  /** Fetches the code panel's templates. Go wants a "code-fetched" message whose arg is "" or an error's message. */
  fetchTemplates(): void;
  download(name: string, text: string): void;
  /** Sends one of the element's events. */
  emit(name: string, detail: object): void;
}

/** A playground that runs in Go. */
export interface Widget {
  dispatch(message: Message): void;
  /** A resting widget lets no simulated time pass, unless a replay or a call of run needs it. */
  setResting(resting: boolean): void;
  /** Returns the stored text. The future is what lies ahead of the scrubber. */
  text(withFuture: boolean): string;
  /** Returns how the reader has set up the view and the forms. Only Go reads this text. */
  savedView(): string;
  /** Frees the widget, and leaves what it drew. */
  close(): void;
}

export interface Engine {
  mount(host: Host): Widget;
  /** Gives all widgets a language. Go has only English until then. */
  addTranslation(language: string, text: string): void;
  /** Gives all widgets the templates of the code panel. */
  addTemplates(bundle: string): void;
}
