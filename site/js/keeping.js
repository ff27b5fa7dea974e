// Opens the main page's link or saved work, and saves what the reader does.
//
// A tab writes only to a slot that it made itself, which history.state names. So
// a link, a second tab or Reset leaves the earlier work in place.
import { isLink, readLink } from "./link.js";
import { listWorks, read, readWork, write, writeWork } from "./storage.js";

/** @import {Status} from "./engine.js" */

const saveDelay = 250;
/** How long a replay may hold back the element's readiness. */
const patience = 3000;
/** Stands for the address's link, where a saved work's id would. */
const thisLink = "#";

export class Keeper {
  #send;
  #text;
  /** @type {Status} */
  #status = { paused: false, opening: false, changes: 0 };
  /** @type {{id: string, savedAt: number} | undefined} This tab's slot, as it last saw it. */
  #slot;
  /** The saved work that this tab goes on from. */
  #origin = "";
  #unsaved = false;
  #timer = 0;
  #failed = false;
  /** @type {(() => void) | undefined} */
  #opened;

  /**
   * @param {(action: string, arg?: string, fields?: Record<string, string>) => void} send
   * @param {() => string} text
   */
  constructor(send, text) {
    this.#send = send;
    this.#text = text;
    addEventListener("hashchange", () => this.#followAddress());
    addEventListener("pagehide", () => this.#leave());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  /** Opens what the address names, or else the latest work. */
  async open() {
    const own = history.state?.work;
    const id = isLink(location.hash) ? thisLink : readWork(own) ? own : listWorks()[0]?.id;
    if (id === undefined) return;
    if (read("opening") === nameOf(id) || history.state?.opening) {
      this.#send("announce", id === thisLink ? "link.hung" : "saved.hung", { wayBack: id });
    } else {
      await this.#load(id, id === own);
    }
  }

  /** @param {string} id */
  async restore(id) {
    this.#release();
    // A reload during the replay must find this work, not the one that it replaces.
    history.replaceState(null, "");
    this.#unsaved = id !== thisLink;
    await this.#load(id, false);
    this.#save();
  }

  /**
   * Keeps the present work where it is, while something replaces it.
   * @param {() => void} replace
   */
  startAfresh(replace) {
    this.#save();
    const wayBack = this.#origin;
    this.#release();
    replace();
    if (wayBack) this.#send("announce", "saved.reset", { wayBack });
  }

  /** @param {Status} status */
  report(status) {
    const before = this.#status;
    this.#status = status;
    if (!status.opening) this.#opened?.();
    if (status.changes !== before.changes || (this.#slot && status.paused !== before.paused)) this.#touch();
  }

  /** The same work would fail again, so the next visit must not open it unasked. */
  fail() {
    this.#failed = true;
    this.#save();
    if (this.#origin) mark(this.#origin);
  }

  /** Lists the other saved works for the menu. */
  listEarlier() {
    const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium" });
    const others = listWorks().filter(({ id }) => id !== this.#slot?.id);
    this.#send("earlier-work", others.map(({ id, savedAt }) => `${id}\t${when.format(savedAt)}\n`).join(""));
  }

  async #followAddress() {
    if (!isLink(location.hash) && !history.state?.work) return;
    this.#release({ keepAddress: true });
    await this.open();
  }

  /**
   * @param {string} id
   * @param {boolean} isOwn whether this tab made the slot, before a reload
   */
  async #load(id, isOwn) {
    if (id !== thisLink) {
      const saved = readWork(id);
      if (!saved) return;
      await this.#play(id, "saved", { text: saved.text, paused: String(saved.paused) }, () => {
        // What could not be read stays as it is, for a release that can.
        if (this.#text() === saved.text) this.#origin = id;
        if (this.#origin === id && isOwn) this.#slot = { id, savedAt: saved.savedAt };
      });
      return;
    }
    const link = await readLink(location.hash);
    const wayBack = listWorks()[0]?.id ?? "";
    if ("fault" in link) {
      this.#send("announce", `link.${link.fault}`, { wayBack });
    } else {
      const notice = link.kind === "link" ? "link.opened" : wayBack && "link.script.opened";
      await this.#play(id, link.kind, { text: link.text, paused: "true", notice, wayBack });
    }
  }

  /**
   * Leaves a mark while it plays. Only a page that hangs or crashes fails to take it away.
   * @param {string} id
   * @param {string} kind
   * @param {Record<string, string>} fields
   * @param {() => void} [begun]
   */
  async #play(id, kind, fields, begun) {
    this.#opened?.();
    mark(id);
    await new Promise((resolve) => setTimeout(resolve)); // lets the browser store the mark
    this.#send("open", kind, fields);
    begun?.();
    await new Promise((resolve) => {
      this.#opened = () => {
        this.#opened = undefined;
        if (!this.#failed) mark(undefined);
        resolve(undefined);
      };
      if (this.#status.opening) setTimeout(resolve, patience);
      else this.#opened();
    });
  }

  #touch() {
    this.#unsaved = true;
    // A reload finds a new slot only if the tab's history names it by then.
    this.#timer ||= setTimeout(() => this.#save(), this.#slot ? saveDelay : 0);
  }

  #leave() {
    this.#opened?.();
    this.#save();
  }

  #release({ keepAddress = false } = {}) {
    this.#save({ keepAddress });
    this.#slot = undefined;
    this.#origin = "";
    this.#unsaved = false;
  }

  #save({ keepAddress = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#unsaved && !this.#slot) return;
    const text = this.#text();
    const stored = this.#slot && readWork(this.#slot.id);
    if (!this.#unsaved && stored?.text === text) return;
    // A duplicated tab shares its slot with the original, until either writes.
    const id = this.#slot && stored?.savedAt === this.#slot.savedAt ? this.#slot.id : Math.random().toString(36).slice(2);
    const savedAt = Math.max(Date.now(), (stored?.savedAt ?? 0) + 1);
    if (!writeWork(id, { savedAt, paused: this.#status.paused, text })) {
      // Only a reader who has seen work saved would count on it.
      if (listWorks().length > 0) this.#send("announce", "saved.full");
      return;
    }
    this.#slot = { id, savedAt };
    this.#origin = id;
    this.#unsaved = false;
    if (!keepAddress && (history.state?.work !== id || location.hash)) {
      history.replaceState({ work: id }, "", location.pathname + location.search);
    }
  }
}

/** @param {string} id */
const nameOf = (id) => (id === thisLink ? `${location.hash.length}${location.hash.slice(-40)}` : id);

/**
 * Notes what is being opened, also in the tab's own state for want of storage.
 * @param {string | undefined} id
 */
function mark(id) {
  write("opening", id === undefined ? null : nameOf(id));
  history.replaceState({ ...history.state, opening: id !== undefined }, "");
}
