// Holds a WebGL context only while an element has a use for one. A browser keeps
// 8 to 16, and beyond that takes the oldest, which may be the host's own.
import { asFailure } from '../bridge/failure.js';
import { Surface } from './surface.js';

// Embeds that are drawn only for a script take turns, this many at a time.
const MOST_UNSEEN = 3;

/** @type {Set<SurfaceKeeper>} in order of arrival */
const unseen = new Set();
const havingTheirTurn = () => [...unseen].slice(0, MOST_UNSEEN);

export class SurfaceKeeper {
  /** @type {Surface | undefined} */
  surface;

  #box;
  #listener;
  #onTurn;
  #release = 0;

  /**
   * @param {HTMLElement} box
   * @param {import('./surface.js').Listener} listener
   * @param {() => void} onTurn keep() may now succeed where it had to wait
   */
  constructor(box, listener, onTurn) {
    this.#box = box;
    this.#listener = listener;
    this.#onTurn = onTurn;
  }

  /**
   * @param {import('../bridge/session.js').Session} session
   * @param {boolean} antialias
   * @param {boolean} seen whether the element is near the viewport
   */
  keep(session, antialias, seen) {
    this.#cancelRelease();
    if (seen) {
      this.#endTurn();
    } else {
      unseen.add(this);
    }
    if (this.surface?.antialias !== antialias) {
      this.#dispose();
      if (seen || havingTheirTurn().includes(this)) {
        this.#make(session, antialias);
      }
    }
  }

  /** Waits a task, so that a script's set() and then capture() share a context. */
  dropSoon() {
    if (this.surface || unseen.has(this)) {
      this.#release ||= setTimeout(() => this.drop());
    }
  }

  drop() {
    this.#cancelRelease();
    this.#dispose();
    this.#endTurn();
  }

  /**
   * @param {import('../bridge/session.js').Session} session
   * @param {boolean} antialias
   */
  #make(session, antialias) {
    try {
      this.surface = new Surface(this.#box, session, antialias, this.#listener);
    } catch (thrown) {
      this.#listener.onFailure(asFailure(thrown, 'noWebGL2'));
      return;
    }
    this.surface.attach();
  }

  #dispose() {
    const { surface } = this;
    this.surface = undefined;
    surface?.dispose();
  }

  #cancelRelease() {
    clearTimeout(this.#release);
    this.#release = 0;
  }

  #endTurn() {
    if (unseen.delete(this)) {
      for (const next of havingTheirTurn()) {
        queueMicrotask(next.#onTurn);
      }
    }
  }
}
