// Under the mistakes' picture: the symptoms to start from, a guess, and then the lines and why.

import { copyButton, fill, make, prose, setText, whenChanged } from '../../ui/dom.js';
import { createLead } from '../../ui/lead.js';
import { codeBlock, codeLine, createLanguageChips } from '../../ui/listing.js';
import { mayChange } from '../../ui/shown.js';
import { lookAlikes, SYMPTOMS, suspectsFor, TASKS } from './cases.js';

/** @import { Verdict } from './go.js' */
/** @import { Text } from '../../ui/text.js' */

const TAGS = /** @type {const} */ ({ wrong: 'del', mended: 'ins', both: 'span', gap: 'span' });

/** @type {import('../../ui/types.js').Factory} */
export function createMistakePanel(context) {
  const { text, session, stage, state, signal } = context;
  const ids = state.settings.find(({ key }) => key === 'mistake')?.choices.slice(1) ?? [];
  const rightLabel = make('span');
  const halves = make(
    'div',
    { class: 'halves', 'data-labels': true },
    make('span', {}, text('mistake.correct')),
    rightLabel,
  );
  stage.append(halves);
  signal.addEventListener('abort', () => halves.remove());

  let current = 'none';
  let guessed = '';
  // The reader has gone on from the last mistake.
  let hasEnded = false;
  const nameOf = (/** @type {string} */ id) => text(`choice.mistake.${id}`);
  const button = (/** @type {string} */ label, /** @type {(event: Event) => void} */ onclick) =>
    make('button', { type: 'button', class: 'button', onclick }, label);
  /** The button that was pressed is about to go, so the keyboard moves to one that stays. */
  const change = (/** @type {Record<string, string | boolean | null>} */ values) => {
    (isPinned ? title : next).focus({ preventScroll: true });
    session.change(values);
  };
  const pose = (/** @type {string} */ mistake) => change({ mistake, guess: true });

  const title = make('h3', { 'aria-live': 'polite', tabindex: -1 });
  const next = button('', () => {
    const following = ids[ids.indexOf(current) + 1];
    hasEnded = !following;
    change({ mistake: following ?? null, guess: following ? true : null });
  });
  next.dataset.focus = 'next-mistake';
  const isPinned = !mayChange(state, 'mistake');
  next.hidden = isPinned;
  const body = make('div', { class: 'mistake-body' });
  const element = make('div', { class: 'mistake' }, make('div', { class: 'mistake-head' }, title, next), body);
  const languages = createLanguageChips(context, 'mistake-code');
  const offer = (/** @type {import('../../ui/dom.js').Child[]} */ ...children) =>
    make('div', { class: 'mistake-offer' }, ...children);

  const backToSymptoms = () =>
    !isPinned && button(text('mistake.bySymptom'), () => change({ mistake: null, guess: null }));
  const symptoms = () => [
    hasEnded && offer(repairLink(context, TASKS[ids[0]]), make('p', {}, text('mistake.ended.more'))),
    !isPinned &&
      offer(...Object.entries(SYMPTOMS).map(([key, [first]]) => button(text(`symptom.${key}`), () => pose(first)))),
  ];

  /** @param {Verdict} verdict */
  function question(verdict) {
    const reply = make('p', { class: 'reply', role: 'status' }, text('mistake.clue'));
    const choices = suspectsFor(current, ids).map((id) => {
      const choice = button(nameOf(id), () => {
        if (id === current) {
          guessed = id;
          change({ guess: null });
        } else {
          choice.classList.add('ruled-out');
          const symptom = text(text.has(`mistake.${id}.symptom`) ? `mistake.${id}.symptom` : 'symptom.missing.told');
          fill(reply, ...prose(text('mistake.notThat', { symptom })));
        }
      });
      return choice;
    });
    const waysOut = [button(text('mistake.reveal'), () => change({ guess: null })), backToSymptoms()].filter(
      (way) => !!way,
    );
    for (const way of waysOut) {
      way.classList.add('plain');
    }
    return [...observations(text, verdict), offer(...choices, ...waysOut), reply];
  }

  /** @param {Verdict} verdict */
  function explanation(verdict) {
    const others = lookAlikes(current).map((id) => button(nameOf(id), () => change({ mistake: id })));
    return [
      changedLines(text, verdict, languages.element),
      paragraph(text, 'why', text(`mistake.${current}.why`)),
      ...observations(text, verdict),
      offer(repairLink(context, TASKS[current]), backToSymptoms()),
      others.length > 0 && !isPinned && make('p', { class: 'look-alikes' }, text('mistake.lookAlikes'), ...others),
    ];
  }

  const render = whenChanged((/** @type {Verdict} */ verdict) => {
    const focused = /** @type {ShadowRoot} */ (element.getRootNode()).activeElement;
    current = verdict.mistake;
    const none = current === 'none';
    const guessing = verdict.guessing && !none;
    guessed = guessed === current && !guessing ? guessed : '';
    element.classList.toggle('guessing', guessing);
    setText(rightLabel, none ? text('mistake.notYet') : `✗ ${guessing ? text('mistake.hidden') : nameOf(current)}`);
    rightLabel.classList.toggle('wrong', !none);
    const name = guessed ? text('mistake.guessed', { name: nameOf(current) }) : nameOf(current);
    const heading = guessing ? text('mistake.question') : name;
    setText(
      title,
      none
        ? text(hasEnded ? 'mistake.ended' : 'mistake.invitation')
        : `${ids.indexOf(current) + 1} / ${ids.length} · ${heading}`,
    );
    hasEnded &&= none;
    const way = none ? (hasEnded ? 'again' : 'first') : current === ids.at(-1) ? 'finish' : 'next';
    setText(next, text(`mistake.${way}`));
    next.classList.toggle('primary', way === 'first');
    fill(body, ...(none ? symptoms() : guessing ? question(verdict) : explanation(verdict)));
    // The chips were taken out and put back.
    if (languages.element.contains(focused)) {
      /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
    }
  });
  return {
    element,
    onState: ({ values }) => languages.show(values.code),
    onReport: ({ subject }) => render(/** @type {Verdict} */ (subject.detail)),
  };
}

