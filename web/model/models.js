// One element's own model: loading it, keeping it, and saying how that went.
import { Refusal, readModel } from './read.js';
import { fromAddress, fromFiles } from './sources.js';

/** @typedef {import('./read.js').Source} Source */
/** @typedef {import('./read.js').Problem} Problem */
/** @typedef {import('../ui/text.js').Text} Text */

/**
 * @typedef {object} Host
 * @property {() => Text} text
 * @property {() => Promise<unknown>} picture resolves when all that was asked for is on screen
 * @property {(code: string, message: string) => void} onError
 */

/** @type {WeakMap<HTMLElement, Models>} */
const byElement = new WeakMap();

/** @param {HTMLElement} lab */
export function modelsOf(lab) {
  return /** @type {Models} */ (byElement.get(lab));
}

/**
 * @param {Text} text
 * @param {Problem} problem
 */
export function describe(text, { code, file, line, detail }) {
  const place = file && text(line ? 'model.atLine' : 'model.inFile', { file, line: String(line) });
  return place + text(`model.${code}`, { detail });
}

export class Models {
  /** @type {import('./read.js').Loaded | undefined} the model in use */
  current;
  /** @type {number | undefined} defined during a load */
  progress;
  /** @type {{ refusal?: Problem, warnings: Problem[] }} about the latest load */
  outcome = { warnings: [] };
  /** Fires "change" when any of the above does. */
  changes = new EventTarget();

  #host;
  /** @type {import('../bridge/session.js').Session | undefined} */
  #session;
  /** @type {Source | undefined} read again if the element is removed and put back */
  #source;
  /** @type {AbortController | undefined} */
  #loading;
  /** @type {string | null} */
  #address = null;

  /**
   * @param {HTMLElement} lab
   * @param {Host} host
   */
  constructor(lab, host) {
    byElement.set(lab, this);
    this.#host = host;
  }

  /** @param {import('../bridge/session.js').Session} session */
  async attach(session) {
    this.#session = session;
    if (this.#source) {
      await this.#read(this.#source).catch(() => {});
    }
  }

  detach() {
    this.cancel();
    this.#session = undefined;
    this.current = undefined;
  }

  /** @param {string | null} address the model attribute */
  setAddress(address) {
    const next = address?.trim() || null;
    if (next === this.#address) {
      return;
    }
    this.#address = next;
    if (!next) {
      this.clear();
    } else if (this.#session) {
      this.use(fromAddress(next));
    } else {
      this.#source = fromAddress(next);
    }
  }

  /** @param {File[]} files */
  load(files) {
    return this.use(fromFiles(files));
  }

  /**
   * @param {Source} source
   * @returns {Promise<{ triangles: number, meshes: number, warnings: string[] }>}
   */
  use(source) {
    const run = async () => {
      if (!this.#session) {
        await this.#host.picture();
      }
      const { triangles, meshes, warnings } = await this.#read(source);
      await this.#host.picture();
      return { triangles, meshes, warnings: warnings.map((warning) => describe(this.#host.text(), warning)) };
    };
    const promise = run();
    // The message is on the page already, so a caller may ignore the promise.
    promise.catch(() => {});
    return promise;
  }

  cancel() {
    if (this.#loading) {
      this.#loading.abort();
      this.#endLoading();
    }
  }

  clear() {
    this.cancel();
    this.#source = undefined;
    if (this.current) {
      this.current = undefined;
      this.#session?.tell('modelClear');
    }
    this.dismiss();
  }

  dismiss() {
    this.outcome = { warnings: [] };
    this.#announce();
  }

  /** @param {Source} source */
  async #read(source) {
    this.cancel();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.progress = 0;
    this.dismiss();
    try {
      const session = /** @type {import('../bridge/session.js').Session} */ (this.#session);
      this.current = await readModel(source, session, signal, (share) => {
        this.progress = share;
        this.#announce();
      });
      this.#source = source;
      this.outcome = { warnings: this.current.warnings };
      return this.current;
    } catch (thrown) {
      if (signal.aborted) {
        throw new DOMException(this.#host.text()('model.cancelled'), 'AbortError');
      }
      const { problem } =
        thrown instanceof Refusal ? thrown : new Refusal({ code: 'unreadable', detail: String(thrown) });
      const message = describe(this.#host.text(), problem);
      this.outcome = { refusal: problem, warnings: [] };
      this.#host.onError('model', message);
      throw new Error(message);
    } finally {
      if (!signal.aborted) {
        this.#endLoading();
      }
    }
  }

  #endLoading() {
    this.#loading = undefined;
    this.progress = undefined;
    this.#session?.ask('modelAbandon');
    this.#announce();
  }

  #announce() {
    this.changes.dispatchEvent(new Event('change'));
  }
}
