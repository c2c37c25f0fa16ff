// Which panels each layout has, and where they go.
import { createEmbedButton } from '../embed/button.js';
import { TOPICS } from '../experiments/topics.js';
import { modelsOf } from '../model/models.js';
import { createModelPicker } from '../model/picker.js';
import { createModelStatus } from '../model/status.js';
import { shownControls } from '../ui/shown.js';
import { createActions } from './actions.js';
import { createCode } from './code.js';
import { createComparison } from './comparison.js';
import { createControls } from './controls.js';
import { createContents, createInvitation, createNextStep } from './course.js';
import { createDock, createPanelTabs } from './dock.js';
import { createFacts, createFigures, USUAL_FIGURES } from './figures.js';
import { createFooter } from './footer.js';
import { createGestures } from './gestures.js';
import { createIntro, createNotes, createTip, createTitle } from './prose.js';
import { createQuestion } from './question.js';

/** @typedef {import('../ui/types.js').Context} Context */
/** @typedef {import('../ui/types.js').Panel} Panel */
/** @typedef {import('../ui/types.js').Factory} Factory */
/** @typedef {import('./shell.js').Shell['slots']} Slots */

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
  const { panel: own, preview, comparesInEmbed, keyFigures, figure, diagram: ownDiagram } = context.experiment;
  const draws = !preview;
  const picker = takesModel && createModelPicker;

  const modelName = () => (takesModel ? modelsOf(context.lab).current?.name : undefined);
  const shown = values.ui === 'figure' && values.controls === null ? figure.controls : shownControls(context.state);
  const main = () =>
    createControls(
      context,
      settings.filter(({ key, place }) => place && shown.includes(key)),
      'main',
    );
  // An author's own choice of controls leaves none to unfold.
  const rest = values.controls === null ? settings.filter(({ place }) => place === 'more') : [];
  const more = (/** @type {Context} */ _, /** @type {Panel[]} */ ...others) =>
    createControls(context, rest, 'more', ...others);

  add(slots.tools, createGestures);
  if (values.ui === 'canvas') {
    add(slots.tools, createNotes, createModelStatus);
  } else if (values.ui === 'figure') {
    add(slots.header, shown.includes('exp') && createContents);
    add(slots.tools, createNotes, createModelStatus);
    add(slots.side, () => createFigures(context, figure.figures), main);
    add(slots.own, figure.hasPanel && own);
  } else if (values.ui === 'full') {
    add(slots.header, createContents, createActions, () => createEmbedButton(context, modelName, TOPICS));
    add(slots.head, createTitle);
    add(slots.tools, createInvitation);
    const folded = keyFigures
      ? [
          createFigures(
            context,
            USUAL_FIGURES.filter((key) => !keyFigures.includes(key)),
          ),
        ]
      : [];
    const hasFigures = draws && keyFigures?.length !== 0;
    add(slots.under, hasFigures && (() => createFigures(context, keyFigures)), createNotes, createModelStatus);
    add(
      slots.side,
      createIntro,
      createQuestion,
      main,
      createTip,
      keyFigures && createFacts,
      createNextStep,
      () => more(context, ...folded),
      picker,
    );
    add(slots.own, own, createComparison, !keyFigures && createFacts);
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
    const [diagram, code] = [ownDiagram?.(context), createCode(context)];
    add(slots.below, diagram && (() => diagram), () => code);
    add(slots.tabs, values.ui !== 'figure' && createPanelTabs);
    add(slots.panel, () => createDock(context, { diagram: diagram?.element, code: code.element }));
  }
  slots.below.hidden = values.ui !== 'full';
  return panels;
}
