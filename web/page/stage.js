// The box that holds the canvas, and what covers it when there is no picture.

import { fill, make } from '../ui/dom.js';
import { textFor } from './texts.js';

export class Stage {
  /** The canvas goes in here. */
  picture = make('div', { class: 'picture' });
  #cover = make('div', { class: 'cover', role: 'status' });
  element = make('div', { class: 'stage' }, this.picture, this.#cover);

  #onProceed;
  #text = textFor('en');
  #bar = make('progress');
  /** @type {{ kind: string, failure?: import('../bridge/failure.js').Failure }} */
  #showing = { kind: 'waiting' };

  /** @param {() => void} onProceed */
  constructor(onProceed) {
    this.#onProceed = onProceed;
  }

  /** @param {import('../ui/text.js').Text} text */
  setText(text) {
    if (text !== this.#text) {
      this.#text = text;
      this.#render();
    }
  }

  offerStart() {
    this.#show('start');
  }

  /** @param {number | null} share null if it is not known */
  showLoading(share) {
    if (share === null) {
      this.#bar.removeAttribute('value');
    } else {
      this.#bar.value = share;
    }
    this.#show('loading');
  }

  showRestoring() {
    this.#bar.removeAttribute('value');
    this.#show('restoring');
  }

  // The frame before a failure may finish after it. Only a new start takes the message away.
  showPicture() {
    if (!this.#showing.failure) {
      this.#show('picture');
    }
  }

  /** @param {import('../bridge/failure.js').Failure} failure */
  showFailure(failure) {
    this.#showing = { kind: 'failure', failure };
    this.#render();
  }

  /** @param {string} kind */
  #show(kind) {
    if (kind !== this.#showing.kind) {
      this.#showing = { kind };
      this.#render();
    }
  }

  #render() {
    const { kind, failure } = this.#showing;
    const text = this.#text;
    const button = (/** @type {string} */ key) =>
      make('button', { type: 'button', class: 'button', onclick: this.#onProceed }, text(key));
    this.#cover.hidden = kind === 'picture';
    if (failure) {
      fill(this.#cover, make('p', { role: 'alert' }, text(`failure.${failure.code}`, failure.args)), button('retry'));
    } else if (kind === 'start') {
      fill(this.#cover, make('p', {}, text('title')), button('start'));
    } else if (kind === 'loading' || kind === 'restoring') {
      this.#bar.setAttribute('aria-label', text(kind));
      fill(this.#cover, make('p', {}, text(kind)), this.#bar);
    } else {
      fill(this.#cover);
    }
  }
}
