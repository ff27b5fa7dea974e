/** @import {KafkaRunResult} from "../kafka-playground.js" */

/** The calls of an element's run method that have not ended. Go knows each by its id. */
export class Calls {
  /** @type {Map<string, PromiseWithResolvers<KafkaRunResult>>} */
  #pending = new Map();
  #count = 0;

  get arePending() {
    return this.#pending.size > 0;
  }

  /** Adds a call, which is pending until its result settles. */
  add() {
    this.#count++;
    const id = String(this.#count);
    /** @type {PromiseWithResolvers<KafkaRunResult>} */
    const call = Promise.withResolvers();
    this.#pending.set(id, call);
    return { id, result: call.promise.finally(() => this.#pending.delete(id)) };
  }

  /** @param {string} id */
  get(id) {
    return this.#pending.get(id);
  }

  /** @param {Error} error */
  rejectAll(error) {
    for (const call of this.#pending.values()) call.reject(error);
  }

  /** Resolves once the calls that are pending now have ended, well or badly. */
  settled() {
    return Promise.allSettled([...this.#pending.values()].map((call) => call.promise));
  }
}
