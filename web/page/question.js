// The question that a basic step opens with. A guess made first makes the picture's answer stick.
import { fill, make, prose } from '../ui/dom.js';

const GUESSES = [0, 1, 2];

/**
 * For each Lab and step, the reader's guess: null while it is open, and -1 once the question is put away.
 * @type {WeakMap<HTMLElement, Map<string, number | null>>}
 */
const labs = new WeakMap();

/** @type {import('../ui/types.js').Factory} */
export function createQuestion({ text, session, lab, state, stage, experiment: { question } }) {
  const id = String(state.values.exp);
  const guesses = labs.get(lab) ?? new Map();
  labs.set(lab, guesses);
  // A link that sets the step up has a point of its own to make.
  const isSetUp = state.settings.some(({ key, shared }) => !shared && state.link.some(([given]) => given === key));
  if (!guesses.has(id)) {
    guesses.set(id, question && !isSetUp ? null : -1);
  }

  const [words, offer] = [
    make('p', { role: 'status' }),
    make('div', { class: 'guesses', role: 'group', 'aria-label': text('question.guess') }),
  ];
  const element = make('div', { class: 'question' }, words, offer);
  /** @type {(label: string, style: string, onclick: () => void) => HTMLElement} */
  const button = (label, style, onclick) => make('button', { type: 'button', class: style, onclick }, label);

  /** @param {number} guess */
  function choose(guess) {
    guesses.set(id, guess);
    render();
    // The button that was pressed has gone.
    const next =
      guess < 0 ? stage.closest('.core')?.querySelector('.controls .control:not([hidden]) input') : offer.firstChild;
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  function render() {
    const guess = guesses.get(id);
    element.hidden = guess === -1;
    if (!question || element.hidden) {
      return;
    }
    const putAway = button(text(guess === null ? 'question.skip' : 'question.close'), 'quiet', () => choose(-1));
    if (guess === null) {
      fill(words, make('strong', {}, text('question.guess')), ...prose(text(`${id}.question`)));
      const buttons = GUESSES.map((each) => button(text(`${id}.guess.${each}`), 'button', () => choose(each)));
      fill(offer, ...buttons, putAway);
      return;
    }
    const verdict = guess === question.right ? 'right' : 'wrong';
    fill(words, make('strong', { class: verdict }, text(`question.${verdict}`)), ...prose(text(`${id}.answer`)));
    fill(
      offer,
      button(text('question.show'), 'button', () => session.change(question.proof)),
      putAway,
    );
  }

  render();
  return { element };
}
