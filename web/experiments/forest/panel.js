// Beside the forest: one question at a time, with its switches, its figures and its answer.
import { listenForClicks, showsSelection } from '../../inspect/picture.js';
import { chips, labelledChips } from '../../ui/chips.js';
import { fill, make, prose, setText, whenChanged } from '../../ui/dom.js';
import { isPanelsToShow, mayChange } from '../../ui/shown.js';
import { settingSwitch } from '../../ui/switch.js';
import { labelOf } from '../../ui/text.js';
import { createEditButtons, createMark } from './editing.js';
import { keep } from './kept.js';
import { QUESTIONS } from './questions.js';

/** @import { Context } from '../../ui/types.js' */
/** @import { Summary } from './go.js' */

/** @typedef {import('../../bridge/go.js').State['values']} Values */

/** @param {Values} values */
export const clicksEdit = (values) => values.question === 'edit' && !showsSelection(values.panel);

/** @type {import('../../ui/types.js').Factory} */
export function createQuestions(context) {
  const { text, lab, session, stage, signal } = context;
  let { values } = context.state;
  /** @type {(action: string, x?: number, y?: number) => void} */
  const act = (action, x = 0, y = 0) => {
    session.tell('act', action, x, y);
    // The frame that shows it is then reported at once.
    session.settled().catch(() => {});
  };
  listenForClicks(/** @type {HTMLElement} */ (stage.querySelector('.picture')), signal, (x, y) => {
    if (clicksEdit(values)) {
      act('click', x, y);
    }
  });

  const label = (/** @type {string} */ key) => make('span', {}, ...prose(text(`forest.${key}`)));
  const panes = make('div', { class: 'forest-panes', 'data-labels': true }, label('wrongPane'), label('rightPane'));
  const invitation = make('p', { class: 'forest-invitation' }, text('forest.invitation'));
  const mark = createMark();
  stage.append(mark.element, panes, invitation);
  signal.addEventListener('abort', () => {
    mark.element.remove();
    panes.remove();
    invitation.remove();
  });

  const chooser = chips({
    name: 'question',
    label: text('setting.question'),
    choices: Object.keys(QUESTIONS).map((id) => [id, text(`choice.question.${id}`)]),
    onChoose(question) {
      // What one question has switched off would muddle the next.
      const left = question === values.question ? [] : QUESTIONS[String(values.question)].keys;
      session.change({ ...Object.fromEntries(left.map((key) => [key, null])), question });
    },
  });
  chooser.hidden = !isPanelsToShow(context.state, 'question');
  const body = make('div', { class: 'forest-question' });
  const whyNot = make('p', { class: 'forest-selects', role: 'status' });
  const element = make('div', { class: 'forest-questions' }, chooser, body);
  /** @type {(counted: import('./questions.js').Counted) => void} */
  let count = () => {};
  const ask = whenChanged((/** @type {string} */ id) => {
    count = showQuestion(body, id, context, act, whyNot);
  });
  return {
    element,
    onState(state) {
      values = state.values;
      ask(String(values.question));
      panes.hidden = values.question !== 'normals';
      invitation.hidden = !clicksEdit(values);
      const edits = values.question === 'edit';
      setText(whyNot, edits && showsSelection(values.panel) ? text(`forest.selects.${values.panel}`) : '');
      for (const input of element.querySelectorAll('input')) {
        input.checked = input.type === 'radio' ? input.value === values[input.name] : Boolean(values[input.name]);
      }
    },
    onReport({ subject, stats }) {
      const summary = /** @type {Summary} */ (subject.detail);
      keep(lab, session, summary.lines);
      count({ ...summary, uploaded: stats.uploadedBytes });
      mark.show(summary, values.question === 'edit');
    },
  };
}

/**
 * @param {HTMLElement} body
 * @param {string} id
 * @param {Context} context
 * @param {(action: string) => void} act
 * @param {HTMLElement} whyNot says why a click does not edit
 * @returns {(counted: import('./questions.js').Counted) => void} shows a frame's figures
 */
function showQuestion(body, id, context, act, whyNot) {
  const { text } = context;
  const { keys, figures, remark } = QUESTIONS[id];
  const readings = Object.keys(figures).map((key) => make('dd', { 'data-figure': key }, '—'));
  const rows = Object.keys(figures).map((key, index) =>
    make('div', {}, make('dt', {}, text(`forest.figure.${key}`)), readings[index]),
  );
  const switches = keys.filter((key) => isPanelsToShow(context.state, key)).map((key) => controlOf(key, context));
  const editing = id === 'edit' && mayChange(context.state, 'main') ? createEditButtons(text, act) : undefined;
  const sentence = make('p', { class: 'remark', role: 'status' });
  fill(
    body,
    make('h3', {}, text(`forest.${id}.question`)),
    make('div', { class: 'switches' }, ...switches, ...(editing?.buttons ?? [])),
    whyNot,
    make('dl', {}, ...rows),
    sentence,
    make('p', { class: 'forest-answer' }, ...prose(text(`forest.${id}.answer`))),
  );
  return (counted) => {
    editing?.show(counted);
    for (const [index, read] of Object.values(figures).entries()) {
      setText(readings[index], read(counted));
    }
    const [key, { slot, from }] = [remark?.(counted), counted.last];
    setText(sentence, key ? text(`forest.remark.${key}`, { slot, from, most: counted.mostEdits }) : '');
  };
}

/**
 * @param {string} key
 * @param {Context} context
 */
function controlOf(key, { text, session, state }) {
  const label = labelOf(text, 'forest', key) ?? key;
  const choices = state.settings.find((setting) => setting.key === key)?.choices ?? [];
  if (choices.length > 0) {
    return labelledChips({
      name: key,
      label,
      choices: choices.map((value) => [value, text(`choice.${key}.${value}`)]),
      onChoose: (value) => session.change({ [key]: value }),
    });
  }
  return settingSwitch(label, key, session).element;
}
