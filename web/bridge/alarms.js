// The four ways to wake a player. Each is set once at most, however often it is asked for.
import { FRAME_FINISHED, WAKE_LATER, WAKE_NEXT_FRAME, WAKE_NOW, WAKE_SOON } from './news.js';
import { Pause } from './pause.js';

const LATER_MS = 500;

export class Alarms {
  /** The bits of those that are set. */
  #pending = 0;
  #closed = false;
  // Unlike timers, messages are neither held to 4 ms nor throttled.
  #channel = new MessageChannel();
  #pause = new Pause(() => this.#ring(WAKE_SOON));
  /** When the player began to wait for the frame in hand. */
  #since = 0;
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
    if (news & (FRAME_FINISHED | WAKE_NOW) || !(news & WAKE_SOON)) {
      this.#since = performance.now();
    }
    if (fresh & WAKE_NOW) {
      this.#channel.port2.postMessage(null);
    }
    if (fresh & WAKE_SOON) {
      this.#pause.start(this.#since);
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
    this.#pause.close();
  }

  /** @param {number} alarm */
  #ring(alarm) {
    this.#pending &= ~alarm;
    if (!this.#closed) {
      this.#onWake(alarm === WAKE_NEXT_FRAME);
    }
  }
}
