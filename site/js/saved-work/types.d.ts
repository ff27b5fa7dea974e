// The state, events and effects of reducer.js. All of them are plain data.
import type { Message, Status } from "../engine/bridge.js";
import type { LinkContent, LinkFault } from "../link.js";

/**
 * What a slot holds. `savedAt` is in Unix milliseconds, `text` is the stored text, and `view` is the saved view.
 * Work from release 1 has no view. Only work that a link has opened has `linkEdits`, the count of the reader's changes.
 */
export type Work = { savedAt: number; paused: boolean; text: string; view?: string; linkEdits?: number };

export type Slot = { id: string; savedAt: number };

/** The tab's `history.state`, which survives a reload. */
export type TabState = {
  /** The id of the tab's own slot. */
  work?: string;
  /** True while a replay runs, if storage has refused the `opening` key. */
  opening?: boolean;
};

export type State = {
  /** The playground's last report. */
  status: Status;
  /** The slot that this tab may overwrite, as the tab last saw it. */
  ownSlot: Slot | null;
  /** The id of the slot that the present work came from or was last saved to, or "". */
  origin: string;
  /** True if the reader has done something that no slot holds yet. */
  unsaved: boolean;
  saveScheduled: boolean;
  /** True while the playground replays a link or a saved work. */
  replaying: boolean;
  /** The mark of this tab's replay, until that ends. */
  mark: string | null;
  /** True from a refused write until one succeeds. The reader has been warned. */
  refused: boolean;
  /** Counts the warnings that have been shown. */
  warnings: number;
  /** True once the playground has stopped for good. */
  failed: boolean;
};

/** A link or a saved work that is about to be replayed. */
export type Replay = {
  /** The "open" message for the playground. */
  message: Message;
  /** Where it came from, if it is saved work. */
  source?: Source;
};

export type Source = { id: string; work: Work; use: Use };

/** The tab goes on in its own slot, copies the work to a new one at once, or borrows it until the reader acts. */
export type Use = "own" | "copy" | "borrow";

export type Event =
  // From the browser, the reader and the playground.
  | { type: "visit" }
  | { type: "address-changed"; hash: string; tab: TabState }
  | { type: "visibility-changed"; isAway: boolean }
  /** Saves the present work, and then goes on to the event that replaces it. */
  | { type: "switch"; next: Event; keepAddress?: boolean }
  | { type: "status-changed"; status: Status }
  | { type: "failed" }
  // The answers to effects.
  | { type: "address-read"; hash: string; tab: TabState; slots: Slot[]; mark: string | null }
  | { type: "link-read"; hash: string; link: LinkContent | LinkFault; slots: Slot[] }
  | { type: "slot-read"; id: string; work: Work | undefined; use: Use }
  | { type: "text-read"; text: string; source?: Source }
  | {
      type: "save-prepared";
      text: string;
      view: string;
      stored: Work | undefined;
      now: number;
      newId: string;
      keepAddress?: boolean;
    }
  | { type: "write-tried"; id: string; work: Work; warning: string; keepAddress?: boolean }
  // The reducer's own next steps, which it raises or gives to a timer.
  | { type: "save"; keepAddress?: boolean }
  | { type: "save-tried"; next: Event; wasRefused: boolean }
  | { type: "restore"; id: string }
  | { type: "restart"; restart: Message }
  | { type: "mark-origin" }
  | ({ type: "replay" } & Replay)
  | { type: "replay-ended" }
  | { type: "ready" };

export type Timer = "save" | "replay";

/** Effects are performed in order. If one has an answer, that is reduced before the next effect is performed. */
export type Effect =
  /** Answered by the event itself. It is a step that must see the outcome of the effects before it. */
  | { type: "raise"; event: Event }
  /** Replaces any timer of the same name. */
  | { type: "set-timer"; timer: Timer; ms: number; event: Event }
  | { type: "cancel-timer"; timer: Timer }
  /** Sends a message to the playground, which may report its status before the next effect. */
  | { type: "send"; message: Message }
  /** Lets the element become ready. */
  | { type: "resolve-ready" }
  /** Answered by "address-read". */
  | { type: "read-address" }
  /** Answered by "link-read". This answer alone comes later, because inflating is asynchronous. */
  | { type: "read-link" }
  /** Answered by "slot-read". */
  | { type: "read-slot"; id: string; use: Use }
  /** Answered by "text-read", with the playground's stored text. */
  | { type: "read-text"; source?: Source }
  /** Answered by "save-prepared", with the playground's stored text and view, and what the slot holds now. */
  | { type: "prepare-save"; id: string | undefined; keepAddress?: boolean }
  /** Answered by "write-tried". */
  | { type: "write-slot"; id: string; work: Work; keepAddress?: boolean }
  /** Notes what is being replayed, in storage or else in the tab's state. Null removes the note. */
  | { type: "set-mark"; mark: string | null }
  /** Names a slot in the tab's state, and takes any link out of the address. */
  | { type: "point-tab-at"; id: string }
  | { type: "clear-tab" };

export type Transition = { state: State; effects: Effect[] };

/** The event of a given type. */
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
