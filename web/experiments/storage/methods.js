// The three methods in words, for a browser that cannot draw them.
import { make, prose } from '../../ui/dom.js';

/**
 * @param {import('../../ui/types.js').Context} context
 * @param {import('../../ui/types.js').Panel} counts what is shown in their place while there is a picture
 * @returns {import('../../ui/types.js').Panel}
 */
export function withMethods({ text, state }, counts) {
  const methods = state.settings.find(({ key }) => key === 'method')?.choices ?? [];
  const items = methods.map((method) =>
    make(
      'div',
      {},
      make('dt', {}, text(`choice.method.${method}`)),
      make('dd', {}, ...prose(text(`note.storage.${method}`))),
    ),
  );
  const list = make('dl', { class: 'storage-methods' }, ...items);
  return {
    element: make('div', { class: 'storage-panel' }, counts.element, list),
    onState({ values }) {
      for (const [index, item] of items.entries()) {
        item.classList.toggle('chosen', methods[index] === values.method);
      }
    },
    onReport: counts.onReport,
  };
}
