// The Embed dialog: a few choices, and the snippets that follow from them.

import { pageAddress } from '../assets.js';
import { labelledChips } from '../ui/chips.js';
import { copyButton, fill, make, prose } from '../ui/dom.js';
import { labelOf } from '../ui/text.js';
import { SITES, stepsFor, WAYS } from './snippets.js';

/** @typedef {import('../ui/types.js').Context} Context */

const EXAMPLE_FOLDER = 'https://example.com/lab/';

/**
 * What the author last chose, kept for the next experiment that they embed.
 * @type {Record<string, string> | undefined}
 */
let remembered;

/**
 * @param {Context} context
 * @returns {HTMLDialogElement}
 */
export function createDialog(context) {
  const { text, lab, state } = context;
  const page = lab.hasAttribute('standalone') ? new URL(location.href) : pageAddress();
  const base = page?.protocol.startsWith('http') ? new URL('.', page).href : EXAMPLE_FOLDER;
  const isSingleFile = page && !pageAddress();
  const chosen = remembered ?? {
    way: isSingleFile ? 'file' : 'iframe',
    site: 'plain',
    ui: 'compact',
    folder: base,
    follow: 'on',
  };

  const chips = (/** @type {string} */ name, /** @type {string[]} */ values) =>
    labelledChips({
      name,
      label: text(`embed.${name}`),
      choices: values.map((value) => [value, text(`embed.${name}.${value}`)]),
      current: chosen[name],
    });
  const toggle = (/** @type {string} */ name) => createSwitch(text(`embed.${name}`), name, 'on', name in chosen);
  const folder = make(
    'label',
    { class: 'control' },
    make('span', { class: 'name' }, text('embed.folder')),
    make('input', { type: 'text', name: 'folder', value: chosen.folder, inputmode: 'url', spellcheck: 'false' }),
  );
  const controls = createControlList(context);
  const form = make(
    'form',
    { autocomplete: 'off', oninput: render, onsubmit: (event) => event.preventDefault() },
    chips('way', WAYS),
    chips('site', SITES),
    chips('ui', ['compact', 'canvas', 'full']),
    folder,
    make('div', { class: 'options' }, toggle('follow'), toggle('click')),
    controls.element,
  );
  const summary = make('p', { class: 'summary' });
  const steps = make('ol', { class: 'steps' });

  function render() {
    const data = new FormData(form);
    const choices = /** @type {Record<string, string>} */ (Object.fromEntries(data));
    const { way, site, follow, click } = choices;
    const ui = /** @type {import('./snippets.js').Recipe['ui']} */ (choices.ui);
    remembered = choices;
    // An author's own choice of controls is for the compact layout, where room is short.
    controls.element.hidden = ui !== 'compact';
    folder.hidden = way === 'npm' && site !== 'quartz';

    const dark = context.stage.closest('[data-theme=dark]');
    const settings = {
      ...Object.fromEntries(state.link),
      ui: undefined,
      lang: follow ? undefined : text.lang,
      theme: follow ? undefined : dark ? 'dark' : 'light',
      start: click && 'click',
      controls: ui === 'compact' ? controls.valueIn(data) : undefined,
    };
    const recipe = {
      way,
      site,
      ui,
      base,
      folder: choices.folder,
      settings: /** @type {[string, string][]} */ (Object.entries(settings).filter(([, value]) => value)),
      title: `${text('title')} · ${text(`${state.values.exp}.name`)}`,
    };
    fill(summary, ...prose(text(`embed.about.${way}`)));
    fill(steps, ...stepsFor(recipe).map((step) => createStep(text, step)));
  }
  render();

  const close = make('button', { type: 'button', class: 'button', onclick: () => dialog.close() }, text('embed.close'));
  const heading = make('div', { class: 'heading' }, make('h2', { id: 'embed-title' }, text('embed.title')), close);
  const dialog = make(
    'dialog',
    { class: 'embed', 'aria-labelledby': 'embed-title' },
    make('div', { class: 'content' }, heading, form, summary, steps),
  );
  // The content fills the dialog, so only the backdrop has the dialog for its target.
  dialog.addEventListener('mousedown', (event) => event.target === dialog && dialog.close());
  return dialog;
}

/** @type {(label: string, name: string, value: string, checked: boolean) => HTMLElement} */
function createSwitch(label, name, value, checked) {
  const input = make('input', { type: 'checkbox', name, value, checked });
  return make('label', { class: 'control switch' }, input, make('span', {}, label));
}

/**
 * A switch for each control that the experiment has.
 * @param {Context} context
 */
function createControlList({ text, state }) {
  const offered = state.settings.filter(({ key, place }) => place || key === 'exp').map(({ key }) => key);
  const usual = state.settings.filter(({ place }) => place === 'main').map(({ key }) => key);
  const shown = state.values.controls === null ? usual : String(state.values.controls).split(',');
  const switches = offered.map((key) =>
    createSwitch(labelOf(text, state.values.exp, key) ?? text('experiments'), 'control', key, shown.includes(key)),
  );
  const heading = make('summary', {}, text('embed.controls'));
  return {
    element: make('details', { class: 'more' }, heading, make('div', { class: 'options' }, ...switches)),
    /**
     * @param {FormData} data
     * @returns {string | undefined} the `controls` setting, if it needs saying
     */
    valueIn(data) {
      const list = data.getAll('control').join();
      return list === usual.join() ? undefined : list || 'none';
    },
  };
}

/** @type {(text: Context['text'], step: import('./snippets.js').Step) => HTMLElement} */
function createStep(text, { place, code }) {
  const copy = copyButton(text, text('embed.copy'), () => code);
  return make(
    'li',
    { 'data-place': place },
    make('div', { class: 'heading' }, make('p', {}, ...prose(text(`embed.place.${place}`))), copy),
    make('pre', {}, make('code', {}, code)),
  );
}
