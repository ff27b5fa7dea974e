// Each saved work has a slot in storage. This file reads and writes slots, and evicts old ones.
import { names, read, write } from "../storage.js";

/** @import {Slot, Work} from "./types.js" */

const slotPrefix = "work:";
const maxSlots = 20;
/** This many of the latest slots never make room for other work of their kind. */
const protectedSlots = 3;
/** The worth of the reader's own work. A link's is the count of their changes, so this many make it their own. */
const ownWorth = 10;

/**
 * @param {string} id
 * @returns {Work | undefined} A damaged slot gives a work with an empty text.
 */
export function readSlot(id) {
  const stored = read(slotPrefix + id);
  if (stored === null) return undefined;
  try {
    const { savedAt, paused, text, view, linkEdits } = JSON.parse(stored);
    const work = { savedAt: Number(savedAt) || 0, paused: Boolean(paused), text: String(text), linkEdits };
    return typeof view === "string" ? { ...work, view } : work;
  } catch {
    return { savedAt: 0, paused: false, text: "" };
  }
}

const slotNames = () => names().filter((name) => name.startsWith(slotPrefix));

/** @returns {Slot[]} The latest comes first. */
export function listSlots() {
  return slotNames()
    .map((name) => name.slice(slotPrefix.length))
    .map((id) => ({ id, savedAt: readSlot(id)?.savedAt ?? 0 }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * If storage is full or there are too many slots, this evicts others. If the work never fits, they are put back.
 * @param {string} id
 * @param {Work} work
 * @returns {"" | "saved.full" | "saved.dropped" | "saved.dropped.link"} What the reader must be warned of.
 */
export function writeSlot(id, work) {
  const store = () => write(slotPrefix + id, JSON.stringify(work));
  let isStored = store();
  const isDone = () => isStored && slotNames().length <= maxSlots;
  /** @type {Map<string, string | null>} */
  const evicted = new Map();
  let lost = 0;
  for (const { name, worth } of isDone() ? [] : evictable(id, work)) {
    evicted.set(name, read(name));
    write(name, null);
    lost = worth;
    isStored ||= store();
    if (isDone()) break;
  }
  if (!isStored) {
    for (const [name, value] of evicted) write(name, value);
    return "saved.full";
  }
  if (lost === 0) return "";
  return lost < ownWorth ? "saved.dropped.link" : "saved.dropped";
}

/**
 * Lists the slots that may make room for a work: the least worth first, and then the oldest.
 * Own work never does so for a link's. A slot is worth nothing if the reader's own, later work goes on from it.
 * @param {string} id
 * @param {Work} work
 */
function evictable(id, work) {
  const isOwn = worthOf(work) === ownWorth;
  const later = isOwn ? [inputsOf(work)] : [];
  const found = [];
  for (const [place, slot] of listSlots().entries()) {
    const old = readSlot(slot.id);
    if (!old || slot.id === id) continue;
    const inputs = inputsOf(old);
    const worth = later.some((other) => other.startsWith(inputs)) ? 0 : worthOf(old);
    if (worth === ownWorth) later.push(inputs);
    const isLesser = worth === 0 || (isOwn && worth < ownWorth);
    const isOldPeer = place >= protectedSlots && (isOwn || worth < ownWorth);
    if (isLesser || isOldPeer) found.unshift({ name: slotPrefix + slot.id, worth });
  }
  return found.sort((a, b) => a.worth - b.worth);
}

/** @param {Work} work */
const worthOf = ({ linkEdits }) => Math.min(linkEdits || ownWorth, ownWorth);

/**
 * Leaves out the lines of a stored text that change as its history goes on.
 * @param {Work} work
 */
const inputsOf = ({ text }) => text.replace(/^(now|end|check) .*\n/gm, "");
