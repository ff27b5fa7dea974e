// The main page's localStorage. A browser may refuse it at any moment, and that is no error.

/** @typedef {{savedAt: number, paused: boolean, text: string}} Saved */

const prefix = "kafka-playground:";
const workPrefix = "work:";
const worksKept = 20;
/** How many of the latest works never make room for a new one. */
const worksSpared = 3;

/** @param {string} name */
export function read(name) {
  try {
    return localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value null removes it
 * @returns {boolean} whether it was stored
 */
export function write(name, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @returns {Saved | undefined} with an empty text, if it is damaged
 */
export function readWork(id) {
  const stored = read(workPrefix + id);
  if (stored === null) return undefined;
  try {
    const { savedAt, paused, text } = JSON.parse(stored);
    return { savedAt: Number(savedAt) || 0, paused: Boolean(paused), text: String(text) };
  } catch {
    return { savedAt: 0, paused: false, text: "" };
  }
}

/** Lists the saved works, latest first. */
export function listWorks() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix + workPrefix))
      .map((key) => key.slice((prefix + workPrefix).length))
      .map((id) => ({ id, savedAt: readWork(id)?.savedAt ?? 0 }))
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/**
 * @param {string} id
 * @param {Saved} saved
 * @returns {boolean} whether it was stored
 */
export function writeWork(id, saved) {
  const isNew = read(workPrefix + id) === null;
  const store = () => write(workPrefix + id, JSON.stringify(saved));
  if (!store() && !makeRoomFor(store, id)) return false;
  if (isNew) for (const old of listWorks().slice(worksKept)) write(workPrefix + old.id, null);
  return true;
}

/**
 * Removes the oldest works until one more can be stored, or else puts them back.
 * @param {() => boolean} store
 * @param {string} own
 */
function makeRoomFor(store, own) {
  const removed = new Map();
  for (const { id } of listWorks().slice(worksSpared).reverse()) {
    if (id === own) continue;
    removed.set(workPrefix + id, read(workPrefix + id));
    write(workPrefix + id, null);
    if (store()) return true;
  }
  for (const [name, value] of removed) write(name, value);
  return false;
}
