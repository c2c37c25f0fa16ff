// Every sentence of the Lab, in both languages side by side, one file a topic.
import { formatNumber } from '../view/format.js';
import asteroids from './asteroids.js';
import calls from './calls.js';
import divisor from './divisor.js';
import embed from './embed.js';
import inspect from './inspect.js';
import instanceid from './instanceid.js';
import measure from './measure.js';
import messages from './messages.js';
import millions from './millions.js';
import mistakes from './mistakes.js';
import model from './model.js';
import page from './page.js';
import paths from './paths.js';

/** @typedef {Record<string, { en: string, zh: string }>} Entries */

/** @type {Entries} */
export const entries = {
  ...page,
  ...messages,
  ...calls,
  ...instanceid,
  ...divisor,
  ...asteroids,
  ...paths,
  ...millions,
  ...mistakes,
  ...measure,
  ...inspect,
  ...model,
  ...embed,
};

/**
 * Looks a sentence up and fills in each {name}.
 * @typedef {((key: string, args?: import('../types.js').Args) => string)
 *   & { lang: 'zh' | 'en', has: (key: string) => boolean }} Text
 */

/**
 * @param {'zh' | 'en'} lang
 * @returns {Text}
 */
function createText(lang) {
  /** @type {(key: string, args?: import('../types.js').Args) => string} */
  const text = (key, args = {}) =>
    (entries[key]?.[lang] ?? key).replace(/\{(\w+)\}/g, (_, name) => {
      const value = args[name] ?? '';
      return typeof value === 'number' ? formatNumber(value) : value;
    });
  return Object.assign(text, { lang, has: (/** @type {string} */ key) => key in entries });
}

const texts = { zh: createText('zh'), en: createText('en') };

/** @param {'zh' | 'en'} lang */
export function textFor(lang) {
  return texts[lang];
}
