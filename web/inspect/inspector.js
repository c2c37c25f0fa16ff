import { make } from '../view/dom.js';

/** @type {import('../view/layout.js').Factory} */
export function createInspector() {
  return { element: make('div', { hidden: true }) };
}
