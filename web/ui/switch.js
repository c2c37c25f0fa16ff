// A checkbox that looks like a switch.
import { make } from './dom.js';

/**
 * @param {string} label
 * @param {Parameters<typeof make>[1]} attributes of the checkbox
 */
export function labelledSwitch(label, attributes) {
  const input = make('input', { type: 'checkbox', ...attributes });
  return { element: make('label', { class: 'control switch' }, input, make('span', {}, label)), input };
}

/**
 * One that changes a setting.
 * @param {string} label
 * @param {string} key
 * @param {import('../bridge/session.js').Session} session
 */
export function settingSwitch(label, key, session) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    session.change({ [key]: target.checked });
  return labelledSwitch(label, { name: key, 'data-focus': key, onchange });
}
