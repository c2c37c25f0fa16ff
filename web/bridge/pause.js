// A timer that can wait a single millisecond, again and again.

// Between these, a pause is a twentieth of the wait so far.
const SHORTEST_MS = 1;
const LONGEST_MS = 4;

export class Pause {
  // A timer that is set from another waits at least 4 ms, but one that is set from a message does not.
  #channel = new MessageChannel();
  #timer = 0;

  /** @param {() => void} onEnd */
  constructor(onEnd) {
    this.#channel.port1.onmessage = ({ data: ms }) => {
      this.#timer = setTimeout(onEnd, ms);
    };
  }

  /** @param {number} since when the whole wait began, on the page's clock */
  start(since) {
    // setTimeout would cut the fraction off, and wait as little as half of it.
    const ms = Math.round((performance.now() - since) / 20);
    this.#channel.port2.postMessage(Math.min(Math.max(ms, SHORTEST_MS), LONGEST_MS));
  }

  close() {
    clearTimeout(this.#timer);
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
  }
}
