// Looks sentences up. Each folder's text.js has its own, in both languages side by side.
import { formatNumber } from './format.js';

/** @typedef {Record<string, { en: string, zh: string }>} Entries */

/**
 * Looks a sentence up and fills in each {name}. A {singular|plural} agrees with the last {name} before it, as in
 * "{count} large {rock is|rocks are} missing".
 * @typedef {((key: string, args?: import('../bridge/go.js').Note['args']) => string)
 *   & { lang: 'zh' | 'en', has: (key: string) => boolean }} Text
 */

/**
 * @param {Entries} entries
 * @param {'zh' | 'en'} lang
 * @returns {Text}
 */
export function createText(entries, lang) {
  const plurals = new Intl.PluralRules(lang, { maximumFractionDigits: 4 });
  /** @type {(key: string, args?: import('../bridge/go.js').Note['args']) => string} */
  const text = (key, args = {}) => {
    let count = Number.NaN;
    return (entries[key]?.[lang] ?? key).replace(/\{(\w+)\}|\{([\w ]+)\|([\w ]+)\}/g, (_, name, singular, plural) => {
      if (!name) {
        return plurals.select(count) === 'one' ? singular : plural;
      }
      const value = args[name] ?? '';
      count = Number(value);
      return typeof value === 'number' ? formatNumber(value) : value;
    });
  };
  return Object.assign(text, { lang, has: (/** @type {string} */ key) => key in entries });
}

/**
 * A setting's label. An experiment may have its own word for a shared key.
 * @param {Text} text
 * @param {unknown} experiment its id
 * @param {string} key
 * @returns {string | undefined} undefined for a setting with no control
 */
export function labelOf(text, experiment, key) {
  const found = [`${experiment}.setting.${key}`, `setting.${key}`].find(text.has);
  return found && text(found);
}

/**
 * A choice's label, for which an experiment may have its own word too.
 * @param {Text} text
 * @param {unknown} experiment its id
 * @param {string} key
 * @param {string} choice
 */
export function choiceOf(text, experiment, key, choice) {
  const found = [`${experiment}.choice.${key}.${choice}`, `choice.${key}.${choice}`].find(text.has);
  return found ? text(found) : choice;
}

/**
 * What a picture shows, in a few words.
 * @param {Text} text
 * @param {string} experiment its id
 * @param {string} [method]
 */
export function nameOf(text, experiment, method) {
  return [`${experiment}.name`, `choice.method.${method}`]
    .filter(text.has)
    .map((key) => text(key))
    .join(' · ');
}
