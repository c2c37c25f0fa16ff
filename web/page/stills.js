// The stills that ship with the Lab. One stands for the picture only at the settings that it was drawn with.
import { stillAddress } from '../assets.js';
import { DEFAULTS, STILLS } from '../experiments/stills/list.js';
import { make } from '../ui/dom.js';

/** @typedef {(typeof STILLS)[number]} Still */

/** These leave the first picture as it is. */
const UNSEEN = ['exp', 'lang', 'theme', 'ui', 'start', 'code', 'guard', 'aa', 'rotate'];
/** These decide how much room an embed leaves for it. */
const AROUND = ['panel', 'controls', 'figures'];
// A still whose shape is further than this from the stage's is shown whole, and not cropped.
const MOST_CROP = 1.2;

/** @typedef {Record<string, string>} Settings */

/** @type {(experiment: string, settings: Settings, wanted: (key: string) => boolean) => string} */
function summaryOf(experiment, settings, wanted) {
  const defaults = new URLSearchParams(`${DEFAULTS[experiment]}&time=0&figures=on`);
  const changed = Object.entries(settings).filter(([key, value]) => wanted(key) && value !== defaults.get(key));
  return changed.sort().join();
}

/** @type {(experiment: string, settings: Settings) => string} */
const pictureOf = (experiment, settings) =>
  summaryOf(experiment, settings, (key) => ![...UNSEEN, ...AROUND].includes(key));

/** @type {(experiment: string, settings: Settings) => string} */
export const surroundingsOf = (experiment, settings) => summaryOf(experiment, settings, (key) => AROUND.includes(key));

/**
 * @param {import('./stage.js').Outline} outline
 * @param {string} ui
 * @returns {Still | undefined} none, too, if it could not stand where the picture will
 */
export function stillFor({ experiment, given }, ui) {
  const fits = (/** @type {Still} */ { settings, rooms }) =>
    ['full', 'canvas'].includes(ui) ||
    (ui in rooms && surroundingsOf(experiment, settings) === surroundingsOf(experiment, given));
  return STILLS.find(
    (still) =>
      still.settings.exp === experiment &&
      pictureOf(experiment, still.settings) === pictureOf(experiment, given) &&
      fits(still) &&
      stillAddress(still.images[0].file),
  );
}

/** Keeps the one of a still's images that has the shape of a box. */
export class ShippedStill {
  /** @type {HTMLImageElement | undefined} */
  image;
  /** @type {Still | undefined} */
  #still;
  #box;
  #onChange;
  #resizes = new ResizeObserver(() => this.#choose());

  /**
   * @param {HTMLElement} box
   * @param {() => void} onChange
   */
  constructor(box, onChange) {
    this.#box = box;
    this.#onChange = onChange;
  }

  /** @param {Still | undefined} still */
  set(still) {
    if (still !== this.#still) {
      this.#still = still;
      this.#resizes.disconnect();
      if (still) {
        this.#resizes.observe(this.#box);
      }
      this.#choose();
    }
  }

  #choose() {
    const shape = this.#still ? this.#box.clientWidth / this.#box.clientHeight : 0;
    const misfit = (/** @type {{ shape: number }} */ each) => Math.max(each.shape / shape, shape / each.shape);
    const [best] = (shape > 0 && this.#still?.images.toSorted((a, b) => misfit(a) - misfit(b))) || [];
    const src = best && String(stillAddress(best.file));
    if (src !== this.image?.src) {
      const onerror = () => this.image?.src === src && this.#show(undefined);
      this.#show(
        best && make('img', { class: 'shipped', alt: '', loading: 'lazy', fetchpriority: 'high', onerror, src }),
      );
    }
    this.image?.style.setProperty('object-fit', best && misfit(best) > MOST_CROP ? 'contain' : 'cover');
  }

  /** @param {HTMLImageElement | undefined} image */
  #show(image) {
    this.image = image;
    this.#onChange();
  }
}
