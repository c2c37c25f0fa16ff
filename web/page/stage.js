// The box that holds the canvas, and what covers it when there is no picture.

import { fill, make, whenChanged } from '../ui/dom.js';
import { nameOf } from '../ui/text.js';
import { ShippedStill } from './stills.js';

// A page may keep dozens of pictures, and none of them is being looked at closely.
const MOST_KEPT_PIXELS = 1_000_000;

/**
 * What an embed is going to show.
 * @typedef {object} Outline
 * @property {string} experiment
 * @property {string} method
 * @property {string} caption
 * @property {string | undefined} link
 * @property {Record<string, string>} given its settings, as far as they are known
 */

export class Stage {
  /** The canvas goes in here. */
  picture = make('div', { class: 'picture' });
  /** The author's own picture, from the element's content. */
  #still = make('slot');
  #label = make('div', { class: 'label' });
  #status = make('div', { class: 'status', role: 'status' });
  #cover = make('div', { class: 'cover' }, this.#still, make('div', { class: 'words' }, this.#label, this.#status));
  element = make('div', { class: 'stage', tabindex: -1 }, this.picture, this.#cover);

  /** @type {HTMLCanvasElement | undefined} the last picture, while there is no context */
  #kept;
  /** @type {Outline | undefined} */
  #outline;
  #onProceed;
  /** @type {HTMLElement | undefined} */
  #alternative;
  #text;
  #shipped = new ShippedStill(this.element, () => this.#render());
  #bar = make('progress');
  /** @type {{ kind: string, failure?: import('../bridge/failure.js').Failure }} */
  #showing = { kind: 'waiting' };

  /**
   * @param {import('../ui/text.js').Text} text
   * @param {() => void} onProceed
   */
  constructor(text, onProceed) {
    this.#text = text;
    this.#onProceed = () => {
      // The button is about to go, and would take the keyboard's place with it.
      this.element.focus({ preventScroll: true });
      onProceed();
    };
    this.#still.addEventListener('slotchange', () => {
      const content = this.#still.assignedElements();
      this.#cover.classList.toggle(
        'has-still',
        content.some((each) => each.matches('img, :has(img)')),
      );
      this.#renderLabel();
    });
  }

  get hasPicture() {
    return this.#showing.kind === 'picture';
  }

  /** @param {Outline} outline */
  setOutline(outline) {
    this.#outline = outline;
    this.#renderLabel();
  }

  /** @param {import('./stills.js').Still | undefined} still the Lab's own, for as long as there is no picture */
  setStill(still) {
    this.#shipped.set(still);
  }

  /**
   * Shows a copy of a canvas that is about to go, until the next frame.
   * @param {HTMLCanvasElement} canvas with any kind of context
   */
  keepPicture(canvas) {
    const scale = Math.min(Math.sqrt(MOST_KEPT_PIXELS / (canvas.width * canvas.height)), 1);
    const [width, height] = [Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale)];
    this.#kept?.remove();
    this.#kept = make('canvas', { class: 'kept', width, height, 'aria-hidden': 'true' });
    this.#kept.getContext('2d')?.drawImage(canvas, 0, 0, width, height);
    this.picture.after(this.#kept);
  }

  /** @param {import('../ui/text.js').Text} text */
  setText(text) {
    if (text !== this.#text) {
      this.#text = text;
      this.#renderLabel();
      this.#render();
    }
  }

  /** @param {HTMLElement | undefined} button offered beside any failure */
  setAlternative(button) {
    this.#alternative = button;
    if (this.#showing.failure) {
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
    this.#kept?.remove();
    this.#kept = undefined;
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

  #renderLabel() {
    if (this.#outline) {
      const { experiment, method, caption, link } = this.#outline;
      const text = this.#text;
      const heading = `${text('title')} · ${nameOf(text, experiment, method)}`;
      // A still that the dialog saved has the caption in it.
      const isInStill = this.#still
        .assignedElements()
        .some((each) => each.querySelector('img')?.alt === caption.trim());
      const line = (!isInStill && caption.trim()) || text(`${experiment}.title`);
      this.#fillLabel({ heading, line, link });
    }
  }

  #fillLabel = whenChanged((/** @type {{ heading: string, line: string, link?: string }} */ { heading, line, link }) =>
    fill(this.#label, make('strong', {}, heading), make('p', {}, line), link && make('a', { href: link }, link)),
  );

  #render() {
    const { kind, failure } = this.#showing;
    const text = this.#text;
    const button = (/** @type {string} */ key) =>
      make('button', { type: 'button', class: 'button', onclick: this.#onProceed }, text(key));
    this.#cover.hidden = kind === 'picture';
    this.element.classList.toggle('failed', Boolean(failure));
    const image = ['waiting', 'start', 'loading'].includes(kind) ? this.#shipped.image : undefined;
    this.#cover.classList.toggle('has-shipped', Boolean(image));
    this.#cover.querySelector('.shipped')?.remove();
    if (image) {
      this.#cover.prepend(image);
    }
    const note = (/** @type {string[]} */ ...keys) => {
      const words = [...(image ? ['still'] : []), ...keys].map((key) => text(key)).join(' · ');
      return words && make('p', {}, words);
    };
    if (failure) {
      const message = make('p', { role: 'alert' }, text(`failure.${failure.code}`, failure.args));
      fill(this.#status, message, make('div', { class: 'ways-on' }, this.#alternative, button('retry')));
    } else if (kind === 'start') {
      fill(this.#status, note(), button('start'));
    } else if (kind === 'loading' || kind === 'restoring') {
      this.#bar.setAttribute('aria-label', text(kind));
      fill(this.#status, note(kind), this.#bar);
    } else {
      fill(this.#status, note());
    }
  }
}
