// The canvas and its WebGL2 context: making, sizing, losing and freeing them.
import { Failure } from '../bridge/failure.js';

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

export class Surface {
  canvas = document.createElement('canvas');
  #session;
  #gl;
  #listening = new AbortController();
  #observer = new ResizeObserver(() => this.#measure());
  #patience = 0;
  #size = '';

  /**
   * @param {HTMLElement} box
   * @param {import('../bridge/session.js').Session} session
   * @param {boolean} antialias fixed for the life of a context
   * @param {Listener} listener
   * @throws {Failure} if there is no WebGL2
   */
  constructor(box, session, antialias, listener) {
    this.antialias = antialias;
    this.#session = session;
    // A kept drawing buffer lets capture() and "save image" read the picture
    // without drawing a frame that may take seconds.
    const gl = this.canvas.getContext('webgl2', {
      antialias,
      alpha: false,
      preserveDrawingBuffer: true,
      // A Mac with two GPUs uses the weaker one unless asked.
      powerPreference: 'high-performance',
    });
    if (!gl) {
      throw new Failure('noWebGL2');
    }
    this.#gl = gl;
    const { signal } = this.#listening;

    this.canvas.addEventListener(
      'webglcontextlost',
      (event) => {
        // Without this the browser never restores the context.
        event.preventDefault();
        this.#patience = setTimeout(() => listener.onFailure(new Failure('contextGone')), RESTORE_PATIENCE_MS);
        session.tell('lose');
        listener.onLost();
      },
      { signal },
    );
    this.canvas.addEventListener(
      'webglcontextrestored',
      () => {
        clearTimeout(this.#patience);
        listener.onRestored();
        this.attach();
      },
      { signal },
    );
    document.addEventListener('visibilitychange', () => session.tell('interrupt'), { signal });
    session.addEventListener('waiting', () => this.#measure(), { signal });
    box.prepend(this.canvas);
    this.#observer.observe(this.canvas);
    this.#watchPixelRatio();
  }

  get isLost() {
    return this.#gl.isContextLost();
  }

  /** Hands the context to the player. */
  attach() {
    // In this order, since attaching clears a failure that a resize would report again.
    this.#session.tell('attach', this.#gl);
    this.#measure();
  }

  /** Measures now, so that a frame asked for straight after a resize has the new size. */
  refresh() {
    this.#measure();
  }

  /** @returns {ImageData} */
  capture() {
    const { width, height } = this.canvas;
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (copy.getContext('2d', { willReadFrequently: true }));
    context.drawImage(this.canvas, 0, 0);
    return context.getImageData(0, 0, width, height);
  }

  dispose() {
    this.#listening.abort();
    this.#observer.disconnect();
    clearTimeout(this.#patience);
    this.#session.ask('detach');
    // A browser keeps about 16 contexts, and one that is merely dropped counts
    // until it is collected.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.canvas.remove();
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
