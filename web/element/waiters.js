/** Promises that each wait for a condition, and can all be given up at once. */
export class Waiters {
  /** @type {Set<{ isMet: () => boolean, resolve: () => void, reject: (error: Error) => void }>} */
  #waiting = new Set();

  /**
   * @param {() => boolean} isMet
   * @returns {Promise<void>}
   */
  until(isMet) {
    return new Promise((resolve, reject) => {
      this.#waiting.add({ isMet, resolve, reject });
      this.check();
    });
  }

  check() {
    for (const waiter of this.#waiting) {
      if (waiter.isMet()) {
        this.#waiting.delete(waiter);
        waiter.resolve();
      }
    }
  }

  /** @param {Error} error */
  reject(error) {
    for (const waiter of this.#waiting) {
      waiter.reject(error);
    }
    this.#waiting.clear();
  }
}
