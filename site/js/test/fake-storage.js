// Stand-ins for localStorage. Each test starts by installing one.

/** Its keys are its own properties, as with the browser's. */
class FakeStorage {
  #capacity = Infinity;

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    const isOver = this.#capacity < Infinity && sizeOf({ ...this, [key]: value }) > this.#capacity;
    if (isOver) throw new DOMException("full", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }

  /** Leaves room for only this many more characters. */
  leaveRoomFor(characters) {
    this.#capacity = sizeOf(this) + characters;
  }
}

const sizeOf = (items) => Object.entries(items).flat().join("").length;

export function useStorage(items = {}) {
  const storage = Object.assign(new FakeStorage(), items);
  unblockStorage(storage);
  return storage;
}

export function unblockStorage(storage) {
  Object.defineProperty(globalThis, "localStorage", { configurable: true, get: () => storage });
}

/** A browser that blocks storage throws when the page so much as reads the property. */
export function blockStorage() {
  Object.defineProperty(globalThis, "localStorage", {
    configurable: true,
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}
