// Which panels each layout has, and where they go.
import { createEmbedButton } from '../embed/button.js';
import { modelsOf } from '../model/models.js';
import { createModelPicker } from '../model/picker.js';
import { createModelStatus } from '../model/status.js';
import { make } from '../ui/dom.js';
import { shownControls } from '../ui/shown.js';
import { createActions } from './chrome.js';
import { createCode } from './code.js';
import { createComparison } from './comparison.js';
import { createControls } from './controls.js';
import { createContents, createInvitation, createNextStep } from './course.js';
import { createDiagram } from './diagram.js';
import { createDock, createPanelTabs } from './dock.js';
import { createFacts, createFigures } from './figures.js';
import { createFooter } from './footer.js';
import { createGestures } from './gestures.js';
import { createIntro, createNotes, createTip, createTitle } from './prose.js';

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
    head: box('head'),
    tools: box('tools'),
    tabs: box('tabs'),
    panel: box('panel'),
    under: box('under'),
    side: box('side'),
    own: box('own'),
    footer: box('footer'),
    below: box('below'),
  };
  stage.append(slots.tools);
  const { head, tabs, panel, under, side, own, footer } = slots;
  const core = make('div', { class: 'core' }, head, stage, tabs, panel, under, side, own, footer);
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

  const modelName = () => (takesModel ? modelsOf(context.lab).current?.name : undefined);
  const shown = shownControls(context.state);
  const main = () =>
    createControls(
      context,
      settings.filter(({ key, place }) => place && shown.includes(key)),
      'main',
    );
  // An author's own choice of controls leaves none to unfold.
  const rest = values.controls === null ? settings.filter(({ place }) => place === 'more') : [];
  const more = () => createControls(context, rest, 'more');

  add(slots.tools, createGestures);
  if (values.ui === 'canvas') {
    add(slots.tools, createNotes, createModelStatus);
  } else if (values.ui === 'full') {
    add(slots.header, createContents, createActions, () => createEmbedButton(context, modelName));
    add(slots.head, createTitle);
    add(slots.tools, createInvitation);
    add(slots.under, draws && createFigures, createNotes, createModelStatus);
    add(slots.side, createIntro, main, createTip, createNextStep, more, picker);
    add(slots.own, own, createFacts, createComparison);
  } else {
    add(slots.header, shown.includes('exp') && createContents);
    add(slots.tools, createNotes, createModelStatus);
    add(slots.under, draws && createFigures);
    add(slots.side, main);
    add(slots.own, own, comparesInEmbed && createComparison);
    add(slots.footer, () => createFooter(context, slots.below));
    add(slots.below, draws && createPanelTabs, createTitle, createIntro, createTip, more, picker);
    add(slots.below, createFacts, !comparesInEmbed && createComparison);
  }
  if (draws && values.ui !== 'canvas') {
    const [diagram, code] = [(context.experiment.diagram ?? createDiagram)(context), createCode(context)];
    add(
      slots.below,
      () => diagram,
      () => code,
    );
    add(slots.tabs, createPanelTabs);
    add(slots.panel, () => createDock(context, { diagram: diagram.element, code: code.element }));
  }
  slots.below.hidden = values.ui !== 'full';
  return panels;
}
