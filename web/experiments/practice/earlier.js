// The texts that have been replaced, folded away under the editor.
import { fill, make, setText } from '../../ui/dom.js';

const MOST_QUOTED = 160;

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {(answer: string) => void} onChoose
 */
export function createEarlier(text, onChoose) {
  const summary = make('summary', { 'data-focus': 'earlier' });
  const list = make('div');
  const about = make('p', {}, text('practice.earlierAbout'));
  const element = make('details', { class: 'practice-earlier', hidden: true }, summary, about, list);
  /** @type {string[]} */
  let shown = [];

  /** @type {(answer: string, line: string) => HTMLElement} */
  const row = (answer, line) =>
    make(
      'button',
      { type: 'button', 'data-focus': 'earlier-text', onclick: () => onChoose(answer) },
      make('code', {}, line.slice(0, MOST_QUOTED)),
      make('span', {}, text('practice.characters', { count: answer.length })),
    );

  return {
    element,
    /** @type {(answers: string[], starter: string) => void} */
    show(answers, starter) {
      if (answers.length === shown.length && answers.every((answer, index) => answer === shown[index])) {
        return;
      }
      shown = answers;
      element.hidden = answers.length === 0;
      setText(summary, text('practice.earlier', { count: answers.length }));
      fill(list, ...tellingLines(answers, starter).map((line, index) => row(answers[index], line)));
    },
  };
}

/**
 * Answers to one task begin alike, so each is known by the line that the fewest others have.
 * @param {string[]} answers none of them blank
 * @param {string} starter
 */
function tellingLines(answers, starter) {
  const linesOf = (/** @type {string} */ answer) => [...new Set(answer.split('\n').map((line) => line.trim()))];
  const texts = answers.map((answer) => linesOf(answer).filter(Boolean));
  const counts = new Map(linesOf(starter).map((line) => [line, answers.length]));
  const countOf = (/** @type {string} */ line) => counts.get(line) ?? 0;
  for (const line of texts.flat()) {
    counts.set(line, countOf(line) + 1);
  }
  return texts.map((lines) => lines.reduce((best, line) => (countOf(line) < countOf(best) ? line : best)));
}
