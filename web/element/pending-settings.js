import { changesOf } from '../bridge/session.js';

/** @import { Change, Key } from '../bridge/go.js' */

/**
 * Settings that were given together.
 * @typedef {object} Batch
 * @property {[key: string, value: unknown][]} pairs
 * @property {Record<string, string | null>} [attributes] all of the element's, if some of them are what changed
 */

export const normalize = (/** @type {unknown} */ text) =>
  String(text ?? '')
    .trim()
    .toLowerCase();

/** @param {string} query with or without its "?", or a whole link */
export const pairsIn = (query) => new URLSearchParams(query.trim().replace(/^[^=&]*\?|#.*/g, ''));

/**
 * @param {Batch} batch
 * @param {Key[]} keys
 * @returns {Change[]} none if the batch has no setting in it, and would only wipe the notes on the one before
 */
export function changesIn({ pairs, attributes }, keys) {
  const given = new Set(pairs.map(([name]) => normalize(name)));
  // Some keys are kept for each experiment, but as attributes they describe whichever is shown.
  const following = attributes && given.has('exp') ? keys.filter(({ perExperiment }) => perExperiment) : [];
  const changes = changesOf([...pairs, ...following.map(({ key }) => /** @type {const} */ ([key, attributes?.[key]]))]);
  return keys.some(({ key }) => given.has(key)) ? changes : [];
}

/** Settings that were given while there was no Go player to take them. */
export class PendingSettings {
  /** @type {Batch[]} */
  #batches = [];

  /** @param {Batch} batch */
  add(batch) {
    this.#batches.push(batch);
  }

  /**
   * A setting as given, for the few that shape the page before Go can read them.
   * @param {string} key
   */
  peek(key) {
    return normalize(this.pairs([key])[0]?.[1]);
  }

  /**
   * @param {string[]} keys
   * @returns {[string, string][]} those of them that were given, as they were
   */
  pairs(keys) {
    const given = this.#batches.flatMap(({ pairs }) => pairs);
    return keys.flatMap((key) => {
      const value = given.findLast(([name]) => normalize(name) === key)?.[1];
      return value == null ? [] : [/** @type {[string, string]} */ ([key, String(value)])];
    });
  }

  /**
   * Takes all that are pending. The batches stay apart, because a count belongs to the
   * experiment that was shown when it was given.
   */
  take() {
    return this.#batches.splice(0);
  }
}
