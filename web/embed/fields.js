// The parts of the dialog's form that have a mind of their own.
import { make } from '../ui/dom.js';
import { shownControls } from '../ui/shown.js';
import { labelOf } from '../ui/text.js';

/** @typedef {import('../ui/types.js').Context} Context */

/**
 * The controls that the author last ticked, for each experiment.
 * @type {Map<unknown, string[]>}
 */
const ticked = new Map();

/** @type {(label: string, name: string, value: string, checked: boolean) => HTMLLabelElement} */
export function createSwitch(label, name, value, checked) {
  const input = make('input', { type: 'checkbox', name, value, checked });
  return make('label', { class: 'control switch' }, input, make('span', {}, label));
}

/**
 * A switch for each control that the experiment has.
 * @param {Context} context
 */
export function createControlList({ text, state }) {
  const { exp } = state.values;
  const offered = state.settings.filter(({ key, place }) => place || key === 'exp').map(({ key }) => key);
  const usual = state.settings.filter(({ place }) => place === 'main').map(({ key }) => key);
  const shown = ticked.get(exp) ?? shownControls(state);
  const switches = offered.map((key) =>
    createSwitch(labelOf(text, exp, key) ?? text('experiments'), 'control', key, shown.includes(key)),
  );
  const inputs = switches.map((label) => /** @type {HTMLInputElement} */ (label.firstChild));
  const heading = make('summary', {}, text('embed.controls'));
  const open = shown.join() !== usual.join();
  return {
    element: make('details', { class: 'more', open }, heading, make('div', { class: 'options' }, ...switches)),
    /** @returns {string | undefined} the `controls` setting, if it needs saying */
    read() {
      // Each experiment of the course has main controls of its own, so they come all together.
      const course = inputs.some(({ value, checked }) => value === 'exp' && checked);
      for (const input of inputs.filter(({ value }) => usual.includes(value))) {
        input.disabled = course;
        input.checked ||= course;
      }
      const keys = inputs.filter(({ checked }) => checked).map(({ value }) => value);
      ticked.set(exp, keys);
      if (course) {
        return [...keys.filter((key) => !usual.includes(key)), 'main'].join();
      }
      return keys.join() === usual.join() ? undefined : keys.join() || 'none';
    },
  };
}

/**
 * A button that saves the picture. Only then is there a still for the snippet to name.
 * @param {Context} context
 * @param {() => void} onSaved
 */
export function createStillSaver({ text, lab, state }, onSaved) {
  // Two embeds of one experiment must not share a name.
  const digest = [...lab.query].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 36 ** 4, 0);
  const name = `${state.values.exp}-${digest.toString(36)}.png`;
  const use = createSwitch(text('embed.useStill'), 'still', name, false);
  const problem = make('p', { class: 'warning', role: 'status' });

  async function save() {
    const picture = await lab.capture();
    const canvas = make('canvas', { width: picture.width, height: picture.height });
    canvas.getContext('2d')?.putImageData(picture, 0, 0);
    make('a', { href: canvas.toDataURL('image/png'), download: name }).click();
    /** @type {HTMLInputElement} */ (use.firstChild).checked = true;
    onSaved();
  }
  const onclick = () => {
    problem.textContent = '';
    save().catch((error) => problem.append(error.message));
  };
  const button = make('button', { type: 'button', class: 'button', onclick }, text('embed.saveStill'));
  return make('div', { class: 'options' }, button, use, problem);
}
