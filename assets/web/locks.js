// Locks among the site's tabs, so that none is offered the unsaved work of another that is open.
// Browsers have them only for pages that come by HTTPS or from localhost.

export class Locks {
  /** @type {Set<string | undefined>} */
  #heldElsewhere = new Set();
  /** What lets go of each. @type {Map<string, () => void>} */
  #held = new Map();

  /** A lock is needed at once and granted later, so this looks beforehand. */
  async lookAtOtherTabs() {
    const state = await navigator.locks?.query().catch(() => undefined);
    this.#heldElsewhere = new Set(state?.held?.map((lock) => lock.name));
  }

  /** @param {string} name */
  lock(name) {
    if (this.#heldElsewhere.has(name) || this.#held.has(name)) return false;
    /** @type {Promise<void>} */
    const released = new Promise((release) => this.#held.set(name, release));
    navigator.locks?.request(name, () => released).catch(() => undefined);
    return true;
  }

  /** @param {string} name */
  unlock(name) {
    this.#held.get(name)?.();
    this.#held.delete(name);
  }
}
