// Decides what the main page opens, and when and where it saves. This is pure: runner.js performs the effects.
//
// A tab overwrites only a slot that it made itself. A link, a second tab, Reset and acting in the past each
// lead to a new slot, so the earlier work stays in place.
//
// A mark is stored before each replay. It is removed afterwards, and while the reader is away from the tab. Only a page
// that hangs or crashes leaves the mark behind, and the next visit then asks before it replays the same thing.
import { message } from "../engine/message.js";
import { isLink } from "../link.js";

/** @import {Message} from "../engine/bridge.js" */
/** @import {Effect, Event, EventOf, Replay, State, Transition, Use} from "./types.js" */

const saveDelayMs = 250;
/** The longest that a replay may keep the element from being ready. */
const maxReadyDelayMs = 3000;
/** Stands for the link in the address, wherever the id of a slot is expected. */
const linkId = "#";

/** @type {State} */
export const initialState = {
  status: { paused: false, opening: false, changes: 0, forks: 0, linkEdits: 0, lineWaits: false },
  ownSlot: null,
  origin: "",
  unsaved: false,
  saveScheduled: false,
  replaying: false,
  mark: null,
  refused: false,
  warnings: 0,
  failed: false,
};

/**
 * @param {State} state
 * @param {Event} event
 * @returns {Transition}
 */
export function reduce(state, event) {
  switch (event.type) {
    // Opening.
    case "visit":
      return to(state, { type: "read-address" });
    case "address-read":
      return chooseWhatToOpen(state, event);
    case "link-read":
      return openLink(state, event);
    case "slot-read":
      return openSlot(state, event);
    case "replay":
      return to(detached(state), send(event.message), { type: "read-text", source: event.source });
    case "text-read":
      return awaitReplay(adoptSource(state, event));
    case "replay-ended":
      return endReplay(state);
    case "ready":
      return to(state, { type: "resolve-ready" }, ...raiseIf(state.unsaved, { type: "save" }));

    // Saving.
    case "status-changed":
      if (event.status.forks > state.status.forks) return fork(state, event);
      return followStatus(state, event);
    case "visibility-changed":
      return followVisibility(state, event);
    case "save":
      return startSave(state, event);
    case "save-prepared":
      return chooseSlot(state, event);
    case "write-tried":
      return followWrite(state, event);

    // Turning to other work, which always begins by saving the present one.
    case "address-changed":
      if (!isLink(event.hash) && (!event.tab.work || event.tab.work === state.ownSlot?.id)) return to(state);
      return saveThen(state, { next: { type: "visit" }, keepAddress: true });
    case "switch":
      return saveThen(state, event);
    case "save-tried":
      // A reader who learns only now that their work is not saved gets the chance to keep it.
      return to(state, raise(state.refused && !event.wasRefused ? { type: "replay-ended" } : event.next));
    case "restore":
      // With the tab's state cleared, a reload during the replay does not open the work that is being replaced.
      return to(state, { type: "clear-tab" }, readSource(event.id, "copy"));
    case "restart":
      return restart(state, event);

    // The same work would fail again, so the next visit must not open it without asking.
    case "failed":
      return to({ ...state, failed: true }, raise({ type: "save" }), raise({ type: "mark-origin" }));
    case "mark-origin":
      return state.origin ? to(state, { type: "set-mark", mark: state.origin }) : to(state);
  }
}

/**
 * The link in the address comes first, then the tab's own slot, then the latest slot.
 * @param {State} state
 * @param {EventOf<"address-read">} event
 */
function chooseWhatToOpen(state, { hash, tab, slots, mark }) {
  const slot = slots.find(({ id }) => id === tab.work) ?? slots.at(0);
  const id = isLink(hash) ? linkId : slot?.id;
  if (id === undefined) return to(state, raise({ type: "ready" }));

  const hungLastTime = tab.opening || mark === (id === linkId ? markOfLink(hash) : id);
  if (hungLastTime) {
    return to(state, announce(id === linkId ? "link.hung" : "saved.hung", id), raise({ type: "ready" }));
  }
  return to(state, readSource(id, id === tab.work ? "own" : "borrow"));
}

/**
 * @param {State} state
 * @param {EventOf<"link-read">} event
 */