/**
 * @param {Text} text
 * @param {string} kind
 * @param {string} sentence
 */
function paragraph(text, kind, sentence) {
  return make('p', { 'data-part': kind }, make('strong', {}, text(`mistake.${kind}`)), ...prose(sentence));
}

/** @type {(context: import('../../ui/types.js').Context, task: string) => HTMLElement} */
const repairLink = (context, task) => createLead(context, context.text('mistake.repair'), { exp: 'practice', task });

/**
 * What there is to go on: the picture, and getError.
 * @param {Text} text
 * @param {Verdict} verdict
 */
function observations(text, { mistake, setUpError, drawError }) {
  const errors = [
    setUpError && text('mistake.setUpError', { error: setUpError }),
    drawError && text('mistake.drawError', { error: drawError }),
  ].filter(Boolean);
  const outcome = `mistake.${mistake}.${drawError ? 'refused' : 'drawn'}`;
  return [
    paragraph(text, 'symptom', text(text.has(outcome) ? outcome : `mistake.${mistake}.symptom`)),
    paragraph(text, 'error', errors.join(' ') || text('mistake.noError')),
  ];
}

/**
 * @param {Text} text
 * @param {Verdict} verdict
 * @param {HTMLElement} languages
 */
function changedLines(text, { lines, sameCalls }, languages) {
  const mended = lines.filter(({ kind }) => kind !== 'wrong').map((line) => `${line.text}\n`);
  const legend = make('p', {}, make('del', {}, text('mistake.offending')), make('ins', {}, text('mistake.mended')));
  const copy = copyButton(text, text('code.copy'), () => mended.join(''));
  copy.title = text('mistake.copies');
  return make(
    'div',
    { class: 'mistake-lines' },
    make('div', { class: 'listing-bar' }, legend, make('div', { class: 'listing-actions' }, languages, copy)),
    codeBlock(lines.map((line) => codeLine(line.kind === 'gap' ? '…' : line.text, TAGS[line.kind]))),
    sameCalls && make('p', { class: 'reply' }, text('mistake.sameCalls')),
  );
}
