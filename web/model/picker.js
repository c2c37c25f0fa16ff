// Choosing a model of one's own, and the way to read it.
import { make, setText } from '../ui/dom.js';
import { acceptDrops } from '../ui/drops.js';
import { createChoice } from './choices.js';
import { modelsOf } from './models.js';
import { fromDrop, fromFiles } from './sources.js';
import { createMessages } from './status.js';

/** @type {import('../ui/types.js').Factory} */
export function createModelPicker(context) {
  const { text, lab, stage, signal } = context;
  const models = modelsOf(lab);
  const input = make('input', { type: 'file', multiple: true, hidden: true });
  input.addEventListener('change', () => {
    if (input.files?.length) {
      models.use(fromFiles(Array.from(input.files)), 'picker');
    }
    // Otherwise the same file, mended, could not be picked again.
    input.value = '';
  });
  const open = (/** @type {boolean} */ folder) => {
    input.webkitdirectory = folder;
    input.click();
  };
  const button = (/** @type {string} */ key, /** @type {() => void} */ onclick) =>
    make('button', { type: 'button', class: 'button', onclick }, text(key));
  const remove = button('model.remove', () => models.clear());
  const buttons = [button('model.pick', () => open(false)), button('model.pickFolder', () => open(true))];

  const [up, encoding] = /** @type {const} */ (['up', 'encoding']).map((key) => {
    const { element, render } = createChoice(text, models, key, 'picker');
    return { label: make('label', {}, text(`model.${key}`), element), render };
  });
  const choices = make('div', { class: 'model-row model-choices' }, up.label, encoding.label);
  const caption = make('p');
  const element = make(
    'div',
    { class: 'model-picker' },
    input,
    make('div', { class: 'model-row' }, ...buttons),
    make('div', { class: 'model-caption' }, caption, remove),
    choices,
    createMessages(context, 'model-answer', ['picker']),
  );

  const render = () => {
    const { current } = models;
    remove.hidden = choices.hidden = !current;
    encoding.label.hidden = !current?.hasText;
    up.render();
    encoding.render();
    const { name = '', triangles = 0, meshes = 0 } = current ?? {};
    setText(caption, current ? text('model.summary', { name, triangles, meshes }) : text('model.help'));
  };
  models.changes.addEventListener('change', render, { signal });
  render();
  acceptDrops(/** @type {HTMLElement} */ (stage.closest('.lab')), stage, signal, (transfer, path) =>
    models.use(fromDrop(transfer), path.includes(element) ? 'picker' : 'picture'),
  );
  return { element };
}
