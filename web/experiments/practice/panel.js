// Under the two pictures: the task, the reader's code, and what came of it.
import { fill, make, prose, scrollToHead, setText, whenChanged } from '../../ui/dom.js';
import { createGiven, createHelp, createSteps } from './aids.js';
import { deskOf, spellingOf } from './desk.js';
import { createEditor } from './editor.js';
import { listingOf, WORDS } from './listings.js';
import { isUnstored, saveAnswer, savedAnswer, savePass } from './progress.js';
import { sentenceOf } from './verdict.js';

/** @import { Sheet } from './go.js' */

// Running an answer builds the scene again, so it waits for a pause in the typing.
const PAUSE_MS = 700;

/** @type {import('../../ui/types.js').Factory} */
export function createPracticePanel({ text, session, stage, state, signal }) {
  const desk = deskOf(session);
  const ids = state.settings.find(({ key }) => key === 'task')?.choices ?? [];
  let task = '';
  let spelling = spellingOf(state.values);
  /** @type {string[]} */
  let names = [];
  /** @type {string | undefined} what "Start over" or the solution took the place of */
  let replaced;
  let timer = 0;

  const mine = make('span', {}, text('practice.yours'));
  const labels = make('div', { class: 'practice-labels' }, make('span', {}, text('practice.goal')), mine);
  stage.append(labels);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    labels.remove();
  });

  const editor = createEditor(text, {
    onInput() {
      keep(undefined);
      clearTimeout(timer);
      timer = setTimeout(() => run(false), PAUSE_MS);
    },
    onRun: () => run(true),
    words: () => [...names, ...WORDS[spelling]],
  });
  const steps = createSteps(text, ids, (values) => session.change(values));
  const given = createGiven(text, state.values.ui === 'full');
  const help = createHelp(text, replace);
  const brief = make('p', { class: 'practice-brief' });
  const verdict = make('p', { class: 'practice-verdict', role: 'status' });
  const unstored = make('p', { class: 'practice-note', hidden: true }, text('practice.unstored'));
  /** @type {(name: string, onclick: () => void) => HTMLButtonElement} */
  const button = (name, onclick) =>
    make('button', { type: 'button', class: 'button', 'data-focus': name, onclick }, text(`practice.${name}`));
  const check = button('check', () => run(true));
  const restart = button('restart', () => (replaced === undefined ? replace(starter()) : undo(replaced)));
  const next = button('next', () => {
    check.focus({ preventScroll: true });
    session.change({ task: ids[ids.indexOf(task) + 1] });
    scrollToHead(stage);
  });
  next.classList.add('primary');

  const starter = () => listingOf(task, 'starter', spelling, text.lang);

  /** @param {boolean} asked */
  function run(asked) {
    clearTimeout(timer);
    timer = 0;
    desk.handIn(task, editor.read(), asked);
    // Whoever waits for a picture has it drawn, even with the canvas scrolled away.
    session.settled().catch(() => {});
  }

  /** @param {string | undefined} undone what the button that starts over now brings back */
  function keep(undone) {
    replaced = undone;
    setText(restart, text(undone === undefined ? 'practice.restart' : 'practice.undo'));
    // An untouched starter is not stored, so that it follows the language.
    saveAnswer(task, spelling, editor.read() === starter() ? undefined : editor.read());
    unstored.hidden = !isUnstored();
    verdict.classList.add('stale');
  }

  /** @param {string} answer */
  function replace(answer) {
    const before = editor.read();
    editor.write(answer);
    keep(before === answer ? undefined : before);
    run(false);
  }

  /** @param {string} answer */
  function undo(answer) {
    editor.write(answer);
    keep(undefined);
    run(false);
  }

  /** @param {import('./go.js').Verdict | null} found */
  function showVerdict(found) {
    const told = found && (found.passed || found.refused || desk.latest.asked) ? found : null;
    const passed = Boolean(told?.passed);
    if (passed) {
      savePass(task);
    }
    say(told ? sentenceOf(text, told) : '');
    verdict.classList.remove('stale');
    verdict.classList.toggle('passed', passed);
    markLine([told?.problem?.line ?? 0, editor.read()]);
    setText(mine, text(passed ? 'practice.yoursRight' : told?.refused ? 'practice.yoursEarlier' : 'practice.yours'));
    next.hidden = !passed || task === ids.at(-1);
    check.classList.toggle('primary', next.hidden);
    unstored.hidden = !isUnstored();
    steps.show(task, spelling);
  }
  const say = whenChanged((/** @type {string} */ sentence) => fill(verdict, ...prose(sentence)));
  const markLine = whenChanged((/** @type {[number, string]} */ [line]) => editor.mark(line));

  /** @param {string} answer */
  function load(answer) {
    clearTimeout(timer);
    timer = 0;
    replaced = undefined;
    setText(restart, text('practice.restart'));
    editor.write(answer);
    showVerdict(null);
  }
  desk.addEventListener('answer', () => load(desk.latest.text), { signal });

  const actions = make('div', { class: 'practice-actions' }, check, next, help.button, restart);
  const parts = [steps.element, brief, given.element, editor.element, actions, verdict, unstored, help.element];
  return {
    element: make('div', { class: 'practice' }, ...parts),
    onState({ values }) {
      if (values.task === task && spellingOf(values) === spelling) {
        return;
      }
      task = String(values.task);
      spelling = spellingOf(values);
      fill(brief, ...prose(text(`task.${task}.brief`)));
      help.show(task, spelling);
      const answer = savedAnswer(task, spelling) ?? starter();
      load(answer);
      desk.handIn(task, answer, false);
    },
    onReport({ subject }) {
      const sheet = /** @type {Sheet} */ (subject.detail);
      names = sheet.names;
      given.show({ task, spelling, names, shader: sheet.shader });
      // While the reader types on, the verdict is about a text that is gone.
      if (!timer) {
        showVerdict(sheet.verdict);
      }
    },
  };
}
