// The scene's shaders, compiled again as the reader types.
import { fill, make, prose, setText, whenChanged } from '../ui/dom.js';
import { fieldInUse, mayTakeFocus } from '../ui/focus.js';
import { draftsOf, isEditOf, isSame } from './drafts.js';
import { createEarlierEdits } from './earlier.js';
import { createSource } from './source.js';
import { isUnstored } from './stored.js';

/** @import { ShaderProblem as Problem, Program } from '../bridge/go.js' */
/** @import { StoredEdit } from './stored.js' */

// Compiling rebuilds the scene, so it waits for a pause in the typing.
const PAUSE_MS = 600;

/**
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createShadersPage({ text, session, state, tell, signal }) {
  const experiment = String(state.values.exp);
  const drafts = draftsOf(session, experiment);
  /** @type {Program[]} */
  let programs = [];
  /** @type {Program | undefined} the one in the editors */
  let program;
  /** @type {Problem[] | undefined} those of the text in the editors, once it has been compiled */
  let problems;
  /** @type {Record<string, string>} those that decide which programs are built */
  let settings = {};
  /** @type {StoredEdit | undefined} one to put back as soon as its settings have built their programs */
  let awaited;
  let timer = 0;

  const vertex = createSource(text, 'vertex', { onInput, onRun });
  const fragment = createSource(text, 'fragment', { onInput, onRun });
  const status = make('p', { role: 'status' });
  const remarks = make('div', { class: 'aside' });
  const menu = make('select', { name: 'program', onchange: () => open(programs[menu.selectedIndex]) });
  const button = (/** @type {string} */ key, /** @type {() => void} */ onclick) =>
    make('button', { type: 'button', class: 'button', onclick }, text(key));
  const run = button('inspect.run', () => {
    onRun();
    reset.focus();
  });
  const reset = button('inspect.reset', () => {
    if (program) {
      drafts.discard(program);
      replaceText(program);
    }
  });
  const earlier = createEarlierEdits(text, async (edit) => {
    flush();
    awaited = edit;
    if (!programs.some((each) => isEditOf(edit, each))) {
      session.change(edit.settings);
      await session.settled().catch(() => {});
      refresh();
    }
    // Its settings may have built no program.
    if (awaited === edit) {
      putBack(edit);
    }
  });
  run.hidden = true;

  const typed = () => ({ vertex: vertex.source(), fragment: fragment.source() });

  function onInput(overwrote = false) {
    // An edit that is on its way back would land in the middle of a word, so it stays in the list.
    awaited = undefined;
    clearTimeout(timer);
    timer = setTimeout(onPause, PAUSE_MS);
    if (program && overwrote) {
      drafts.discard(program);
    }
    if (program) {
      drafts.write(program, typed(), settings);
    }
    if (overwrote) {
      earlier.show(drafts.earlier());
    }
  }

  function onRun() {
    onInput();
    onPause();
  }

  function onPause() {
    compile();
    refresh();
  }

  function compile() {
    clearTimeout(timer);
    timer = 0;
    if (program) {
      const shaders = drafts.of(program)?.held ? program.original : typed();
      problems = tell('editProgram', program.number, shaders.vertex, shaders.fragment)?.problems;
      vertex.mark(problems ?? []);
      fragment.mark(problems ?? []);
      showStatus(program);
    }
  }

  /** What was typed last belongs to the program that is being left. */
  function flush() {
    if (timer) {
      compile();
    }
  }
  signal.addEventListener('abort', () => (session.state?.values.exp === experiment ? flush() : clearTimeout(timer)));

  /** @param {Program} next */
  function open(next) {
    flush();
    replaceText(next);
  }

  /** @param {Program} next */
  function replaceText(next) {
    program = next;
    menu.value = String(next.number);
    const shaders = drafts.of(next)?.edit ?? next.original;
    vertex.load(shaders.vertex);
    fragment.load(shaders.fragment);
    compile();
    earlier.show(drafts.earlier());
  }

  /** @param {StoredEdit} edit */
  function putBack(edit) {
    awaited = undefined;
    flush();
    // A later release may have changed the shader that it began as.
    const target =
      programs.find((each) => isEditOf(edit, each)) ??
      programs.find(({ label }) => label === edit.label) ??
      programs.find(({ number }) => number === program?.number) ??
      programs[0];
    if (target && !signal.aborted) {
      drafts.putBack(target, edit);
      replaceText(target);
      // The button that was pressed has gone. But on a slow device, the reader may be typing by now.
      if (mayTakeFocus()) {
        run.focus();
      }
    } else {
      vertex.load(edit.vertex, { readOnly: true });
      fragment.load(edit.fragment, { readOnly: true });
      setText(status, text('inspect.onlyToRead'));
    }
  }

  /** @param {Program} shown */
  function showStatus(shown) {
    const held = drafts.of(shown)?.held;
    const failed = Boolean(problems?.length);
    const log = problems?.flatMap(({ stage, message }) => (stage === 'link' ? [message] : [])).join(' ');
    const good = isSame(typed(), shown.original) ? 'unedited' : (held ?? 'edited');
    setText(status, failed ? `${text('inspect.failed')} ${log}`.trim() : problems ? text(`inspect.${good}`) : '');
    status.classList.toggle('fault', failed);
    run.hidden = !held;
    const labels = new Set(drafts.outside(programs).map(({ label }) => label));
    showRemarks([
      ...Array.from(labels, (label) => text('inspect.otherSettings', { label })),
      ...(isUnstored() ? [text('inspect.unstored')] : []),
    ]);
  }
  const showRemarks = whenChanged((/** @type {string[]} */ sentences) => {
    remarks.hidden = sentences.length === 0;
    fill(remarks, ...sentences.map((sentence) => make('p', {}, ...prose(sentence))));
  });

  const renderMenu = whenChanged((/** @type {[number, string][]} */ choices) => {
    fill(menu, ...choices.map(([value, label]) => make('option', { value }, label)));
  });

  /** An answer that does not run builds no program. The reader's edits are still offered. */
  function showNoProgram() {
    flush();
    if (program || !status.textContent) {
      [program, programs] = [undefined, []];
      renderMenu([]);
      vertex.load('', { readOnly: true });
      fragment.load('', { readOnly: true });
      setText(status, text('inspect.noProgram'));
      earlier.show(drafts.earlier());
    }
  }

  function refresh() {
    const listed = session.ask('programs');
    // Until a frame is drawn, nobody knows which program is the subject's.
    if (!listed || !session.ask('report')) {
      return;
    }
    const same = listed.list.find(({ number }) => number === program?.number);
    // Another program waits for a pause, or it would get the rest of the word.
    if (!same && timer && fieldInUse(menu)) {
      return;
    }
    if (listed.list.length === 0) {
      showNoProgram();
      return;
    }
    programs = listed.list;
    settings = listed.settings;
    drafts.followStops(listed.stopped);
    renderMenu(programs.map(({ number, label }) => [number, label]));
    // The count may go on rising for seconds. To wait for that would put the edit over what was typed meanwhile.
    if (awaited) {
      putBack(awaited);
      return;
    }
    if (!same) {
      open(programs.find((each) => drafts.of(each)) ?? programs[0]);
      return;
    }
    menu.value = String(same.number);
    if (!timer && problems) {
      showStatus(same);
    } else if (!timer) {
      // There was no context to compile it in.
      compile();
    }
  }
  window.addEventListener('storage', () => earlier.show(drafts.earlier()), { signal });

  const choice = make('label', { class: 'control' }, make('span', { class: 'name' }, text('inspect.program')), menu);
  const head = make('div', { class: 'page-head' }, choice, run, reset);
  const parts = [head, status, remarks, earlier.element, vertex.element, fragment.element];
  return { element: make('div', { class: 'page' }, ...parts), refresh };
}
