// Beside the forest: one question at a time, with its switches, its figures and its answer.
import { listenForClicks } from '../../inspect/picture.js';
import { chips, labelledChips } from '../../ui/chips.js';
import { fill, make, prose, setText, whenChanged } from '../../ui/dom.js';
import { labelOf } from '../../ui/text.js';
import { QUESTIONS } from './questions.js';

/** @import { Context } from '../../ui/types.js' */
/** @import { Tally } from './go.js' */

/**
 * While the inspector shows a selection, a click changes that instead.
 * @param {import('../../bridge/go.js').State['values']} values
 */
export const clicksEdit = ({ question, panel }) => question === 'edit' && panel !== 'fetch' && panel !== 'array';

/** @type {import('../../ui/types.js').Factory} */
export function createQuestions(context) {
  const { text, session, stage, signal } = context;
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
  const panes = make('div', { class: 'forest-panes' }, label('wrongPane'), label('rightPane'));
  const invitation = make('p', { class: 'forest-invitation' }, text('forest.invitation'));
  stage.append(panes, invitation);
  signal.addEventListener('abort', () => {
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
  const body = make('div', { class: 'forest-question' });
  const element = make('div', { class: 'forest-questions' }, chooser, body);
  /** @type {(counted: import('./questions.js').Counted) => void} */
  let count = () => {};
  const ask = whenChanged((/** @type {string} */ id) => {
    count = showQuestion(body, id, context, act);
  });
  return {
    element,
    onState(state) {
      values = state.values;
      ask(String(values.question));
      panes.hidden = values.question !== 'normals';
      invitation.hidden = !clicksEdit(values);
      for (const input of element.querySelectorAll('input')) {
        input.checked = input.type === 'radio' ? input.value === values[input.name] : Boolean(values[input.name]);
      }
    },
    onReport: ({ subject, stats }) =>
      count({ .../** @type {Tally} */ (subject.detail), uploaded: stats.uploadedBytes }),
  };
}

/**
 * @param {HTMLElement} body
 * @param {string} id
 * @param {Context} context
 * @param {(action: string) => void} act
 * @returns {(counted: import('./questions.js').Counted) => void} shows a frame's figures
 */
function showQuestion(body, id, context, act) {
  const { text } = context;
  const { keys, figures, remark } = QUESTIONS[id];
  const readings = Object.keys(figures).map((key) => make('dd', { 'data-figure': key }, '—'));
  const rows = Object.keys(figures).map((key, index) =>
    make('div', {}, make('dt', {}, text(`forest.figure.${key}`)), readings[index]),
  );
  const buttons = (id === 'edit' ? ['fell', 'plant', 'regrow'] : []).map((action) =>
    make('button', { type: 'button', class: 'button', onclick: () => act(action) }, text(`forest.${action}`)),
  );
  const sentence = make('p', { class: 'remark', role: 'status' });
  fill(
    body,
    make('h3', {}, text(`forest.${id}.question`)),
    make('div', { class: 'switches' }, ...keys.map((key) => controlOf(key, context)), ...buttons),
    make('dl', {}, ...rows),
    sentence,
    make('p', { class: 'forest-answer' }, ...prose(text(`forest.${id}.answer`))),
  );
  return (counted) => {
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
  const input = make('input', { type: 'checkbox', name: key, 'data-focus': key });
  input.addEventListener('change', () => session.change({ [key]: input.checked }));
  return make('label', { class: 'control switch' }, input, make('span', {}, label));
}
