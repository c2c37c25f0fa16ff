/** The reasons that an element has, just now, to load and to hold a context. */
export class Demand {
  /** @type {boolean | undefined} whether the reader has scrolled near it, once the browser has said */
  near;
  /** The reader has pressed Start, or a script has asked for a picture. */
  started = false;
  #holds = 0;

  /** Some action is waiting for, or using, the picture. */
  get held() {
    return this.#holds > 0;
  }

  hold() {
    this.#holds++;
    this.started = true;
  }

  release() {
    this.#holds--;
  }
}
