// One element's own model: loading it, keeping it, and saying how that went.
import { readModel } from './read.js';
import { describe, Refusal } from './refusal.js';
import { Site } from './site.js';
import { fromFiles } from './sources.js';

/** @import { Imported, Options, Problem } from '../bridge/go.js' */
/** @import { Session } from '../bridge/session.js' */
/** @import { Source } from './read.js' */

/**
 * @typedef {object} Host
 * @property {() => import('../ui/text.js').Text} text
 * @property {() => Promise<unknown>} picture resolves when all that was asked for is on screen
 * @property {(code: string, message: string) => void} onError
 * @property {() => void} onIdle a load has ended, in whatever way
 */

/**
 * Who asked for a model, and so where its messages belong: the reader in the
 * picker, the reader on the picture, or the page.
 * @typedef {'picker' | 'picture' | 'page'} Origin
 */

/** @typedef {Options & { source: Source, origin: Origin }} Order a model and the way to read it */
/** @typedef {{ origin: Origin, refusal?: Problem, warnings: Problem[] }} Outcome */
/** @typedef {{ order: Order, controller: AbortController, progress: number }} Load */

/** @type {WeakMap<HTMLElement, Models>} */
const byElement = new WeakMap();

/** @param {HTMLElement} lab */
export function modelsOf(lab) {
  return /** @type {Models} */ (byElement.get(lab));
}

/**
 * @param {{ up?: unknown, encoding?: unknown }} given as typed
 * @returns {Options}
 */
function optionsOf({ up, encoding }) {
  const word = (/** @type {unknown} */ value) =>
    String(value ?? '')
      .trim()
      .toLowerCase();
  return { up: word(up).replace(/^\+/, '') || 'y', encoding: word(encoding) || 'utf-8' };
}

export class Models {
  /** @type {Imported | undefined} the model in use */
  current;
  /** @type {Load | undefined} the latest, while it runs or waits for a player */
  loading;
  /** @type {Outcome} about the latest load */
  outcome = { origin: 'page', warnings: [] };
  /** Fires "change" when any of the above does. */
  changes = new EventTarget();

  #lab;
  #host;
  /** @type {Session | undefined} */
  #session;
  /** @type {Order | undefined} the last that loaded, which the next player reads again */
  #kept;
  /** @type {(Order & { address: string }) | undefined} what the attributes ask for */
  #authored;
  /** @type {unknown} */
  #experiment;

  /**
   * @param {HTMLElement} lab
   * @param {Host} host
   */
  constructor(lab, host) {
    byElement.set(lab, this);
    this.#lab = lab;
    this.#host = host;
  }

  /** The model in use. Unlike `current`, it is the same object after a new player has read it again. */
  get kept() {
    return this.#kept;
  }

  /** The model on its way, or else the one in use. */
  get order() {
    return this.loading?.order ?? this.#kept;
  }

  /**
   * @param {Session} session
   * @returns {Promise<void>} it has the model that was last asked for, if that can be had
   */
  attach(session) {
    this.#session = session;
    this.#announce();
    return this.#until(() => !this.loading || this.#session !== session);
  }

  // The attributes still stand when the element comes back. Anyone else's load is told that it has ended.
  detach() {
    const next = this.#authored && this.loading?.order === this.#authored ? this.#authored : this.#kept;
    this.#stop();
    this.#session = undefined;
    this.current = undefined;
    if (next) {
      this.#start(next, next === this.#kept ? this.outcome : undefined);
    }
    this.#announce();
  }

