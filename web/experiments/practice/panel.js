// Under the two pictures: the task, the reader's code, and what came of it.

import { fill, make, prose, scrollToHead, setText, whenChanged } from '../../ui/dom.js';
import { createEditor } from '../../ui/editor.js';
import { createLead } from '../../ui/lead.js';
import { mayChange } from '../../ui/shown.js';
import { draftOf, hasUnstoredDraft } from './draft.js';
import { createEarlier } from './earlier.js';
import { judgeOf, languageOf } from './judge.js';
import { listingOf, WORDS } from './listings.js';
import { hasUnstoredPass, savePass } from './progress.js';
import { isUnfinished } from './runs.js';
import { watchStorage } from './storage.js';
import { createGiven, createHelp, createSteps } from './task-help.js';
import { sentenceOf } from './verdict.js';

/** @import { TaskView } from './go.js' */

// Running an answer builds the scene again, so it waits for a pause in the typing.
const PAUSE_MS = 700;

/** @type {import('../../ui/types.js').Factory} */
export function createPracticePanel(context) {
  const { text, session, stage, state, signal } = context;
  const judge = judgeOf(session);
  const ids = state.settings.find(({ key }) => key === 'task')?.choices ?? [];
  let task = '';
  let language = languageOf(state.values);
  /** @type {string[]} */
  let names = [];
  let draft = draftOf(String(state.values.task), language);
  // The draft, as the editor last saw it.
  let [base, checked] = [draft.answer, draft.checked];
  // Its last run never finished, so it runs only when the reader asks.
  let isHeld = false;
  let [timer, frame] = [0, 0];

  const mine = make('span', {}, text('practice.yours'));
  const labels = make(
    'div',
    { class: 'practice-labels', 'data-labels': true },
    make('span', {}, text('practice.goal')),
    mine,
  );
  stage.append(labels);
  signal.addEventListener('abort', () => {
    cancelRun();
    labels.remove();
  });

  const editor = createEditor({
    name: 'answer',
    label: text('practice.editor'),
    onInput(overwrote) {
      if (overwrote) {
        draft.replace(editor.read());
      } else {
        draft.edit(editor.read(), base);
      }
      base = draft.answer;
      runSoon(false);
    },
    onRun: ask,
    words: () => [...names, ...WORDS[language]],
  });
  const steps = createSteps(context, ids, (values) => session.change(values));
  const given = createGiven(text, state.values.ui === 'full');
  const help = createHelp(text, replace);
  const earlier = createEarlier(text, (answer) => {
    // The row that has the focus is about to go.
    check.focus({ preventScroll: true });
    replace(answer);
  });
  const brief = make('p', { class: 'practice-brief' });
  const verdict = make('p', { class: 'practice-verdict', role: 'status' });
  const unstored = make('p', { class: 'practice-note', hidden: true }, text('practice.unstored'));
  const held = make('p', { class: 'practice-note held', hidden: true }, text('practice.held'));
  /** @type {(name: string, onclick: () => void) => HTMLButtonElement} */
  const button = (name, onclick) =>
    make('button', { type: 'button', class: 'button', 'data-focus': name, onclick }, text(`practice.${name}`));
  const check = button('check', ask);
  const restart = button('restart', () => replace(starter()));
  const next = button('next', () => {
    check.focus({ preventScroll: true });
    session.change({ task: ids[ids.indexOf(task) + 1] });
    scrollToHead(stage);
  });
  next.classList.add('primary');

  const toOwn = createLead(context, text('practice.toOwn'), { exp: 'own' });
  toOwn.classList.replace('primary', 'practice-lead');

  const starter = () => listingOf(task, 'starter', language, text.lang);

  function cancelRun() {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    timer = 0;
  }

  /** @param {boolean} asked */
  function run(asked) {
    cancelRun();
    isHeld = false;
    judge.handIn(draft, editor.read(), asked);
  }

  function ask() {
    follow();
    draft.check();
    checked = draft.checked;
    run(true);
  }

  /** @param {boolean} asked */
  function runSoon(asked) {
    if (isHeld) {
      return;
    }
    cancelRun();
    verdict.classList.add('stale');
    const start = () => (judge.isJudging ? runSoon(asked) : run(asked));
    timer = setTimeout(() => {
      // A tab that only follows another waits until it is seen.
      frame = requestAnimationFrame(start);
    }, PAUSE_MS);
  }

  /** @param {string} answer */
  function replace(answer) {
    draft.replace(answer);
    load();
    run(false);
  }

  /** Catches up with the other tabs and embeds. */
  function follow() {
    draft.rescue();
    const isChanged = draft.answer !== base;
    const isChecked = draft.checked !== checked && draft.checked > 0;
    const isReleased = isHeld && !isUnfinished(draft);
    [base, checked] = [draft.answer, draft.checked];
    isHeld &&= !isReleased;
    if (isChanged) {
      editor.follow(base ?? starter());
    }
    if (isChanged || isChecked || isReleased) {
      runSoon(checked > 0 && !isReleased);
    }
    showKept();
  }

  function showKept() {
    earlier.show(draft.earlier, starter());
    unstored.hidden = !hasUnstoredDraft() && !hasUnstoredPass();
    held.hidden = !isHeld;
    steps.show(task, language);
  }

  /** @param {import('./go.js').Verdict | null} found */
  function showVerdict(found) {
    const told = found && (found.passed || found.refused || judge.latest.asked) ? found : null;
    const passed = Boolean(told?.passed);
    if (passed) {
      savePass(task);
    }
    say(told ? sentenceOf(text, told) : '');
    toOwn.hidden = !told?.mayBeRight;
    verdict.classList.remove('stale');
    verdict.classList.toggle('passed', passed);
    verdict.classList.toggle('undecided', !toOwn.hidden);
    editor.mark(told?.problem?.line ? [told.problem.line] : []);
    setText(mine, text(passed ? 'practice.yoursRight' : told?.refused ? 'practice.yoursEarlier' : 'practice.yours'));
    next.hidden = !passed || task === ids.at(-1) || !mayChange(state, 'task');
    check.classList.toggle('primary', next.hidden);
    showKept();
  }
  const say = whenChanged((/** @type {string} */ sentence) => fill(verdict, ...prose(sentence)));

  function load() {
    cancelRun();
    [base, checked, isHeld] = [draft.answer, draft.checked, false];
    editor.write(base ?? starter());
    showVerdict(null);
  }

  function hold() {
    cancelRun();
    isHeld = true;
    showVerdict(null);
  }
  judge.addEventListener('answer', load, { signal });
  judge.addEventListener('withdraw', hold, { signal });
  watchStorage(follow, signal);

  const actions = make('div', { class: 'practice-actions' }, check, next, help.button, restart);
  const parts = [steps.element, brief, given.element, editor.element, actions];
  const below = [verdict, toOwn, held, unstored, earlier.element, help.element];
  return {
    element: make('div', { class: 'practice' }, ...parts, ...below),
    onState({ values }) {
      if (values.task === task && languageOf(values) === language) {
        return;
      }
      task = String(values.task);
      language = languageOf(values);
      fill(brief, ...prose(text(`task.${task}.brief`)));
      help.show(task, language);
      draft = draftOf(task, language);
      load();
      if (isUnfinished(draft)) {
        judge.withdraw();
      } else {
        run(false);
      }
    },
    onReport({ subject }) {
      const taskView = /** @type {TaskView} */ (subject.detail);
      names = taskView.names;
      given.show({ task, language, names, shader: taskView.shader });
      // While the reader types on, the verdict is about a text that is gone.
      if (!timer) {
        showVerdict(taskView.verdict);
      }
    },
  };
}
