// Choosing a model of one's own, and hearing how it went.
import { fill, make, setText, whenChanged } from '../ui/dom.js';
import { describe, modelsOf } from './models.js';
import { fromDrop } from './sources.js';

/** @type {import('../ui/types.js').Factory} */
export function createModelPicker({ text, lab, stage, signal }) {
  const models = modelsOf(lab);
  const input = make('input', { type: 'file', multiple: true, hidden: true });
  input.addEventListener('change', () => {
    if (input.files?.length) {
      models.load(Array.from(input.files));
    }
    // Otherwise the same file, mended, could not be picked again.
    input.value = '';
  });
  const pick = make('button', { type: 'button', class: 'button', onclick: () => input.click() }, text('model.pick'));
  const remove = make(
    'button',
    { type: 'button', class: 'button', onclick: () => models.clear() },
    text('model.remove'),
  );
  const caption = make('p');
  const element = make('div', { class: 'model-picker' }, input, make('div', {}, pick, remove), caption);

  const render = () => {
    const { current } = models;
    remove.hidden = !current;
    const { name = '', triangles = 0, meshes = 0 } = current ?? {};
    setText(caption, current ? text('model.summary', { name, triangles, meshes }) : text('model.help'));
  };
  models.changes.addEventListener('change', render, { signal });
  render();
  acceptDrops(/** @type {HTMLElement} */ (stage.closest('.lab')), stage, signal, (transfer) =>
    models.use(fromDrop(transfer)),
  );
  return { element };
}

/**
 * @param {HTMLElement} area
 * @param {HTMLElement} stage lights up while files are held over the area
 * @param {AbortSignal} signal
 * @param {(transfer: DataTransfer) => void} onDrop
 */
function acceptDrops(area, stage, signal, onDrop) {
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    area.addEventListener(
      type,
      (event) => {
        if (event.dataTransfer?.types.includes('Files')) {
          event.preventDefault();
          stage.classList.toggle('dropping', type === 'dragover');
          if (type === 'drop') {
            onDrop(event.dataTransfer);
          }
        }
      },
      { signal },
    );
  }
}

/**
 * Progress, warnings and refusals. It is in every layout, since a script or an
 * attribute can load a model into any of them.
 * @type {import('../ui/types.js').Factory}
 */
export function createModelStatus({ text, lab, signal }) {
  const models = modelsOf(lab);
  const element = make('div', { class: 'notes model-status', role: 'status' });
  const bar = make('progress', { 'aria-label': text('model.loading') });
  const button = (/** @type {string} */ key, /** @type {() => void} */ onclick) =>
    make('button', { type: 'button', onclick }, text(key));

  const show = whenChanged(
    (/** @type {{ loading: boolean, outcome: typeof models.outcome }} */ { loading, outcome }) => {
      const { refusal, warnings } = outcome;
      const lines = [
        ...(refusal ? [make('p', { class: 'warning' }, describe(text, refusal))] : []),
        ...warnings.map((warning) => make('p', {}, describe(text, warning))),
      ];
      lines.at(-1)?.append(button('model.dismiss', () => models.dismiss()));
      const cancel = button('model.cancel', () => models.cancel());
      fill(element, loading && make('p', {}, text('model.loading'), bar, cancel), ...lines);
    },
  );
  const render = () => {
    bar.value = models.progress ?? 0;
    show({ loading: models.progress !== undefined, outcome: models.outcome });
  };
  models.changes.addEventListener('change', render, { signal });
  render();
  return { element };
}
