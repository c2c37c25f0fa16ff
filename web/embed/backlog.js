/** @typedef {import('../types.js').Change} Change */

/** @param {string | null | undefined} text */
const normalize = (text) => text?.trim().toLowerCase() ?? '';

/** Settings that were given while there was no Go player to take them. */
export class Backlog {
  /** @type {Change[][]} */
  #batches = [];

  /** @param {Change[]} changes */
  add(changes) {
    this.#batches.push(changes);
  }

  /**
   * A setting as given, for the few that shape the page before Go can read them.
   * @param {string} key
   */
  peek(key) {
    return normalize(this.#batches.flat().findLast(([name]) => normalize(name) === key)?.[1]);
  }

  /**
   * Empties the backlog. The batches stay apart, because a count belongs to the
   * experiment that was shown when it was given.
   * @param {string[]} keys a batch with none of these would only wipe the notes on the one before
   * @returns {Change[][]}
   */
  take(keys) {
    return this.#batches.splice(0).filter((changes) => changes.some(([name]) => keys.includes(normalize(name))));
  }
}
