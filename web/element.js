// <instancing-lab>: its attributes, members and events.
import { Failure } from './failure.js';
import { traceFrame } from './inspect/trace.js';
import { Presenter } from './presenter.js';
import { changesOf } from './session.js';

// A server has no HTMLElement, and must still be able to import this file.
const Base = globalThis.HTMLElement ?? Object;

export class InstancingLab extends Base {
  #presenter = new Presenter(this, this.attachShadow({ mode: 'open' }));
  // The keys come from Go, too late for observedAttributes. An observer also
  // takes a batch of changes as one.
  #attributes = new MutationObserver((records) => this.#applyAttributes(records));
  #started = false;

  connectedCallback() {
    this.#start();
    this.#presenter.mount();
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (!this.isConnected) {
        this.#presenter.unmount();
      }
    });
  }

  /** @returns {Promise<void>} the first frame is drawn; rejects with the message shown */
  get ready() {
    return this.#presenter.ready;
  }

  /** @returns {import('./types.js').Values} the settings in force; empty until the Lab has loaded */
  get values() {
    this.#flushAttributes();
    return { ...this.#presenter.state?.values };
  }

  /** @returns {string} the query that reproduces the picture, without its "?" */
  get query() {
    return new URLSearchParams(this.#presenter.state?.link).toString();
  }

  /** @returns {import('./types.js').Stats | null} the last frame's figures */
  get stats() {
    return this.#presenter.session?.ask('stats') ?? null;
  }

  /**
   * Applies settings and draws, even if none changed.
   * @param {Record<string, unknown>} [values] null returns a key to its default
   * @returns {Promise<void>} that frame has finished on the GPU
   */
  set(values = {}) {
    this.#flushAttributes();
    this.#presenter.change(changesOf(values));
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
   * Replaces the rock with a model.
   * @param {Iterable<File> | ArrayLike<File>} files an OBJ, with its MTL and images if any
   * @returns {Promise<{ triangles: number, meshes: number, warnings: string[] }>} rejects with the message shown
   */
  loadModel(files) {
    this.#flushAttributes();
    return this.#presenter.models.load(Array.from(files));
  }

  // Attributes cannot be read in the constructor: the parser adds them later.
  #start() {
    if (!this.#started) {
      this.#started = true;
      this.#attributes.observe(this, { attributes: true });
      this.#presenter.change(this.#changesFor(this.getAttributeNames()));
      this.#presenter.models.setAddress(this.getAttribute('model'));
    }
  }

  #flushAttributes() {
    this.#start();
    this.#applyAttributes(this.#attributes.takeRecords());
  }

  /** @param {MutationRecord[]} records */
  #applyAttributes(records) {
    const names = new Set(records.map((record) => record.attributeName ?? ''));
    if (names.has('model')) {
      this.#presenter.models.setAddress(this.getAttribute('model'));
    }
    // Count and method are kept for each experiment, but as attributes they
    // describe whichever is shown.
    if (names.has('exp')) {
      names.add('count').add('method');
    }
    const changes = this.#changesFor([...names].filter((name) => this.#presenter.isKey(name)));
    if (changes.length > 0) {
      this.#presenter.change(changes);
    }
  }

  /**
   * @param {string[]} names
   * @returns {import('./types.js').Change[]}
   */
  #changesFor(names) {
    return names.map((name) => [name, this.getAttribute(name)]);
  }
}
