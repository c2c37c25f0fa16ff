// The vertex array at one draw, and the calls that set it up, one at a time.
import { fill, make, prose, whenChanged } from '../ui/dom.js';
import { highlight } from '../ui/highlight.js';
import { createTransport, stepping } from '../ui/transport.js';
import { createSteppers } from './selection.js';
import { createWiring } from './wiring.js';

/** @import { Draw, Step } from '../bridge/go.js' */

const STEP_MS = 1400;

/**
 * @param {import('./inspector.js').PageContext} context
 * @param {() => { draw?: Draw | null, steps?: Step[] }} [read] in place of the inspector's draw
 * @returns {import('./inspector.js').Page}
 */
export function createArrayPage(context, read) {
  const { text, session, signal } = context;
  const steppers = createSteppers(context, ['draw']);
  const wiring = createWiring(text, signal);
  const slider = make('input', {
    type: 'range',
    name: 'call',
    max: 0,
    'aria-label': text('wiring.call'),
    'data-focus': 'scrub-call',
  });
  const list = make('ol', { class: 'listing set-up', 'aria-label': text('inspect.setUp.name') });
  const sentence = make('p', { class: 'step-says', role: 'status' });
  /** @type {Step[]} */
  let steps = [];
  /** @type {Draw | undefined} */
  let draw;
  const isAtEnd = () => slider.value === slider.max;

  const step = (/** @type {number} */ by) => goTo(slider.valueAsNumber + by);
  const transport = createTransport(text, {
    // The panel opens on the draw, so Next goes round to the first call.
    step: (by) => (by > 0 && isAtEnd() ? goTo(0) : step(by)),
    advance: stepping(
      () => step(1),
      () => STEP_MS,
    ),
    isAtEnd,
    rewind: () => goTo(0),
  });
  slider.addEventListener('input', () => {
    transport.pause();
    step(0);
  });

  /** @param {number} place */
  function goTo(place) {
    slider.valueAsNumber = place;
    const current = steps[slider.valueAsNumber];
    if (!current || !draw) {
      return;
    }
    slider.setAttribute('aria-valuetext', current.line);
    for (const [index, row] of Array.from(list.children).entries()) {
      row.setAttribute('aria-current', String(index === slider.valueAsNumber));
    }
    const row = /** @type {HTMLElement} */ (list.children[slider.valueAsNumber]);
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
    fill(sentence, ...prose(sentenceOf(text, current, draw)));
    wiring.show(steps, current);
  }

  const render = whenChanged((/** @type {Step[]} */ next) => {
    const place = isAtEnd() ? next.length : slider.valueAsNumber;
    steps = next;
    slider.max = String(steps.length - 1);
    fill(list, ...steps.map(({ line }) => make('li', {}, make('code', { class: 'draw-call' }, ...highlight(line)))));
    goTo(place);
  });

  const head = make('div', { class: 'playing' }, transport.element, slider, steppers.element);
  return {
    element: make('div', { class: 'page array' }, head, list, sentence, wiring.element),
    refresh() {
      const latest = read?.() ?? { draw: session.ask('inspectedDraw'), steps: session.ask('inspectedSteps') };
      draw = latest.draw ?? draw;
      if (draw && latest.steps?.length) {
        steppers.show(draw);
        render(latest.steps);
      }
    },
  };
}

/** @type {(text: import('../ui/text.js').Text, step: Step, draw: Draw) => string} */
function sentenceOf(text, { kind, location, refused, bound, indices, locations }, { vertexArray, program }) {
  const pointer = locations.find((each) => each.location === location);
  const variant = {
    switch: pointer?.enabled ? 'enable' : 'disable',
    divisor: pointer?.divisor ? 'divisor' : 'noDivisor',
  };
  const key = refused ? `refused.${kind === 'draw' ? 'draw' : 'call'}` : (Reflect.get(variant, kind) ?? kind);
  const names = { vertexArray: vertexArray || 'null', bound: bound || 'null', indices: indices || 'null', program };
  return text(`wiring.${key}`, { ...names, location, divisor: pointer?.divisor ?? 0 });
}
