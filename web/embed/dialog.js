// The Embed dialog: a few choices, and the snippets that follow from them.

import { pageAddress } from '../assets.js';
import { labelledChips } from '../ui/chips.js';
import { copyButton, fill, make, prose } from '../ui/dom.js';
import { shownControls } from '../ui/shown.js';
import { labelledSwitch } from '../ui/switch.js';
import { nameOf } from '../ui/text.js';
import { hostOf, tidyFolder } from './address.js';
import { latestOf, openDraft, saveDraft } from './draft.js';
import { createControlList, createStillSaver } from './fields.js';
import { bundles, filesOf, isFramed, SITES, sourceFolderOf, stepsFor, WAYS } from './snippets.js';
import { createSample, createTopicMenu } from './topics.js';

/** @typedef {import('../ui/types.js').Context} Context */

const EXAMPLE_FOLDER = 'https://example.com/lab/';

/**
 * @param {Context} context
 * @param {import('./topics.js').Topic[]} topics
 * @param {string} [ownModel] the name of the reader's own, if one is loaded
 * @returns {HTMLDialogElement}
 */
export function createDialog(context, topics, ownModel) {
  const { text, lab, state } = context;
  const page = lab.hasAttribute('standalone') ? new URL(location.href) : pageAddress();
  const served = page?.protocol.startsWith('http') ? page : undefined;
  const base = served ? new URL('.', served).href : EXAMPLE_FOLDER;
  const isSingleFile = page && !pageAddress();
  const draft = openDraft();
  const figure = { ...draft.figures[String(state.values.exp)] };
  draft.figures[String(state.values.exp)] = figure;
  const onPage = {
    panel: String(state.values.panel ?? ''),
    figures: Boolean(state.values.figures),
    controls: shownControls(state),
  };
  const latest = latestOf(figure, onPage);
  const chosen = draft.site ?? {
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
  const toggle = (/** @type {string} */ name, checked = Boolean(chosen[name])) =>
    labelledSwitch(text(`embed.${name}`), { name, value: 'on', checked }).element;
  const field = (/** @type {string} */ name, /** @type {HTMLElement} */ input) =>
    make('label', { class: 'control' }, make('span', { class: 'name' }, text(`embed.${name}`)), input);
  const folder = field(
    'folder',
    make('input', { type: 'text', name: 'folder', value: chosen.folder, inputmode: 'url', spellcheck: 'false' }),
  );
  const topicMenu = field('topic', createTopicMenu(text, topics, figure.topic));
  const captionInput = make('input', { type: 'text', name: 'caption' });
  const caption = field('caption', captionInput);
  /** @type {import('./draft.js').Figure | undefined} whose caption is in that field */
  let captioned;
  const sample = createSample(text, served);
  const panels = ['', ...(state.settings.find(({ key }) => key === 'panel')?.choices ?? [])].map((value) =>
    make('option', { value, selected: value === latest.panel }, text(value ? `panel.${value}` : 'embed.panel.none')),
  );
  const panel = field('panel', make('select', { name: 'panel' }, ...panels));
  const figures = toggle('figures', latest.figures);
  const { figure: inFigure } = context.experiment;
  const main = state.settings.filter(({ place }) => place === 'main').map(({ key }) => key);
  /** @type {(ui: string, panel: string) => string[]} the controls that an embed has unless it names others */
  const usualIn = (ui, openPanel) => (ui !== 'figure' ? main : openPanel ? [] : inFigure.controls);
  const controls = createControlList(context, latest.controls, usualIn(figure.chosen ? chosen.ui : '', latest.panel));
  const saver = createStillSaver(context, ownModel, figure, render);
  const form = make(
    'form',
    { autocomplete: 'off', oninput: render, onsubmit: (event) => event.preventDefault() },
    chips('way', WAYS),
    chips('site', SITES),
    chips('ui', ['compact', 'figure', 'canvas', 'full']),
    topicMenu,
    folder,
    panel,
    caption,
    make('div', { class: 'options' }, figures, toggle('follow'), toggle('click')),
    controls.element,
    saver.element,
  );
  const summary = make('div', { class: 'summary' });
  const steps = make('ol', { class: 'steps' });
  const given = Object.fromEntries(new URLSearchParams(lab.query));
  const method = state.settings.find(({ role }) => role === 'method');
  const shows = nameOf(text, String(state.values.exp), method && String(state.values[method.key]));

  /**
   * Each topic, like each experiment, keeps the caption that was typed for it.
   * @type {(topic: import('./topics.js').Topic | undefined, ui: string) => string}
   */
  function readCaption(topic, ui) {
    const key = topic ? `topic.${topic.id}` : String(state.values.exp);
    draft.figures[key] ??= {};
    if (captioned !== draft.figures[key]) {
      captioned = draft.figures[key];
      captionInput.value = captioned.caption ?? '';
    }
    captioned.caption = captionInput.value;
    const usual = topic ? text(`${key}.caption`) : '';
    captionInput.placeholder = usual || text(ui === 'figure' ? `${state.values.exp}.title` : 'embed.caption.none');
    return ['compact', 'figure'].includes(ui) ? captionInput.value.trim() || usual : '';
  }

  function render() {
    const choices = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    const { way, site, follow, click } = choices;
    const ui = /** @type {import('./snippets.js').Recipe['ui']} */ (choices.ui);
    const isSmall = ui === 'compact' || ui === 'figure';
    // A topic has settings of its own, and takes nothing from the picture on the page.
    const topic = topics.find(({ id }) => ui === 'figure' && id === choices.topic);
    const words = readCaption(topic, ui);
    const [saved, shownKeys] = [saver.read(words), controls.read(usualIn(ui, choices.panel))];
    const [still, model] = topic ? [] : [saved, ownModel];
    draft.site = { way, site, ui, folder: choices.folder, follow, click };
    Object.assign(figure, {
      topic: choices.topic,
      onPage,
      chosen: { panel: choices.panel, figures: Boolean(choices.figures), controls: shownKeys.ticked },
    });
    saveDraft();
    topicMenu.hidden = ui !== 'figure';
    caption.hidden = !isSmall;
    // An author's own choice of controls is for the layouts where room is short.
    controls.element.hidden = !isSmall || Boolean(topic);
    saver.element.hidden = Boolean(topic);
    panel.hidden = ui === 'canvas' || Boolean(context.experiment.preview || topic);
    figures.hidden = panel.hidden || (ui === 'figure' && Boolean(choices.panel || !inFigure.figures.length));
    folder.hidden = way === 'npm' && bundles(site) && !still && !model;

    const theme = context.stage.closest('[data-theme=dark]') ? 'dark' : 'light';
    const ofPage = {
      ...given,
      controls: isSmall ? shownKeys.setting : undefined,
      panel: panel.hidden ? undefined : choices.panel,
      figures: figures.hidden || choices.figures ? undefined : 'off',
    };
    const settings = /** @type {[string, string][]} */ (
      Object.entries({
        ...(topic?.settings ?? ofPage),
        ui: undefined,
        lang: follow ? undefined : text.lang,
        theme: follow ? undefined : theme,
        start: click && 'click',
      }).filter(([, value]) => value)
    );
    const title = `${text('title')} · ${topic ? text(`topic.${topic.id}`) : shows}`;
    const recipe = {
      way,
      site,
      ui,
      base,
      still,
      model,
      folder: tidyFolder(choices.folder),
      caption: words,
      settings,
      title,
    };
    const look = { ui, caption: words, lang: text.lang, theme, start: 'auto' };
    sample.show(ui === 'figure' ? { ...Object.fromEntries(settings), ...look } : undefined);
    // There the files have a fixed place, which a remark names.
    const about = !(site === 'quartz' && isFramed(way)) && make('p', {}, ...prose(text(`embed.about.${way}`)));
    fill(
      summary,
      about,
      ...remarksOn(recipe, !topic && state.edits > 0).map(([key, args]) =>
        make('p', { 'data-remark': key }, text(`embed.remark.${key}`, args)),
      ),
    );
    fill(steps, ...stepsFor(recipe).map((step) => createStep(text, step)));
  }
  render();

  const close = make('button', { type: 'button', class: 'button', onclick: () => dialog.close() }, text('embed.close'));
  const heading = make('div', { class: 'heading' }, make('h2', { id: 'embed-title' }, text('embed.title')), close);
  const dialog = make(
    'dialog',
    { class: 'embed', 'aria-labelledby': 'embed-title' },
    make('div', { class: 'content' }, heading, form, sample.element, summary, steps),
  );
  // The content fills the dialog, so only the backdrop has the dialog for its target.
  dialog.addEventListener('mousedown', (event) => event.target === dialog && dialog.close());
  return dialog;
}

/**
 * What else the author must do, and what will not work as they may expect.
 * @param {import('./snippets.js').Recipe} recipe
 * @param {boolean} isEdited whether the picture has changes that a link does not carry
 * @returns {[key: string, args: Record<string, string>][]}
 */
function remarksOn(recipe, isEdited) {
  const { way, site, folder, settings, still = '', model = '' } = recipe;
  const [framed, quartz, files] = [isFramed(way), site === 'quartz', filesOf(recipe)];
  const source = sourceFolderOf(recipe);
  const host = hostOf(framed ? files : folder) ?? '';
  const applies = {
    quartzFiles: quartz && framed,
    generatorFiles: source && way !== 'npm',
    quartzHead: quartz && !framed,
    frameOrigin: host && framed,
    scriptOrigin: host && (way === 'script' || (way === 'npm' && !bundles(site))),
    eagerFile: way === 'file' && settings.some(([key]) => key === 'start'),
    still,
    quartzLink: still && quartz && !hostOf(folder),
    model: model && !framed,
    modelLeftOut: model && framed,
    editsLeftOut: isEdited,
  };
  return Object.entries(applies).flatMap(([key, on]) =>
    on ? [[key, { host, files, source, folder, still, model }]] : [],
  );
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
