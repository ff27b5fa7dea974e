// Decides what the main page opens, and when and where it saves. This is pure: runner.js performs the effects.
//
// A tab overwrites only a slot that it made itself. A link, a second tab and Reset each lead to a new slot,
// so the earlier work stays in place.
//
// A mark is stored before each replay and removed after it. Only a page that hangs or crashes leaves the mark
// behind, and the next visit then asks before it replays the same thing.
import { message } from "../engine/message.js";
import { isLink } from "../link.js";

/** @import {Effect, Event, EventOf, Replay, State, Transition} from "./types.js" */

const saveDelayMs = 250;
/** The longest that a replay may keep the element from being ready. */
const maxReadyDelayMs = 3000;
/** Stands for the link in the address, wherever the id of a slot is expected. */
const linkId = "#";

/** @type {State} */
export const initialState = {
  status: { paused: false, opening: false, changes: 0 },
  ownSlot: null,
  origin: "",
  unsaved: false,
  saveScheduled: false,
  replaying: false,
  saveWhenReady: false,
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
    case "mark-stored":
      return sendReplay(state, event.replay);
    case "text-read":
      return adoptSource(state, event);
    case "replay-sent":
      return awaitReplay(state);
    case "replay-ended":
      return endReplay(state);
    case "ready":
      return becomeReady(state);

    // Saving.
    case "status-changed":
      return followStatus(state, event);
    case "visibility-changed":
      return to(state, raise({ type: "save" }));
    case "leaving":
      return to(state, ...raiseIf(state.replaying, { type: "replay-ended" }), raise({ type: "save" }));
    case "save":
      return startSave(state, event);
    case "save-prepared":
      return chooseSlot(state, event);
    case "slot-written":
      return ownWrittenSlot(state, event);
    case "write-refused":
      // Only a reader who has seen work saved would count on it.
      return event.slots.length > 0 ? to(state, announce("saved.full")) : to(state);

    // Turning to other work, which always begins by saving the present one.
    case "menu-opened":
      return to(state, { type: "show-earlier", slots: event.slots.filter(({ id }) => id !== state.ownSlot?.id) });
    case "address-changed":
      if (!isLink(event.hash) && !event.tab.work) return to(state);
      return to(state, raise({ type: "save", keepAddress: true }), raise({ type: "follow-address" }));
    case "follow-address":
      return to(detached(state), { type: "read-address" });
    case "restore-requested":
      return to(state, raise({ type: "save" }), raise({ type: "restore", id: event.id }));
    case "restore":
      return restore(state, event);
    case "reset-requested":
      return to(state, raise({ type: "save" }), raise({ type: "restart", restart: event.restart }));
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
  return to(state, readSource(id, id === tab.work));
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
function openSlot(state, { id, work, isOwn }) {
  if (!work) return to(state, raise({ type: "ready" }));
  const fields = { text: work.text, paused: String(work.paused), view: work.view ?? "" };
  return markReplay(state, id, { message: message("open", "saved", fields), source: { id, work, isOwn } });
}

/**
 * The timer gives the browser a turn in which to store the mark. It also replaces that of an earlier replay.
 * @param {State} state
 * @param {string} mark
 * @param {Replay} replay
 */
function markReplay(state, mark, replay) {
  return to(
    { ...state, replaying: false },
    { type: "set-mark", mark },
    { type: "set-timer", timer: "replay", ms: 0, event: { type: "mark-stored", replay } },
  );
}

/**
 * @param {State} state
 * @param {Replay} replay
 */
function sendReplay(state, replay) {
  /** @type {Effect[]} */
  const effects = [{ type: "send", message: replay.message }];
  if (replay.source) effects.push({ type: "read-text", source: replay.source });
  return to(state, ...effects, raise({ type: "replay-sent" }));
}

/**
 * If the playground now has another text, it could not read the slot. The slot is then left as it is,
 * for a release that can.
 * @param {State} state
 * @param {EventOf<"text-read">} event
 */
function adoptSource(state, { text, source: { id, work, isOwn } }) {
  if (text !== work.text) return to(state);
  return to({ ...state, origin: id, ownSlot: isOwn ? { id, savedAt: work.savedAt } : state.ownSlot });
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
  return to({ ...state, replaying: false }, ...effects, raise({ type: "ready" }));
}

/** @param {State} state */
function becomeReady(state) {
  const save = raiseIf(state.saveWhenReady, { type: "save" });
  return to({ ...state, saveWhenReady: false }, { type: "resolve-ready" }, ...save);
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
function startSave(state, { keepAddress = false }) {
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
  return to(state, { type: "write-slot", id, work: { savedAt, paused: status.paused, text, view }, keepAddress });
}

/**
 * @param {State} state
 * @param {EventOf<"slot-written">} event
 */
function ownWrittenSlot(state, { slot, keepAddress }) {
  const saved = { ...state, ownSlot: slot, origin: slot.id, unsaved: false };
  return keepAddress ? to(saved) : to(saved, { type: "point-tab-at", id: slot.id });
}

/**
 * Restored work is copied to a new slot, which makes it the latest. The tab's state is cleared first,
 * so that a reload during the replay does not open the work that is being replaced.
 * @param {State} state
 * @param {EventOf<"restore">} event
 */
function restore(state, { id }) {
  const restoring = { ...detached(state), unsaved: id !== linkId, saveWhenReady: true };
  return to(restoring, { type: "clear-tab" }, readSource(id, false));
}

/**
 * @param {State} state
 * @param {EventOf<"restart">} event
 */
function restart(state, event) {
  /** @type {Effect[]} */
  const effects = [{ type: "send", message: event.restart }];
  if (state.origin) effects.push(announce("saved.reset", state.origin));
  return to(detached(state), ...effects);
}

/**
 * Forgets the present work's slot, so that the next save makes a new one.
 * @type {(state: State) => State}
 */
const detached = (state) => ({ ...state, ownSlot: null, origin: "", unsaved: false, saveWhenReady: false });

/**
 * A link can be megabytes long, so its length and its end stand for it.
 * @param {string} hash
 */
const markOfLink = (hash) => `${hash.length}${hash.slice(-40)}`;

/** @type {(id: string, isOwn: boolean) => Effect} */
const readSource = (id, isOwn) => (id === linkId ? { type: "read-link" } : { type: "read-slot", id, isOwn });

/**
 * Shows a notice under the header. If wayBack is an id, the notice has a button that restores it.
 * @type {(notice: string, wayBack?: string) => Effect}
 */
const announce = (notice, wayBack = "") => ({ type: "send", message: message("announce", notice, { wayBack }) });

/** @type {(event: Event) => Effect} */
const raise = (event) => ({ type: "raise", event });

/** @type {(condition: boolean, event: Event) => Effect[]} */
const raiseIf = (condition, event) => (condition ? [raise(event)] : []);

/** @type {(state: State, ...effects: Effect[]) => Transition} */
const to = (state, ...effects) => ({ state, effects });
