import { Failure } from '../bridge/failure.js';

// Where an element keeps its settings as last announced, for page.js. That file is published
// as it is, so it can share a registered symbol with the bundle, but no module.
const ANNOUNCED_QUERY = Symbol.for('instancing-lab.announcedQuery');

/** What an element tells the host's scripts: its events, and why a promise is rejected. */
export class Announcer {
  #lab;
  #text;
  #announced = '';

  /**
   * @param {HTMLElement} lab
   * @param {() => import('../ui/text.js').Text} text
   */
  constructor(lab, text) {
    this.#lab = lab;
    this.#text = text;
  }

  /**
   * Fires lab-change, unless the settings are those that it last carried.
   * @param {import('../bridge/go.js').State} state
   */
  settings({ values, link }) {
    // Sorted, because the keys of a Go map come in any order.
    const summary = JSON.stringify([Object.entries(values).sort(), link]);
    if (summary !== this.#announced) {
      this.#announced = summary;
      Reflect.set(this.#lab, ANNOUNCED_QUERY, new URLSearchParams(link).toString());
      this.#emit('lab-change', { values: { ...values } });
    }
  }

  /**
   * @param {string} code
   * @param {string} message
   */
  error(code, message) {
    this.#emit('lab-error', { code, message });
  }

  /** @param {Failure} failure */
  failure(failure) {
    this.error(failure.code, this.#messageOf(failure));
  }

  /**
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>} one that rejects with the message shown in place of a Failure
   */
  inWords(promise) {
    const worded = promise.catch((thrown) => {
      throw thrown instanceof Failure ? new Error(this.#messageOf(thrown)) : thrown;
    });
    // The message is on the page already, so a caller may ignore the promise.
    worded.catch(() => {});
    return worded;
  }

  /** @param {Failure} failure */
  #messageOf(failure) {
    return this.#text()(`failure.${failure.code}`, failure.args);
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.#lab.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
