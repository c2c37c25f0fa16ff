// The experiments as a numbered course: its contents, where to start, and what comes next.
import { COURSE, LANDING } from '../experiments/catalog.js';
import { make, scrollToHead } from '../ui/dom.js';
import { hasStarted, noteStarted } from '../ui/remembered.js';

/** @typedef {import('../ui/types.js').Context} Context */

/** @param {Context} context */
const placeOf = ({ state }) => COURSE.findIndex(({ id }) => id === state.values.exp);

/** @param {number} place */
const numeral = (place) => make('span', { class: 'numeral' }, String(place + 1));

/**
 * @param {Context} context
 * @param {number} place
 * @param {Record<string, string | boolean>} attributes
 * @param {...import('../ui/dom.js').Child} children
 */
function buttonTo({ session, stage }, place, attributes, ...children) {
  const onclick = () => {
    session.change({ exp: COURSE[place].id });
    scrollToHead(stage);
  };
  return make('button', { type: 'button', onclick, ...attributes }, ...children);
}

/**
 * All the steps in a row where there is room, and otherwise a menu between two arrows.
 * @type {import('../ui/types.js').Factory}
 */
export function createContents(context) {
  const { text, signal } = context;
  const current = placeOf(context);
  const steps = COURSE.map(({ id }, place) => {
    const attributes = { 'data-focus': `exp-${id} contents`, 'aria-current': place === current && 'page' };
    const button = buttonTo(context, place, attributes, numeral(place), text(`${id}.name`));
    button.addEventListener('click', () => unfold(false));
    return button;
  });
  const groups = [...new Set(COURSE.map(({ group }) => group))].map((group, index) =>
    make(
      'div',
      { role: 'group', class: index > 0 && 'optional', 'aria-label': text(`group.${group}`) },
      make('p', { 'aria-hidden': 'true' }, text(`group.${group}`), index > 0 && text('optional')),
      ...steps.filter((_, place) => COURSE[place].group === group),
    ),
  );
  const toggle = make(
    'button',
    { type: 'button', class: 'button unfolds', 'aria-expanded': 'false', 'data-focus': 'contents' },
    make('span', {}, `${current + 1} / ${COURSE.length} · ${text(`group.${COURSE[current].group}`)}`),
    text(`${COURSE[current].id}.name`),
  );
  /** @type {(name: string, sign: string, place: number) => HTMLElement} */
  const arrow = (name, sign, place) => {
    const attributes = { class: 'button', 'aria-label': text(name), disabled: !COURSE[place] };
    return buttonTo(context, place, { ...attributes, 'data-focus': `${name} contents` }, sign);
  };
  const menu = make(
    'div',
    { class: 'menu' },
    arrow('previous', '‹', current - 1),
    toggle,
    arrow('next', '›', current + 1),
  );
  const element = make('div', { class: 'course', role: 'group', 'aria-label': text('experiments') }, menu);
  element.append(make('div', { class: 'groups' }, ...groups));

  /** @param {boolean} open */
  function unfold(open) {
    toggle.setAttribute('aria-expanded', String(open));
    element.classList.toggle('unfolded', open);
  }
  toggle.addEventListener('click', () => unfold(!element.matches('.unfolded')));
  element.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') {
      unfold(false);
      toggle.focus();
    }
  });
  document.addEventListener('pointerdown', (event) => event.composedPath().includes(element) || unfold(false), {
    signal,
  });
  return { element };
}

/**
 * The landing picture is not the first step, so it points there, for a reader who has not been there.
 * @type {import('../ui/types.js').Factory}
 */
export function createInvitation(context) {
  const { text, state, lab } = context;
  if (placeOf(context) === 0) {
    noteStarted(lab);
  }
  const attributes = {
    class: 'invitation',
    'data-focus': 'invitation next-step',
    hidden: state.values.exp !== LANDING || hasStarted(lab),
  };
  return { element: buttonTo(context, 0, attributes, text('newHere'), make('b', {}, `${text('startHere')} →`)) };
}

/** @type {import('../ui/types.js').Factory} */
export function createNextStep(context) {
  const { text } = context;
  const place = (placeOf(context) + 1) % COURSE.length;
  const { id, group } = COURSE[place];
  const leavesBasics = group !== COURSE[0].group && COURSE[placeOf(context)].group === COURSE[0].group;
  const kind = leavesBasics ? 'afterBasics' : place ? 'next' : 'again';
  const lines = [
    make('span', {}, `${text(kind)} · ${place + 1} ${text(`${id}.name`)}`),
    make('b', {}, text(`${id}.title`)),
  ];
  return { element: buttonTo(context, place, { class: 'next-step', 'data-focus': 'next-step' }, ...lines) };
}