function openLink(state, { hash, link, slots }) {
  const wayBack = slots.at(0)?.id ?? "";
  if ("fault" in link) return to(state, announce(`link.${link.fault}`, wayBack), raise({ type: "ready" }));

  // A script needs a notice only to offer the way back.
  const scriptNotice = wayBack ? "link.script.opened" : "";
  const notice = link.kind === "link" ? "link.opened" : scriptNotice;
  const fields = { text: link.text, paused: "true", notice, wayBack };
  return markReplay(state, markOfLink(hash), { message: message("open", link.kind, fields) });
}

/**
 * @param {State} state
 * @param {EventOf<"slot-read">} event
 */
function openSlot(state, { id, work, use }) {
  if (!work) return to(state, announce("saved.gone"), raise({ type: "ready" }));
  const fields = { text: work.text, paused: String(work.paused), view: work.view ?? "" };
  return markReplay(state, id, { message: message("open", "saved", fields), source: { id, work, use } });
}

/**
 * The timer gives the browser a turn in which to store the mark. It also replaces that of an earlier replay.
 * @param {State} state
 * @param {string} mark
 * @param {Replay} replay
 */
function markReplay(state, mark, replay) {
  /** @type {Event} It saves again, since the reader may have acted while a link was being read. */
  const event = { type: "switch", next: { type: "replay", ...replay }, keepAddress: true };
  return to(
    { ...state, replaying: false, mark },
    { type: "set-mark", mark },
    { type: "set-timer", timer: "replay", ms: 0, event },
  );
}

/**
 * If the playground now has another text, it could not read the slot. The slot is then left as it is,
 * for a release that can.
 * @param {State} state
 * @param {EventOf<"text-read">} event
 */
function adoptSource(state, { text, source }) {
  if (!source || text !== source.work.text) return state;
  const { id, work, use } = source;
  const ownSlot = use === "own" ? { id, savedAt: work.savedAt } : null;
  return { ...state, origin: id, ownSlot, unsaved: use === "copy" };
}

/** @param {State} state */
function awaitReplay(state) {
  if (!state.status.opening) return endReplay(state);
  return to(
    { ...state, replaying: true },
    { type: "set-timer", timer: "replay", ms: maxReadyDelayMs, event: { type: "ready" } },
  );
}

/** @param {State} state */
function endReplay(state) {
  /** @type {Effect[]} */
  const effects = [{ type: "cancel-timer", timer: "replay" }];
  if (!state.failed) effects.push({ type: "set-mark", mark: null });
  return to({ ...state, replaying: false, mark: null }, ...effects, raise({ type: "ready" }));
}

/**
 * A tab that is hidden or left has not hung. Another tab may open the same work, or the browser may discard this one.
 * @param {State} state
 * @param {EventOf<"visibility-changed">} event
 */
function followVisibility(state, { isAway }) {
  /** @type {Effect[]} */
  const effects = state.mark && !state.failed ? [{ type: "set-mark", mark: isAway ? null : state.mark }] : [];
  return to(state, ...effects, raise({ type: "save" }));
}

/**
 * The reader has acted in the past, as after Stop in a replay. The slot keeps what came later.
 * @param {State} state
 * @param {EventOf<"status-changed">} event
 */
function fork(state, event) {
  const forked = { ...state, ownSlot: null, status: { ...state.status, forks: event.status.forks } };
  const effects = state.origin && !state.refused ? [announce("saved.forked", state.origin)] : [];
  return to(forked, raise(event), ...effects);
}

/**
 * @param {State} state
 * @param {EventOf<"status-changed">} event
 */
function followStatus(state, { status }) {
  const ending = raiseIf(state.replaying && !status.opening, { type: "replay-ended" });
  // Pausing alone is not worth a new slot.
  const pauseChanged = state.ownSlot !== null && status.paused !== state.status.paused;
  if (status.changes === state.status.changes && !pauseChanged) return to({ ...state, status }, ...ending);

  const changed = { ...state, status, unsaved: true, saveScheduled: true };
  if (state.saveScheduled) return to(changed, ...ending);
  // The first save does not wait, because a reload finds a slot only once the tab's state names it.
  const ms = state.ownSlot ? saveDelayMs : 0;
  return to(changed, { type: "set-timer", timer: "save", ms, event: { type: "save" } }, ...ending);
}

