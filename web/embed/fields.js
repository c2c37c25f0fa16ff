// The parts of the dialog's form that have a mind of their own.
import { make } from '../ui/dom.js';
import { digest } from '../ui/format.js';
import { EMBED_ONLY } from '../ui/shown.js';
import { labelledSwitch } from '../ui/switch.js';
import { labelOf } from '../ui/text.js';
import { paintStill } from './still.js';

/** @typedef {import('../ui/types.js').Context} Context */

const AROUND_THE_PICTURE = [...EMBED_ONLY, 'lang', 'theme', 'code', 'panel'];

/**
 * A switch for each control that the experiment has.
 * @param {Context} context
 * @param {string[]} shown the keys that start ticked
 * @param {string[]} unasked the keys that the layout which they were ticked for has by itself
 */
export function createControlList({ text, state }, shown, unasked) {
  const { exp } = state.values;
  const offered = state.settings.filter(({ key, place }) => place || key === 'exp').map(({ key }) => key);
  const usual = state.settings.filter(({ place }) => place === 'main').map(({ key }) => key);
  const switches = offered.map((key) =>
    labelledSwitch(labelOf(text, exp, key) ?? text('experiments'), {
      name: 'control',
      value: key,
      checked: shown.includes(key),
    }),
  );
  const inputs = switches.map(({ input }) => input);
  const options = make('div', { class: 'options' }, ...switches.map(({ element }) => element));
  const heading = make('summary', {}, text('embed.controls'));
  const open = shown.join() !== usual.join();
  const tickedKeys = () => inputs.filter(({ checked }) => checked).map(({ value }) => value);
  const areUnasked = () => String(tickedKeys().sort()) === String(unasked.toSorted());
  return {
    element: make('details', { class: 'more', open }, heading, options),
    /**
     * @param {string[]} ofLayout the keys that the chosen layout has by itself
     * @returns {{ ticked: string[], setting: string | undefined }} with the `controls` setting, if it needs saying
     */
    read(ofLayout) {
      // Until the author chooses, the switches follow the layout.
      if (areUnasked()) {
        for (const input of inputs) {
          input.checked = ofLayout.includes(input.value);
        }
      }
      unasked = ofLayout;
      // Each experiment of the course has main controls of its own, so they come all together.
      const course = inputs.some(({ value, checked }) => value === 'exp' && checked);
      for (const input of inputs.filter(({ value }) => usual.includes(value))) {
        input.disabled = course;
        input.checked ||= course;
      }
      const ticked = tickedKeys();
      if (course) {
        return { ticked, setting: [...ticked.filter((key) => !usual.includes(key)), 'main'].join() };
      }
      return { ticked, setting: areUnasked() ? undefined : ticked.join() || 'none' };
    },
  };
}

/**
 * A button that saves the picture. Only then is there a still for the snippet to name.
 * @param {Context} context
 * @param {string | undefined} model the name of the reader's own
 * @param {import('./draft.js').Figure} figure which keeps the still's name
 * @param {() => void} onSaved
 */
export function createStillSaver(context, model, figure, onSaved) {
  const { text, lab, state } = context;
  const unlinked = [state.edits || '', model].join('');
  const { query } = lab;
  let caption = '';
  const shown = new URLSearchParams(state.link.filter(([key]) => !AROUND_THE_PICTURE.includes(key))) + unlinked;
  const checked = Boolean(figure.still?.used);
  const { element: use, input } = labelledSwitch(text('embed.useStill'), { name: 'still', value: 'on', checked });
  const outdated = make('p', { class: 'warning' }, text('embed.stillOutdated'));
  const problem = make('p', { class: 'warning', role: 'status' });

  async function save() {
    // Two embeds of one experiment must not share a name.
    const name = `${state.values.exp}-${digest(query + unlinked + caption)}.png`;
    const picture = shown + caption;
    const canvas = await paintStill(context, caption);
    make('a', { href: canvas.toDataURL('image/png'), download: name }).click();
    figure.still = { name, picture, used: true };
    input.checked = true;
    onSaved();
  }
  const onclick = () => {
    problem.textContent = '';
    save().catch((error) => problem.append(error.message));
  };
  const button = make('button', { type: 'button', class: 'button', onclick }, text('embed.saveStill'));
  return {
    element: make('div', { class: 'options' }, button, use, outdated, problem),
    /**
     * @param {string} words the embed's caption
     * @returns {string | undefined} the name of the file, if the snippet is to have a still
     */
    read(words) {
      caption = words;
      const { still } = figure;
      if (still) {
        still.used = input.checked;
      }
      use.hidden = !still;
      outdated.hidden = !still?.used || still.picture === shown + caption;
      return still?.used ? still.name : undefined;
    },
  };
}
