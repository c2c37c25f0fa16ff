// <instancing-lab>: its attributes, members and events.
import { Failure } from '../bridge/failure.js';
import { KEYS } from '../experiments/catalog.js';
import { followFrame, frameQuery, pageQuery } from './frame.js';
import { followLinks } from './links.js';
import { pairsIn } from './pending-settings.js';
import { Presenter } from './presenter.js';
import { traceFrame } from './trace.js';

// A server has no HTMLElement, and must still be able to import this file.
const Base = globalThis.HTMLElement ?? Object;

export class InstancingLab extends Base {
  // preview.js may have made the root already.
  #presenter = new Presenter(this, this.shadowRoot ?? this.attachShadow({ mode: 'open' }));
  // The keys come from Go, too late for observedAttributes. An observer also
  // takes a batch of changes as one.
  #attributes = new MutationObserver((records) => this.#applyAttributes(records));
  #started = false;
  /** As last given, by the property or by an attribute of that name. */
  #query = '';
  /** @type {AbortController | undefined} defined while the element is in a document */
  #connection;

  connectedCallback() {
    // A framework may have set it before this class was defined, and so hidden the setter.
    if (Object.hasOwn(this, 'query')) {
      const { query } = this;
      Reflect.deleteProperty(this, 'query');
      this.query = query;
    }
    this.#flushAttributes();
    if (!this.#connection) {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      // Quartz may hand this very element to its next article, and changes only
      // the attributes that differ. The reader's own changes must not go along.
      document.addEventListener('prenav', () => this.#reset(), { signal });
      // The elements of a removed iframe are never disconnected.
      if (window.top !== window) {
        window.addEventListener('pagehide', (event) => event.persisted || this.#leave(), { signal });
      }
      this.#presenter.mount(signal);
      const isPage = this.hasAttribute('standalone');
      if (isPage) {
        followFrame(this, () => this.#openAddress(frameQuery()), signal);
      }
      // A failure is shown on the stage.
      followLinks((isPage && window.frameElement) || this, (settings) => this.set(settings).catch(() => {}), signal);
    }
    this.#presenter.followHost();
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (!this.isConnected) {
        this.#leave();
      }
    });
  }

  /** @returns {Promise<void>} the first frame is drawn; rejects with the message shown */
  get ready() {
    return this.#presenter.ready;
  }

  /** @returns {import('../bridge/go.js').State['values']} the settings in force; empty until the Lab has loaded */
  get values() {
    this.#flushAttributes();
    return { ...this.#presenter.state?.values };
  }

  /** @returns {string} the query that reproduces the picture, without its "?" */
  get query() {
    this.#flushAttributes();
    return new URLSearchParams(this.#presenter.session?.ask('link') ?? this.#presenter.state?.link).toString();
  }

  /**
   * Replaces the settings. A key that it lacks returns to its attribute, or else to its default.
   * @param {string | null | undefined} query
   */
  set query(query) {
    // The same query may lack a key only because the reader has put it back to its default.
    const unchanged = query === this.query && this.#presenter.state;
    if (!unchanged) {
      this.#query = String(query ?? '');
      this.#applyQuery();
    }
  }

  /** @returns {import('../bridge/go.js').Stats | null} the last frame's figures */
  get stats() {
    return this.#presenter.session?.ask('stats') ?? null;
  }

  /**
   * Applies settings and draws, even if none changed. Like capture() and trace(),
   * it loads the Lab if need be, wherever on the page the element is.
   * @param {Record<string, unknown>} [values] null returns a key to its default
   * @returns {Promise<void>} that frame has finished on the GPU
   */
  set(values = {}) {
    this.#flushAttributes();
    this.#presenter.change({ pairs: Object.entries(values) });
    return this.#presenter.withPicture(() => {});
  }

  /** @returns {Promise<ImageData>} the current picture */
  capture() {
    this.#flushAttributes();
    return this.#presenter.withPicture(() => {
      const { surface } = this.#presenter;
      if (!surface) {
        throw new Failure('closed');
      }
      return surface.capture();
    });
  }

  /** @returns {Promise<{ name: string, args: unknown[] }[]>} one frame's GL calls */
  trace() {
    this.#flushAttributes();
    return traceFrame(this.#presenter);
  }

  /**
   * Runs a text as the answer to the current task.
   * @param {string} text
   * @returns {Promise<import('../module.js').Outcome>} rejects if the experiment sets no tasks
   */
  answer(text) {
    this.#flushAttributes();
    return this.#presenter.withPicture(() => this.#presenter.answer(String(text ?? '')));
  }

  /**
   * Replaces the rock with a model.
   * @param {Iterable<File> | ArrayLike<File>} files a GLB, glTF or OBJ, with the files that it names
   * @param {{ up?: string, encoding?: string }} [options]
   * @returns {Promise<{ triangles: number, meshes: number, warnings: string[] }>} rejects with the message shown
   */
  loadModel(files, options) {
    this.#flushAttributes();
    return this.#presenter.models.load(Array.from(files), options);
  }

  /**
   * Opens a frame that a recorder wrote, in "Your program".
   * @param {Blob} file
   * @returns {Promise<import('../module.js').Examination>} rejects with the message shown
   */
  loadCapture(file) {
    this.#flushAttributes();
    return this.#presenter.withPicture(() => this.#presenter.loadCapture(file));
  }

  #leave() {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  #reset() {
    this.#applyQuery();
    this.#presenter.models.reset();
    this.#presenter.forget();
  }

  #applyQuery() {
    this.#presenter.change({ pairs: [...this.#pairsFor(KEYS), ...pairsIn(this.#query)] });
  }

  /** @param {string} query the page's own, which can also say what an element's attributes do */
  #openAddress(query) {
    this.#query = query;
    this.setAttribute('caption', new URLSearchParams(query).get('caption') ?? '');
    this.#applyQuery();
  }

  // Attributes cannot be read in the constructor: the parser adds them later.
  #start() {
    if (!this.#started) {
      this.#started = true;
      this.#attributes.observe(this, { attributes: true });
      this.#presenter.models.followAttributes();
      // Not left to page.js, whose set() would start a download that a lazy iframe
      // or start=click is there to put off.
      if (this.hasAttribute('standalone')) {
        this.#openAddress(pageQuery());
      } else {
        this.#query = this.getAttribute('query') ?? '';
        this.#applyQuery();
      }
    }
  }

  #flushAttributes() {
    this.#start();
    this.#applyAttributes(this.#attributes.takeRecords());
  }

  /** @param {MutationRecord[]} records */
  #applyAttributes(records) {
    const names = new Set(records.map((record) => record.attributeName ?? ''));
    this.#presenter.models.followAttributes();
    if (names.has('caption') && this.#connection) {
      this.#presenter.followHost();
    }
    if (names.has('query')) {
      this.#query = this.getAttribute('query') ?? '';
      this.#applyQuery();
    } else if (names.size > 0) {
      const attributes = Object.fromEntries(this.#pairsFor(this.getAttributeNames()));
      this.#presenter.change({ pairs: this.#pairsFor([...names]), attributes });
    }
  }

  /**
   * @param {string[]} names
   * @returns {[string, string | null][]}
   */
  #pairsFor(names) {
    return names.map((name) => [name, this.getAttribute(name)]);
  }
}
