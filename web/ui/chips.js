// A row of radio buttons that look like chips.
import { make } from './dom.js';

/**
 * @typedef {object} Choices
 * @property {string} name of the radio buttons
 * @property {string} label
 * @property {[value: string, text: string][]} choices
 * @property {string} [current]
 * @property {(value: string) => void} [onChoose] also when the current one is chosen again; without it they are
 *   fields of the form that they are put in
 */

/** @param {Choices} choices */
export function chips({ name, label, choices, current, onChoose }) {
  const options = choices.map(([value, text]) => {
    const input = make('input', {
      type: 'radio',
      name,
      value,
      checked: value === current,
      onclick: () => onChoose?.(value),
    });
    return make('label', {}, input, make('span', {}, text));
  });
  // Chromium's shadow roots never let go of a radio button that has no form, nor of the panel round it.
  const owned = onChoose ? [make('form', { onsubmit: (event) => event.preventDefault() }, ...options)] : options;
  return make('div', { class: 'chips', role: 'radiogroup', 'aria-label': label }, ...owned);
}

/**
 * The same after their label, as one control.
 * @param {Choices} choices
 */
export function labelledChips(choices) {
  return make('div', { class: 'control' }, make('span', { class: 'name' }, choices.label), chips(choices));
}