/**
 * A tab with a slot may have something to save without any input, since the clock moves on.
 * @param {State} state
 * @param {EventOf<"save">} event
 */
function startSave(state, { keepAddress }) {
  /** @type {Effect[]} */
  const effects = [{ type: "cancel-timer", timer: "save" }];
  if (state.unsaved || state.ownSlot) effects.push({ type: "prepare-save", id: state.ownSlot?.id, keepAddress });
  return to({ ...state, saveScheduled: false }, ...effects);
}

/**
 * A duplicated tab shares its slot with the original. Whichever writes second sees that savedAt has changed,
 * and takes a new slot. So savedAt rises with every write, even if the clock does not.
 * @param {State} state
 * @param {EventOf<"save-prepared">} event
 */
function chooseSlot(state, { text, view, stored, now, newId, keepAddress }) {
  const { ownSlot, unsaved, status } = state;
  if (!unsaved && stored?.text === text) return to(state);
  const id = ownSlot && ownSlot.savedAt === stored?.savedAt ? ownSlot.id : newId;
  const savedAt = Math.max(now, (stored?.savedAt ?? 0) + 1);
  const work = { savedAt, paused: status.paused, text, view, linkEdits: status.linkEdits || undefined };
  return to(state, { type: "write-slot", id, work, keepAddress });
}

/**
 * @param {State} state
 * @param {EventOf<"write-tried">} event
 */
function followWrite(state, { id, work, warning, keepAddress }) {
  if (warning === "saved.full") return state.refused ? to(state) : warn({ ...state, refused: true }, warning);
  const saved = { ...state, ownSlot: { id, savedAt: work.savedAt }, origin: id, unsaved: false, refused: false };
  /** @type {Effect[]} */
  const effects = keepAddress ? [] : [{ type: "point-tab-at", id }];
  return warning || state.refused ? warn(saved, warning, ...effects) : to(saved, ...effects);
}

/**
 * Shows a warning until the reader dismisses it. "" takes it away.
 * @type {(state: State, warning: string, ...effects: Effect[]) => Transition}
 */
const warn = (state, warning, ...effects) =>
  to({ ...state, warnings: state.warnings + (warning ? 1 : 0) }, ...effects, send(message("warn", warning)));

/** @type {(state: State, how: {next: Event, keepAddress?: boolean}) => Transition} */
const saveThen = (state, { next, keepAddress }) =>
  to(state, raise({ type: "save", keepAddress }), raise({ type: "save-tried", next, wasRefused: state.refused }));

/**
 * @param {State} state
 * @param {EventOf<"restart">} event
 */
function restart(state, event) {
  const effects = [send(event.restart)];
  if (state.origin) effects.push(announce("saved.reset", state.origin));
  return to(detached(state), ...effects);
}

/**
 * Forgets the present work's slot, so that the next save makes a new one.
 * @type {(state: State) => State}
 */
const detached = (state) => ({ ...state, ownSlot: null, origin: "", unsaved: false });

/**
 * A link can be megabytes long, so its length and its end stand for it.
 * @param {string} hash
 */
const markOfLink = (hash) => `${hash.length}${hash.slice(-40)}`;

/** @type {(id: string, use: Use) => Effect} */
const readSource = (id, use) => (id === linkId ? { type: "read-link" } : { type: "read-slot", id, use });

/**
 * Shows a notice under the header. If wayBack is an id, the notice has a button that restores it.
 * @type {(notice: string, wayBack?: string) => Effect}
 */
const announce = (notice, wayBack = "") => send(message("announce", notice, { wayBack }));

/** @type {(toSend: Message) => Effect} */
const send = (toSend) => ({ type: "send", message: toSend });

/** @type {(event: Event) => Effect} */
const raise = (event) => ({ type: "raise", event });

/** @type {(condition: boolean, event: Event) => Effect[]} */
const raiseIf = (condition, event) => (condition ? [raise(event)] : []);

/** @type {(state: State, ...effects: Effect[]) => Transition} */
const to = (state, ...effects) => ({ state, effects });
