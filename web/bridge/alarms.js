// The four ways to wake a player. Each is set once at most, however often it is asked for.
import { WAKE_LATER, WAKE_NEXT_FRAME, WAKE_NOW, WAKE_SOON } from './news.js';

const LATER_MS = 500;
// Stated, since a timer that is set from a message would otherwise not wait at all.
const SOON_MS = 4;

export class Alarms {
  /** The bits of those that are set. */
  #pending = 0;
  #closed = false;
  // Unlike timers, messages are neither held to 4 ms nor throttled.
  #channel = new MessageChannel();
  #onWake;

  /** @param {(onAnimationFrame: boolean) => void} onWake */
  constructor(onWake) {
    this.#onWake = onWake;
    this.#channel.port1.onmessage = () => this.#ring(WAKE_NOW);
  }

  /** @param {number} news a tick's bits */
  set(news) {
    const fresh = this.#closed ? 0 : news & ~this.#pending;
    this.#pending |= fresh;
    if (fresh & WAKE_NOW) {
      this.#channel.port2.postMessage(null);
    }
    if (fresh & WAKE_SOON) {
      setTimeout(() => this.#ring(WAKE_SOON), SOON_MS);
    }
    if (fresh & WAKE_NEXT_FRAME) {
      requestAnimationFrame(() => this.#ring(WAKE_NEXT_FRAME));
    }
    if (fresh & WAKE_LATER) {
      setTimeout(() => this.#ring(WAKE_LATER), LATER_MS);
    }
  }

  close() {
    this.#closed = true;
    this.#channel.port1.close();
  }

  /** @param {number} alarm */
  #ring(alarm) {
    this.#pending &= ~alarm;
    if (!this.#closed) {
      this.#onWake(alarm === WAKE_NEXT_FRAME);
    }
  }
}
