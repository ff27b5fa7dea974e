// Each saved work has a slot in storage. This file reads and writes slots, and evicts old ones.
import { names, read, write } from "../storage.js";

/** @import {Slot, Work} from "./types.js" */

const slotPrefix = "work:";
const maxSlots = 20;
/** This many of the latest slots are never evicted to make room. */
const protectedSlots = 3;

/**
 * @param {string} id
 * @returns {Work | undefined} A damaged slot gives a work with an empty text.
 */
export function readSlot(id) {
  const stored = read(slotPrefix + id);
  if (stored === null) return undefined;
  try {
    const { savedAt, paused, text, view } = JSON.parse(stored);
    const work = { savedAt: Number(savedAt) || 0, paused: Boolean(paused), text: String(text) };
    return typeof view === "string" ? { ...work, view } : work;
  } catch {
    return { savedAt: 0, paused: false, text: "" };
  }
}

/** @returns {Slot[]} The latest comes first. */
export function listSlots() {
  return names()
    .filter((name) => name.startsWith(slotPrefix))
    .map((name) => name.slice(slotPrefix.length))
    .map((id) => ({ id, savedAt: readSlot(id)?.savedAt ?? 0 }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * @param {string} id
 * @param {Work} work
 * @returns {boolean} Whether it was stored.
 */
export function writeSlot(id, work) {
  const isNew = read(slotPrefix + id) === null;
  const stored = writeOrEvict(id, JSON.stringify(work));
  if (stored && isNew) {
    for (const old of listSlots().slice(maxSlots)) write(slotPrefix + old.id, null);
  }
  return stored;
}

/**
 * If storage is full, this evicts the oldest slots until the value fits. If it never does, they are put back.
 * @param {string} id
 * @param {string} value
 */
function writeOrEvict(id, value) {
  const fitsAtOnce = write(slotPrefix + id, value);
  if (fitsAtOnce) return true;

  const oldestFirst = listSlots().slice(protectedSlots).reverse();
  /** @type {Map<string, string | null>} */
  const evicted = new Map();
  for (const old of oldestFirst.filter((slot) => slot.id !== id)) {
    const name = slotPrefix + old.id;
    evicted.set(name, read(name));
    write(name, null);
    const fits = write(slotPrefix + id, value);
    if (fits) return true;
  }
  for (const [name, oldValue] of evicted) write(name, oldValue);
  return false;
}
