// The Embed dialog: a few choices, and the snippets that follow from them.

import { pageAddress } from '../assets.js';
import { labelledChips } from '../ui/chips.js';
import { copyButton, fill, make, prose } from '../ui/dom.js';
import { nameOf } from '../ui/text.js';
import { hostOf, tidyFolder } from './address.js';
import { createControlList, createStillSaver, createSwitch } from './fields.js';
import { filesOf, isFramed, SITES, stepsFor, WAYS } from './snippets.js';

/** @typedef {import('../ui/types.js').Context} Context */

const EXAMPLE_FOLDER = 'https://example.com/lab/';

/**
 * What the author last chose, kept for the next experiment that they embed.
 * @type {Record<string, string> | undefined}
 */
let remembered;

/**
 * @param {Context} context
 * @param {string} [model] the name of the reader's own, if one is loaded
 * @returns {HTMLDialogElement}
 */
export function createDialog(context, model) {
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
  const field = (/** @type {string} */ name, /** @type {HTMLElement} */ input) =>
    make('label', { class: 'control' }, make('span', { class: 'name' }, text(`embed.${name}`)), input);
  const folder = field(
    'folder',
    make('input', { type: 'text', name: 'folder', value: chosen.folder, inputmode: 'url', spellcheck: 'false' }),
  );
  const caption = field(
    'caption',
    make('input', { type: 'text', name: 'caption', placeholder: text('embed.caption.none') }),
  );
  const panels = ['', ...(state.settings.find(({ key }) => key === 'panel')?.choices ?? [])].map((value) =>
    make(
      'option',
      { value, selected: value === state.values.panel },
      text(value ? `panel.${value}` : 'embed.panel.none'),
    ),
  );
  const panel = field('panel', make('select', { name: 'panel' }, ...panels));
  const figures = createSwitch(text('embed.figures'), 'figures', 'on', Boolean(state.values.figures));
  const controls = createControlList(context);
  const form = make(
    'form',
    { autocomplete: 'off', oninput: render, onsubmit: (event) => event.preventDefault() },
    chips('way', WAYS),
    chips('site', SITES),
    chips('ui', ['compact', 'canvas', 'full']),
    folder,
    panel,
    caption,
    make('div', { class: 'options' }, figures, toggle('follow'), toggle('click')),
    controls.element,
    createStillSaver(context, render),
  );
  const summary = make('div', { class: 'summary' });
  const steps = make('ol', { class: 'steps' });
  const given = Object.fromEntries(new URLSearchParams(lab.query));
  const method = state.settings.find(({ role }) => role === 'method');
  const shows = nameOf(text, String(state.values.exp), method && String(state.values[method.key]));

  function render() {
    const choices = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    const { way, site, follow, click, still } = choices;
    const ui = /** @type {import('./snippets.js').Recipe['ui']} */ (choices.ui);
    remembered = choices;
    // An author's own choice of controls is for the compact layout, where room is short.
    controls.element.hidden = ui !== 'compact';
    caption.hidden = ui !== 'compact';
    panel.hidden = ui === 'canvas' || Boolean(context.experiment.preview);
    figures.hidden = panel.hidden;
    folder.hidden = way === 'npm' && site !== 'quartz' && !still && !model;

    const dark = context.stage.closest('[data-theme=dark]');
    const settings = {
      ...given,
      ui: undefined,
      lang: follow ? undefined : text.lang,
      theme: follow ? undefined : dark ? 'dark' : 'light',
      start: click && 'click',
      controls: ui === 'compact' ? controls.read() : undefined,
      panel: panel.hidden ? undefined : choices.panel,
      figures: figures.hidden || choices.figures ? undefined : 'off',
    };
    const recipe = {
      way,
      site,
      ui,
      base,
      still,
      model,
      folder: tidyFolder(choices.folder),
      caption: caption.hidden ? '' : choices.caption.trim(),
      settings: /** @type {[string, string][]} */ (Object.entries(settings).filter(([, value]) => value)),
      title: `${text('title')} · ${shows}`,
    };
    // There the files have a fixed place, which a remark names.
    const about = !(site === 'quartz' && isFramed(way)) && make('p', {}, ...prose(text(`embed.about.${way}`)));
    fill(
      summary,
      about,
      ...remarksOn(recipe).map(([key, args]) => make('p', { 'data-remark': key }, text(`embed.remark.${key}`, args))),
    );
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

/**
 * What else the author must do, and what will not work as they may expect.
 * @param {import('./snippets.js').Recipe} recipe
 * @returns {[key: string, args: Record<string, string>][]}
 */
function remarksOn(recipe) {
  const { way, site, folder, settings, still = '', model = '' } = recipe;
  const [framed, quartz, files] = [isFramed(way), site === 'quartz', filesOf(recipe)];
  const host = hostOf(framed ? files : folder) ?? '';
  const applies = {
    quartzFiles: quartz && framed,
    quartzHead: quartz && !framed,
    frameOrigin: host && framed,
    scriptOrigin: host && (way === 'script' || (way === 'npm' && quartz)),
    eagerFile: way === 'file' && settings.some(([key]) => key === 'start'),
    still,
    quartzLink: still && quartz && !hostOf(folder),
    model: model && !framed,
    modelLeftOut: model && framed,
  };
  return Object.entries(applies).flatMap(([key, on]) => (on ? [[key, { host, files, folder, still, model }]] : []));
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