  /** Loads what `model`, `model-up` and `model-encoding` say, if that has changed. */
  followAttributes() {
    const [lab, before] = [this.#lab, this.#authored];
    const address = lab.getAttribute('model')?.trim() ?? '';
    const options = optionsOf({ up: lab.getAttribute('model-up'), encoding: lab.getAttribute('model-encoding') });
    const sameFiles = before?.address === address;
    if (address ? sameFiles && before.up === options.up && before.encoding === options.encoding : !before) {
      return;
    }
    const source = sameFiles ? before.source : new Site(address);
    this.#authored = address ? { ...options, address, source, origin: 'page' } : undefined;
    this.reset();
  }

  /** Drops the reader's own model and choices, for the author's. */
  reset() {
    if (!this.#authored) {
      this.clear();
    } else if (this.order !== this.#authored) {
      this.#start(this.#authored);
    }
  }

  /**
   * @param {File[]} files
   * @param {Partial<Options>} [options]
   */
  load(files, options) {
    return this.use(fromFiles(files), 'page', options);
  }

  /**
   * @param {Source} source
   * @param {Origin} origin
   * @param {Partial<Options>} [options]
   * @returns {Promise<{ triangles: number, meshes: number, warnings: string[] }>}
   */
  use(source, origin, options) {
    const reading = this.#start({ ...optionsOf(options ?? {}), source, origin });
    const { loading } = this;
    const run = async () => {
      if (!this.#session) {
        // Asking for a picture is what starts a player.
        this.#host.picture().catch((error) => this.loading === loading && this.cancel(error));
      }
      const { triangles, meshes, warnings } = await reading;
      await this.#host.picture();
      return { triangles, meshes, warnings: warnings.map((warning) => describe(this.#host.text(), warning)) };
    };
    const promise = run();
    // The message is on the page already, so a caller may ignore the promise.
    promise.catch(() => {});
    return promise;
  }

  /**
   * Reads the same files in another way.
   * @param {Partial<Options>} options
   * @param {Origin} origin
   */
  choose(options, origin) {
    if (this.order) {
      this.#start({ ...this.order, ...options, origin });
    }
  }

  /** @param {unknown} [reason] what the load's promise rejects with */
  cancel(reason) {
    const cancelled = this.loading?.order;
    this.#stop(reason);
    this.#afterFailing(cancelled);
  }

  clear() {
    this.#stop();
    this.#kept = undefined;
    if (this.current) {
      this.current = undefined;
      this.#session?.tell('modelClear');
    }
    this.dismiss();
  }

  dismiss() {
    this.outcome = { origin: 'page', warnings: [] };
    this.#announce();
  }

  /** @param {unknown} experiment the one on screen; messages do not follow the reader to the next */
  showIn(experiment) {
    const before = this.#experiment;
    this.#experiment = experiment;
    if (before !== undefined && before !== experiment) {
      this.dismiss();
    }
  }

  /**
   * @param {Order} order
   * @param {Outcome} [standing] what to go on saying, in place of this load's own warnings
   */
  #start(order, standing) {
    this.#stop();
    this.loading = { order, controller: new AbortController(), progress: 0 };
    this.outcome = standing ?? { origin: order.origin, warnings: [] };
    const promise = this.#read(this.loading, standing);
    promise.catch(() => {});
    this.#announce();
    return promise;
  }

  /** @type {(load: Load, standing?: Outcome) => Promise<Imported>} */
  async #read(load, standing) {
    const { order, controller } = load;
    const { signal } = controller;
    try {
      await this.#until(() => signal.aborted || Boolean(this.#session));
      signal.throwIfAborted();
      const session = /** @type {Session} */ (this.#session);
      const imported = await readModel(order.source, order, session, signal, (share) => {
        load.progress = share;
        this.#announce();
      });
      [this.current, this.#kept] = [imported, order];
      this.outcome = standing ?? { origin: order.origin, warnings: imported.warnings };
      this.#stop();
      session.wake();
      this.#announce();
      return imported;
    } catch (thrown) {
      if (signal.aborted) {
        throw signal.reason;
      }
      const { problem } =
        thrown instanceof Refusal ? thrown : new Refusal({ code: 'unreadable', detail: String(thrown) });
      const message = describe(this.#host.text(), problem);
      this.outcome = { origin: order.origin, refusal: problem, warnings: [] };
      this.#stop();
      this.#afterFailing(order);
      this.#host.onError('model', message);
      throw new Error(message);
    }
  }

  /**
   * The last good model stays, even if it went with an earlier player.
   * @param {Order | undefined} failed
   */
  #afterFailing(failed) {
    if (!this.current && this.#kept === failed) {
      this.#kept = undefined;
    }
    if (!this.current && this.#kept) {
      this.#start(this.#kept, this.outcome);
    }
    this.#announce();
  }

  /**
   * Ends the load, and with it any download.
   * @param {unknown} [reason]
   */
  #stop(reason) {
    if (this.loading) {
      this.loading.controller.abort(reason ?? new DOMException(this.#host.text()('model.cancelled'), 'AbortError'));
      this.loading = undefined;
      this.#session?.ask('modelAbandon');
    }
  }

  /**
   * @param {() => boolean} isMet
   * @returns {Promise<void>}
   */
  async #until(isMet) {
    while (!isMet()) {
      await new Promise((resolve) => this.changes.addEventListener('change', resolve, { once: true }));
    }
  }

  #announce() {
    this.changes.dispatchEvent(new Event('change'));
    if (!this.loading) {
      this.#host.onIdle();
    }
  }
}
