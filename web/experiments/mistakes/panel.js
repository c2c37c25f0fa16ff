// Under the mistakes' picture: the symptom, the GL error, the lines and why.

import { fill, make, prose, setText, whenChanged } from '../../ui/dom.js';
import { highlight } from '../../ui/highlight.js';

/** @import { Verdict } from './go.js' */

/** @type {import('../../ui/types.js').Factory} */
export function createMistakePanel({ text, session, stage, state, signal }) {
  const ids = state.settings.find(({ key }) => key === 'mistake')?.choices.slice(1) ?? [];
  const rightLabel = make('span');
  const halves = make('div', { class: 'halves' }, make('span', {}, text('mistake.correct')), rightLabel);
  stage.append(halves);
  signal.addEventListener('abort', () => halves.remove());

  let current = 'none';
  const title = make('h3');
  // It outlives each mistake, so that the keyboard can go on pressing it.
  const next = make('button', {
    type: 'button',
    class: 'button',
    'data-focus': 'next-mistake',
    onclick: () => session.change({ mistake: ids[(ids.indexOf(current) + 1) % ids.length] }),
  });
  const body = make('div', { class: 'mistake-body' });

  const choose = (/** @type {string} */ id) => {
    next.focus({ preventScroll: true });
    session.change({ mistake: id });
  };
  const offer = () =>
    make(
      'div',
      { class: 'mistake-offer' },
      ...ids.map((id) =>
        make('button', { type: 'button', class: 'button', onclick: () => choose(id) }, text(`choice.mistake.${id}`)),
      ),
    );

  const render = whenChanged((/** @type {Verdict} */ verdict) => {
    current = verdict.mistake;
    const none = current === 'none';
    const name = text(`choice.mistake.${current}`);
    setText(rightLabel, none ? text('mistake.notYet') : `✗ ${name}`);
    rightLabel.classList.toggle('wrong', !none);
    setText(title, none ? text('mistake.invitation') : `${ids.indexOf(current) + 1} / ${ids.length} · ${name}`);
    setText(next, text(none ? 'mistake.first' : 'mistake.next'));
    next.classList.toggle('primary', none);
    fill(body, ...(none ? [offer()] : explain(text, verdict)));
  });
  return {
    element: make('div', { class: 'mistake' }, make('div', { class: 'mistake-head' }, title, next), body),
    onReport: ({ subject }) => render(/** @type {Verdict} */ (subject.detail)),
  };
}

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {Verdict} verdict
 */
function explain(text, { mistake, offending, mended, setUpError, drawError }) {
  const errors = [
    setUpError && text('mistake.setUpError', { error: setUpError }),
    drawError && text('mistake.drawError', { error: drawError }),
  ].filter(Boolean);
  const outcome = `mistake.${mistake}.${drawError ? 'refused' : 'drawn'}`;
  const paragraph = (/** @type {string} */ kind, /** @type {string} */ sentence) =>
    make('p', { 'data-part': kind }, make('strong', {}, text(`mistake.${kind}`)), ...prose(sentence));
  return [
    paragraph('symptom', text(text.has(outcome) ? outcome : `mistake.${mistake}.symptom`)),
    paragraph('error', errors.join(' ') || text('mistake.noError')),
    make(
      'div',
      { class: 'mistake-lines' },
      listing('offending', text('mistake.offending'), offending, mended),
      listing('mended', text('mistake.mended'), mended, offending),
    ),
    paragraph('why', text(`mistake.${mistake}.why`)),
  ];
}

/**
 * Shows code, and marks the lines that the other version lacks.
 * @param {string} kind
 * @param {string} caption
 * @param {string} code
 * @param {string} other
 */
function listing(kind, caption, code, other) {
  const shared = other.split('\n');
  const lines = code
    .split('\n')
    .filter(Boolean)
    .map((line) => make(shared.includes(line) ? 'span' : 'mark', {}, ...highlight(line), '\n'));
  return make('div', { class: kind }, make('p', {}, caption), make('pre', {}, make('code', {}, ...lines)));
}
