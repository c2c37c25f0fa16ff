// The contexts that a page's embeds share. A browser keeps 8 to 16, and beyond
// that takes the oldest, which may be the host's own.

const MOST = 6;
// Embeds that are drawn only for a script take turns, this many at a time.
const MOST_UNSEEN = 3;
// A later version with other claims must take another name.
const SHARED = Symbol.for('instancing-lab:claims:1');

/**
 * One embed's wish for a context.
 * @typedef {object} Claim
 * @property {boolean} holds
 * @property {boolean} seen it is near the viewport
 * @property {boolean} urgent it has a picture to draw; otherwise its last one may stand in
 * @property {number} touchedAt when the reader last turned to it
 * @property {() => void} evict
 * @property {() => void} onChance asking again may now succeed
 */

/**
 * Frames of one origin count against one limit, so the highest of them keeps the claims.
 * @returns {Set<Claim>} in order of arrival
 */
function claims() {
  /** @type {any} */
  let highest = window;
  while (highest.frameElement) {
    highest = highest.parent;
  }
  highest[SHARED] ??= new highest.Set();
  return highest[SHARED];
}

export class ContextSlot {
  #claim;
  /** @type {Set<Claim> | undefined} kept, since a frame that is being removed has no parent */
  #claims;

  /** @param {Claim} claim */
  constructor(claim) {
    this.#claim = claim;
  }

  /** @returns {boolean} whether the claim may hold a context, for which an idle one may be evicted */
  ask() {
    const claim = this.#claim;
    this.#claims ??= claims();
    this.#claims.add(claim);
    const holders = [...this.#claims].filter(({ holds }) => holds);
    if (claim.holds) {
      return true;
    }
    if (!claim.seen && holders.filter(({ seen }) => !seen).length >= MOST_UNSEEN) {
      return false;
    }
    if (holders.length < MOST) {
      return true;
    }
    // Of those never touched the last goes, so that the first few keep moving.
    const idle = holders.filter(({ urgent }) => !urgent).sort((a, b) => b.touchedAt - a.touchedAt);
    const victim = claim.urgent ? idle.at(-1) : undefined;
    victim?.evict();
    return Boolean(victim);
  }

  /** Tells those who wait that this claim has gone idle, or gone. */
  giveWay() {
    for (const other of this.#claims ?? []) {
      if (!other.holds && (other.urgent || !this.#claim.holds)) {
        queueMicrotask(other.onChance);
      }
    }
  }

  leave() {
    if (this.#claims?.delete(this.#claim)) {
      this.giveWay();
    }
  }
}
