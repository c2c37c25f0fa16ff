// Progress, warnings and refusals, shown where the model was asked for.
import { fill, make, whenChanged } from '../ui/dom.js';
import { createChoice } from './choices.js';
import { modelsOf } from './models.js';
import { describe } from './refusal.js';

/** @import { Origin, Outcome } from './models.js' */

/**
 * By the picture. It is in every layout, since a script or an attribute can load
 * a model into any of them.
 * @type {import('../ui/types.js').Factory}
 */
export function createModelStatus(context) {
  modelsOf(context.lab).showIn(context.state.values.exp);
  return { element: createMessages(context, 'model-status', ['picture', 'page']) };
}

/**
 * @param {import('../ui/types.js').Context} context
 * @param {string} name a class
 * @param {Origin[]} origins whose loads it tells of; the first is the reader's, here
 */
export function createMessages({ text, lab, signal }, name, origins) {
  const models = modelsOf(lab);
  const element = make('div', { class: `notes model-messages ${name}`, role: 'status' });
  const bar = make('progress', { 'aria-label': text('model.loading') });
  const button = (/** @type {string} */ key, /** @type {() => void} */ onclick) =>
    make('button', { type: 'button', onclick }, text(key));
  // The picker has a menu of its own just above, but may be folded away from here.
  const cure = (/** @type {string} */ code) =>
    code === 'wrong-encoding' && origins[0] !== 'picker' && createChoice(text, models, 'encoding', origins[0]).element;

  const show = whenChanged((/** @type {{ loading: boolean, outcome?: Outcome }} */ { loading, outcome }) => {
    const { refusal, warnings = [] } = outcome ?? {};
    const lines = [
      ...(refusal ? [make('p', { class: 'warning' }, describe(text, refusal))] : []),
      ...warnings.map((warning) => make('p', {}, describe(text, warning), cure(warning.code))),
    ];
    lines.at(-1)?.append(button('model.dismiss', () => models.dismiss()));
    const cancel = button('model.cancel', () => models.cancel());
    fill(element, loading && make('p', {}, text('model.loading'), bar, cancel), ...lines);
  });
  let seen = models.outcome;
  const render = () => {
    const { loading, outcome } = models;
    bar.value = loading?.progress ?? 0;
    show({
      loading: loading !== undefined && origins.includes(loading.order.origin),
      outcome: origins.includes(outcome.origin) ? outcome : undefined,
    });
    // Only a new answer to the reader may move the page.
    if (outcome !== seen && outcome.origin === origins[0] && !loading) {
      element.firstElementChild?.scrollIntoView({ block: 'nearest' });
    }
    seen = outcome;
  };
  models.changes.addEventListener('change', render, { signal });
  render();
  return element;
}
