import { make } from '../view/dom.js';

/** @type {import('../view/layout.js').Factory} */
export function createMistakePanel() {
  return { element: make('div', { hidden: true }) };
}
