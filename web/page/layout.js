// Which panels each layout has, and where they go.
import { createEmbedButton } from '../embed/button.js';
import { createInspector } from '../inspect/inspector.js';
import { createModelPicker, createModelStatus } from '../model/picker.js';
import { make } from '../ui/dom.js';
import { createActions, createFooter, createTabs } from './chrome.js';
import { createCode } from './code.js';
import { createComparison } from './comparison.js';
import { createControls } from './controls.js';
import { createDiagram } from './diagram.js';
import { createFacts, createFigures } from './figures.js';
import { createGestures } from './gestures.js';
import { createIntro, createNotes, createTip } from './prose.js';

/** @typedef {import('../ui/types.js').Context} Context */
/** @typedef {import('../ui/types.js').Panel} Panel */
/** @typedef {import('../ui/types.js').Factory} Factory */
/** @typedef {ReturnType<typeof frameAround>['slots']} Slots */

/**
 * The fixed boxes. The stage never moves, because moving a canvas would drop a
 * drag in progress.
 * @param {HTMLElement} stage
 */
export function frameAround(stage) {
  const box = (/** @type {string} */ name) => make('div', { class: name });
  const slots = {
    header: box('header'),
    tools: box('tools'),
    under: box('under'),
    side: box('side'),
    own: box('own'),
    footer: box('footer'),
    below: box('below'),
  };
  stage.append(slots.tools);
  const core = make('div', { class: 'core' }, stage, slots.under, slots.side, slots.own, slots.footer);
  const element = make('div', { class: 'lab' }, make('div', { class: 'sheet' }, slots.header, core, slots.below));
  return { element, slots };
}

/**
 * @param {Slots} slots
 * @param {Context} context
 * @returns {Panel[]}
 */
export function layOut(slots, context) {
  /** @type {Panel[]} */
  const panels = [];
  const add = (/** @type {HTMLElement} */ slot, /** @type {(Factory | false | undefined)[]} */ ...factories) => {
    for (const factory of factories) {
      if (factory) {
        const panel = factory(context);
        panels.push(panel);
        slot.append(panel.element);
      }
    }
  };
  const { values, settings, takesModel } = context.state;
  const { panel: own, preview, comparesInEmbed } = context.experiment;
  const draws = !preview;
  const picker = takesModel && createModelPicker;

  const chosen = values.controls === null ? undefined : String(values.controls).split(',');
  const controls = (/** @type {string} */ place) => () => {
    const picked = settings.filter((setting) => (chosen ? chosen.includes(setting.key) : setting.place === place));
    return createControls(context, chosen && place === 'more' ? [] : picked.filter((setting) => setting.place), place);
  };
  const details = draws ? [createDiagram, createCode, createInspector] : [];

  add(slots.tools, createGestures);
  if (values.ui === 'canvas') {
    add(slots.tools, createNotes, createModelStatus);
  } else if (values.ui === 'full') {
    add(slots.header, createTabs, createActions, createEmbedButton);
    add(slots.under, draws && createFigures, createNotes, createModelStatus);
    add(slots.side, createIntro, controls('main'), createTip, controls('more'), picker);
    add(slots.own, own, createFacts, createComparison);
    add(slots.below, ...details);
  } else {
    add(slots.header, chosen?.includes('exp') && createTabs);
    add(slots.tools, createNotes, createModelStatus);
    add(slots.under, draws && createFigures);
    add(slots.side, controls('main'));
    add(slots.own, own, comparesInEmbed && createComparison);
    add(slots.footer, () => createFooter(context, slots.below));
    add(slots.below, createIntro, createTip, controls('more'), picker, createFacts);
    add(slots.below, !comparesInEmbed && createComparison, ...details);
  }
  // In an embed this box may scroll, and the keyboard has to be able to.
  slots.own.tabIndex = values.ui === 'compact' ? 0 : -1;
  slots.below.hidden = values.ui !== 'full';
  return panels;
}
