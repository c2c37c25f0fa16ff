// The scene's shaders, compiled again as the reader types.
import { fill, make, setText, whenChanged } from '../ui/dom.js';

// Compiling rebuilds the scene, so it waits for a pause in the typing.
const PAUSE_MS = 600;
// Ten times the Lab's longest shader. Much more makes every keystroke slow.
const MOST = { characters: 64_000, lines: 2000 };

/** @param {string} source */
const isTooLong = (source) => source.length > MOST.characters || source.split('\n').length > MOST.lines;

/** @import { ShaderProblem as Problem, Program, Shaders } from '../bridge/go.js' */

/**
 * Go keeps the edits that compile. These are the rest, by the source that they began as,
 * and they outlast the page, which goes with a change of language or method.
 * @type {WeakMap<import('../bridge/session.js').Session, Map<string, Shaders>>}
 */
const draftsOf = new WeakMap();

/** @param {Program} program */
const keyOf = ({ original }) => original.vertex + original.fragment;

/**
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createShadersPage(context) {
  const { text, session, tell, signal } = context;
  /** @type {Program | undefined} */
  let program;
  /** @type {number | undefined} */
  let dropped;
  let timer = 0;
  const drafts = draftsOf.get(session) ?? new Map();
  draftsOf.set(session, drafts);
  signal.addEventListener('abort', () => clearTimeout(timer));

  const onInput = () => {
    clearTimeout(timer);
    timer = setTimeout(compile, PAUSE_MS);
    if (program) {
      drafts.set(keyOf(program), { vertex: vertex.source(), fragment: fragment.source() });
    }
  };
  const vertex = createEditor(text, 'vertex', onInput);
  const fragment = createEditor(text, 'fragment', onInput);
  const status = make('p', { role: 'status' });
  const menu = make('select', { name: 'program', onchange: refresh });
  const reset = make('button', { type: 'button', class: 'button', onclick: restore }, text('inspect.reset'));

  /** @param {Shaders} shaders */
  function load(shaders) {
    vertex.load(shaders.vertex);
    fragment.load(shaders.fragment);
  }

  function restore() {
    if (program) {
      load(program.original);
      compile();
    }
  }

  function compile() {
    clearTimeout(timer);
    timer = 0;
    if (program) {
      const problems = tell('editProgram', program.number, vertex.source(), fragment.source()) ?? [];
      if (problems.length === 0) {
        drafts.delete(keyOf(program));
      }
      showOutcome(program, problems);
    }
  }

  /** @type {(shown: Program, problems: Problem[]) => void} */
  function showOutcome({ original }, problems) {
    vertex.mark(problems);
    fragment.mark(problems);
    const edited = vertex.source() !== original.vertex || fragment.source() !== original.fragment;
    const good = edited ? 'inspect.edited' : 'inspect.unedited';
    const log = problems.flatMap(({ stage, message }) => (stage === 'link' ? [message] : [])).join(' ');
    setText(status, problems.length > 0 ? `${text('inspect.failed')} ${log}`.trim() : text(good));
    status.classList.toggle('fault', problems.length > 0);
  }

  const renderMenu = whenChanged((/** @type {[number, string][]} */ choices) => {
    fill(menu, ...choices.map(([value, label]) => make('option', { value }, label)));
    menu.selectedIndex = Math.max(
      choices.findIndex(([number]) => number === program?.number),
      0,
    );
  });

  function refresh() {
    const programs = session.ask('inspectedPrograms');
    // Until a frame is drawn, nobody knows which program is the subject's.
    if (!programs?.list.length || !session.ask('inspectedDraw')) {
      return;
    }
    renderMenu(programs.list.map(({ number, label }) => [number, label]));
    const chosen = programs.list[menu.selectedIndex];
    const lost = programs.dropped > (dropped ?? programs.dropped);
    if (chosen.number !== program?.number || lost) {
      // What was typed last belongs to the program that is being left.
      if (timer && !lost) {
        compile();
      }
      program = chosen;
      const draft = drafts.get(keyOf(chosen));
      load(draft ?? chosen.current);
      showOutcome(chosen, []);
      if (draft) {
        compile();
      }
    }
    if (lost) {
      setText(status, text('inspect.dropped'));
    }
    dropped = programs.dropped;
  }

  const choice = make('label', { class: 'control' }, make('span', { class: 'name' }, text('inspect.program')), menu);
  const head = make('div', { class: 'page-head' }, choice, reset);
  return {
    element: make('div', { class: 'page' }, head, status, vertex.element, fragment.element),
    refresh,
  };
}

/**
 * A text area beside its line numbers, with the compiler's messages beneath.
 * @param {import('../ui/text.js').Text} text
 * @param {'vertex' | 'fragment'} stage
 * @param {() => void} onInput
 */
function createEditor(text, stage, onInput) {
  const label = text(`inspect.${stage}Shader`);
  const area = make('textarea', {
    name: stage,
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    'aria-label': label,
  });
  const gutter = make('div', { class: 'gutter', 'aria-hidden': 'true' });
  const messages = make('ul', { class: 'problems' });
  /** @type {Problem[]} */
  let problems = [];
  let accepted = '';
  const refusal = make('p', { class: 'fault', role: 'alert', hidden: true }, text('inspect.tooLong', MOST));

  const follow = () => {
    gutter.scrollTop = area.scrollTop;
  };
  function number() {
    const lines = area.value.split('\n').map((_, index) => {
      const faulty = problems.some(({ line }) => line === index + 1);
      return make('span', { class: faulty && 'faulty' }, String(index + 1));
    });
    fill(gutter, ...lines);
    follow();
  }
  /** @param {number} line */
  function reveal(line) {
    area.scrollTop = (area.scrollHeight * line) / gutter.children.length - area.clientHeight / 2;
  }
  /** @param {number} line */
  function goTo(line) {
    const lines = area.value.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    area.focus();
    area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    reveal(line);
  }
  area.addEventListener('scroll', follow);
  area.addEventListener('input', () => {
    refusal.hidden = !isTooLong(area.value);
    if (refusal.hidden) {
      accepted = area.value;
      number();
      onInput();
    } else {
      area.value = accepted;
    }
  });

  return {
    element: make(
      'div',
      { 'data-editor': stage },
      make('h3', {}, label),
      make('div', { class: 'editor' }, gutter, area),
      refusal,
      messages,
    ),
    source: () => area.value,
    /** @param {string} source */
    load(source) {
      area.value = source;
      accepted = source;
      refusal.hidden = true;
      number();
      // The included files come first, and main last.
      area.scrollTop = area.scrollHeight;
    },
    /** @param {Problem[]} all */
    mark(all) {
      problems = all.filter((problem) => problem.stage === stage);
      area.setAttribute('aria-invalid', String(problems.length > 0));
      const rows = problems.map(({ line, message }) => {
        const jump = make('button', { type: 'button', onclick: () => goTo(line) }, text('inspect.line', { line }));
        return make('li', {}, line > 0 && jump, message);
      });
      fill(messages, ...rows);
      number();
    },
  };
}
