// What a file cannot say of itself: which way is up, and how its text is encoded.
import { make } from '../ui/dom.js';

/** @typedef {'up' | 'encoding'} Key */

/** @type {Record<Key, string[]>} the text has each one's name */
const OFFERED = {
  up: ['y', 'z', 'x', '-y', '-z', '-x'],
  encoding: ['utf-8', 'gbk', 'big5', 'shift_jis', 'euc-kr', 'windows-1252', 'windows-1251'],
};

/**
 * @param {import('../ui/text.js').Text} text
 * @param {import('./models.js').Models} models
 * @param {Key} key
 * @param {import('./models.js').Origin} origin
 * @returns {{ element: HTMLSelectElement, render: () => void }}
 */
export function createChoice(text, models, key, origin) {
  /** @param {string} value */
  const option = (value) => {
    const named = `model.${key}.${value}`;
    return make('option', { value }, text.has(named) ? text(named) : value.toUpperCase().replace(/^-/, '−'));
  };
  const attributes = { name: `model-${key}`, 'aria-label': text(`model.${key}`) };
  const element = make('select', attributes, ...OFFERED[key].map(option));
  element.addEventListener('change', () => models.choose({ [key]: element.value }, origin));
  const render = () => {
    const value = models.order?.[key] ?? OFFERED[key][0];
    // An author may give any label that the browser knows.
    if (!Array.from(element.options).some((offered) => offered.value === value)) {
      element.append(option(value));
    }
    element.value = value;
  };
  render();
  return { element, render };
}
