// The sentences round an experiment: what it is, what to try, and notes.
import { fill, make, prose, whenChanged } from '../ui/dom.js';
import { formatDuration } from '../ui/format.js';
import { choiceOf, labelOf } from '../ui/text.js';

/** @type {import('../ui/types.js').Factory} */
export function createTitle({ text, state }) {
  return { element: make('h2', { class: 'title' }, text(`${state.values.exp}.title`)) };
}

/** @type {import('../ui/types.js').Factory} */
export function createIntro({ text, state }) {
  return { element: make('p', { class: 'intro' }, ...prose(text(`${state.values.exp}.lead`))) };
}

/** @type {import('../ui/types.js').Factory} */
export function createTip({ text, state }) {
  const line = (/** @type {string} */ kind) =>
    make('p', {}, make('strong', {}, text(kind)), ...prose(text(`${state.values.exp}.${kind}`)));
  return { element: make('div', { class: 'tip' }, line('try'), line('notice')) };
}

/**
 * What happened to the settings, and what the guard is doing.
 * @type {import('../ui/types.js').Factory}
 */
export function createNotes({ text, session, state }) {
  const element = make('div', { class: 'notes', role: 'status' });
  const overPicture = state.values.ui !== 'full';
  const render = whenChanged(
    (/** @type {{ notes: string[], guard: string, partial: boolean, edited: boolean }} */ shown) => {
      const drawAll = make('button', { type: 'button', onclick: () => session.tell('drawAll') }, text('drawAll'));
      const showEdit = make(
        'button',
        { type: 'button', onclick: () => session.change({ panel: 'shaders' }) },
        text('inspect.showEdit'),
      );
      fill(
        element,
        ...shown.notes.map((note) => make('p', { class: 'warning' }, note)),
        shown.guard && make('p', {}, shown.guard, shown.partial && drawAll),
        shown.edited && make('p', { class: 'edited' }, text('inspect.editedNote'), showEdit),
      );
    },
  );
  /** @type {import('../bridge/go.js').Note[]} */
  let shortfalls = [];
  let isEdited = false;
  /**
   * A setting goes by its control's label. One with no control is known only by its key.
   * @param {import('../bridge/go.js').Note['args']} args
   */
  const named = (args) => {
    const key = String(args?.key);
    return {
      ...args,
      key: labelOf(text, state.values.exp, key) ?? key,
      ...(typeof args?.used === 'string' && { used: choiceOf(text, state.values.exp, key, args.used) }),
    };
  };
  const update = () => {
    const { notes, status } = state;
    const args = { drawn: status.drawn, asked: status.asked, time: roughly(status.predictedMs) };
    // A lowered default shows on the slider; it need not cover the picture too.
    const silent = !status.mode || (overPicture && status.mode === 'lowered');
    const fewer = status.mode === 'still' && status.drawn < status.asked ? '.fewer' : '';
    render({
      notes: [...notes, ...shortfalls].map(({ code, args }) => text(`note.${code}`, named(args))),
      guard: silent ? '' : text(`guard.${status.mode}${status.predictedMs ? fewer : '.untimed'}`, args),
      partial: status.mode === 'partial',
      edited: isEdited && state.values.panel !== 'shaders',
    });
  };
  return {
    element,
    onState(next) {
      state = next;
      update();
    },
    onReport({ subject, edited }) {
      isEdited = edited;
      // An embed folds the other notes away.
      shortfalls = subject.notes.filter((note) => overPicture && note.urgent);
      update();
    },
  };
}

/** @param {number} ms a prediction, which has no third digit to give */
function roughly(ms) {
  return formatDuration(Number(ms.toPrecision(2)));
}
