// The canvas and its context: making, sizing, losing and freeing them.
import { Failure } from '../bridge/failure.js';
import { connectWebGL } from './webgl.js';
import { connectWebGPU } from './webgpu.js';

// How long a lost context may stay lost before the reader is told.
const RESTORE_PATIENCE_MS = 4000;
// A 4K screen. More pixels than that cost much and show nothing.
const MOST_PIXELS = 3840 * 2160;
// A hidden box draws nothing, unless a script is waiting for its picture.
const HIDDEN_SIZE = { clientWidth: 300, clientHeight: 150 };

/**
 * @typedef {object} Listener
 * @property {() => void} onLost
 * @property {() => void} onRestored
 * @property {(failure: Failure) => void} onFailure
 */

/**
 * What differs from one kind of context to another.
 * @typedef {object} Connection
 * @property {() => void} start
 * @property {() => boolean} isLost
 * @property {() => void} release
 *
 * @typedef {(wiring: {
 *   canvas: HTMLCanvasElement,
 *   session: import('../bridge/session.js').Session,
 *   antialias: boolean,
 *   onReady: (attach: () => void) => void,
 *   onLost: () => void,
 *   onFailure: Listener['onFailure'],
 *   signal: AbortSignal,
 * }) => Connection} Connect onReady comes after start, and again after each loss that is made good
 */

/** @typedef {{ webGPU: boolean, antialias: boolean }} Kind fixed for the life of a context */

export class Surface {
  canvas = document.createElement('canvas');
  #session;
  #listener;
  #connection;
  #listening = new AbortController();
  #observer = new ResizeObserver(() => this.#measure());
  /** Runs from a loss until it is made good. */
  #patience = 0;
  #size = '';

  /**
   * @param {HTMLElement} box
   * @param {import('../bridge/session.js').Session} session
   * @param {Kind} kind
   * @param {Listener} listener
   * @throws {Failure} if the browser has no such context
   */
  constructor(box, session, kind, listener) {
    this.kind = kind;
    this.#session = session;
    this.#listener = listener;
    const { signal } = this.#listening;
    this.#connection = (kind.webGPU ? connectWebGPU : connectWebGL)({
      canvas: this.canvas,
      session,
      antialias: kind.antialias,
      onReady: (attach) => this.#attach(attach),
      onLost: () => this.#lose(),
      onFailure: listener.onFailure,
      signal,
    });
    document.addEventListener('visibilitychange', () => session.tell('interrupt'), { signal });
    session.addEventListener('waiting', () => this.#measure(), { signal });
    box.prepend(this.canvas);
    this.#observer.observe(this.canvas);
    this.#watchPixelRatio();
  }

  get isLost() {
    return this.#connection.isLost();
  }

  /** Hands the context to the player, as soon as there is one. */
  start() {
    this.#connection.start();
  }

  /** Looks now for a new size or a loss, whose events come too late for a frame that is asked for straight after. */
  refresh() {
    if (this.isLost) {
      this.#lose();
    }
    this.#measure();
  }

  /** Whether the last finished frame was drawn for the room that the canvas has now. */
  fits() {
    this.#measure();
    return Boolean(this.#session.ask('fits'));
  }

  /** @returns {HTMLCanvasElement} with its picture ready to be copied, in this task */
  readable() {
    this.#session.ask('makeReadable');
    return this.canvas;
  }

  /** @returns {ImageData} */
  capture() {
    const { width, height } = this.canvas;
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (copy.getContext('2d', { willReadFrequently: true }));
    context.drawImage(this.readable(), 0, 0);
    return context.getImageData(0, 0, width, height);
  }

  dispose() {
    this.#listening.abort();
    this.#observer.disconnect();
    clearTimeout(this.#patience);
    this.#session.ask('detach');
    this.#connection.release();
    this.canvas.remove();
  }

  /** @param {() => void} attach */
  #attach(attach) {
    if (this.#patience) {
      clearTimeout(this.#patience);
      this.#patience = 0;
      this.#listener.onRestored();
    }
    // In this order, since attaching clears a failure that a resize would report again.
    attach();
    this.#measure();
  }

  #lose() {
    if (!this.#patience) {
      this.#patience = setTimeout(() => this.#listener.onFailure(new Failure('contextGone')), RESTORE_PATIENCE_MS);
      this.#session.lose();
      this.#listener.onLost();
    }
  }

  #measure() {
    const hidden = this.canvas.clientWidth === 0 || this.canvas.clientHeight === 0;
    const { clientWidth, clientHeight } = hidden && this.#session.isAwaited ? HIDDEN_SIZE : this.canvas;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
    /** @type {[number, number, number]} */
    const size = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio), ratio];
    if (size.join() !== this.#size) {
      this.#size = size.join();
      this.#session.tell('resize', ...size);
    }
  }

  // Moving a window to another screen changes the ratio and no CSS size.
  #watchPixelRatio() {
    const onChange = () => {
      this.#measure();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal: this.#listening.signal,
    });
  }
}
