import { make } from '../ui/dom.js';
import { createDialog } from './dialog.js';

/**
 * @param {import('../ui/types.js').Context} context
 * @param {() => string | undefined} modelName
 * @param {import('./topics.js').Topic[]} topics
 * @returns {import('../ui/types.js').Panel}
 */
export function createEmbedButton(context, modelName, topics) {
  const button = make(
    'button',
    { type: 'button', class: 'button', 'aria-haspopup': 'dialog', 'data-focus': 'embed', onclick: open },
    context.text('embed'),
  );
  const element = make('div', { class: 'embeds' }, button);
  let { state } = context;

  // Made afresh each time, for the settings of that moment.
  function open() {
    const dialog = createDialog({ ...context, state }, topics, modelName());
    dialog.addEventListener('close', () => dialog.remove());
    element.append(dialog);
    dialog.showModal();
  }

  return {
    element,
    onState(next) {
      state = next;
    },
  };
}
