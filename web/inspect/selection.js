// The selection as settings, and steppers that choose a draw, an instance and a vertex.
import { make, setText } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';

/** @import { Draw } from '../bridge/go.js' */
/** @typedef {{ draw: number, instance: number, vertex: number }} Selection one run of the vertex shader */

/** @param {Selection | null} selection */
export const settingsOf = (selection) => ({
  draw: selection?.draw || null,
  instance: selection?.instance ?? null,
  vertex: selection?.vertex ?? null,
});

/**
 * The selection that the settings hold, as a text to compare. It is empty for none.
 * @param {import('../bridge/go.js').State['values']} values
 */
export function selectionIn({ draw, instance, vertex }) {
  return (draw ?? instance ?? vertex ?? null) === null ? '' : [draw, instance, vertex].join();
}

/**
 * A selection may name a draw that the frame does not have, or be left from another method. The object that
 * was instance 10 of one draw is draw 10 of a loop, and the other way round.
 * @param {Draw} draw the one that is shown
 * @param {import('../bridge/go.js').State['values']} values
 * @returns {Selection | undefined} what to select instead, if anything
 */
export function nearestIn({ draws, instances }, values) {
  const [draw, instance, vertex] = [values.draw, values.instance, values.vertex].map(Number);
  if (draw >= draws && draws > 0) {
    return { draw: draws - 1, instance: instance || (draws === 1 ? draw : 0), vertex };
  }
  return instances === 1 && draw === 0 && instance > 0 && draws > 1
    ? { draw: Math.min(instance, draws - 1), instance: 0, vertex }
    : undefined;
}

/**
 * @param {import('./inspector.js').PageContext} context
 * @param {('draw' | 'instance' | 'vertex')[]} shown
 * @returns {{ element: HTMLElement, show: (draw: Draw) => void }}
 */
export function createSteppers({ text, session, select: choose }, shown) {
  const select = () =>
    choose({
      draw: steppers.draw.value(),
      instance: steppers.instance.value(),
      vertex: steppers.vertex.value(),
    });
  const steppers = {
    draw: createStepper(text, 'draw', text('inspect.draw'), select),
    instance: createStepper(text, 'instance', 'gl_InstanceID', select),
    vertex: createStepper(text, 'vertex', 'gl_VertexID', select),
  };
  let blank = true;
  return {
    element: make('div', { class: 'steppers' }, ...shown.map((name) => steppers[name].element)),
    show(draw) {
      // On a slow device the reader may be several steps ahead of the picture.
      if (blank || session.ask('finished') === session.ask('requested')) {
        blank = false;
        steppers.draw.element.hidden = draw.draws < 2;
        steppers.draw.show(draw.index, 0, draw.draws - 1);
        steppers.instance.show(draw.selected ? draw.instance : null, 0, draw.instances - 1);
        steppers.vertex.show(draw.selected ? draw.vertex : null, draw.firstVertex, draw.lastVertex);
      }
    },
  };
}

/**
 * @param {import('../ui/text.js').Text} text
 * @param {string} name
 * @param {string} label
 * @param {() => void} onChange
 */
function createStepper(text, name, label, onChange) {
  const input = make('input', { type: 'number', name, step: 1, 'aria-label': label });
  const range = make('span', { class: 'range' });
  let lastShown = '';
  let typing = false;
  const value = () => Math.round(input.valueAsNumber) || 0;
  const choose = (/** @type {number} */ wanted) => {
    input.value = String(Math.max(Math.min(wanted, Number(input.max)), Number(input.min)));
    [lastShown, typing] = [input.value, false];
    onChange();
  };
  input.addEventListener('input', () => {
    typing = true;
  });
  input.addEventListener('blur', () => {
    [input.value, typing] = [lastShown, false];
  });
  input.addEventListener('change', () => choose(value()));
  const button = (/** @type {string} */ key, /** @type {string} */ sign, /** @type {number} */ step) => {
    const onclick = () => choose(input.value === '' ? 0 : value() + step);
    return make('button', { type: 'button', class: 'button', 'aria-label': text(key, { label }), onclick }, sign);
  };
  const element = make(
    'div',
    { class: `stepper per-${name}` },
    make('p', {}, make('span', {}, label), range),
    make('div', {}, button('inspect.previous', '−', -1), input, button('inspect.next', '+', 1)),
  );
  return {
    element,
    value,
    /** @type {(current: number | null, least: number, most: number) => void} */
    show(current, least, most) {
      Object.assign(input, { min: least, max: most });
      setText(range, current === null ? '' : `${formatNumber(least)}–${formatNumber(most)}`);
      lastShown = String(current ?? '');
      if (!typing && input.value !== lastShown) {
        input.value = lastShown;
      }
    },
  };
}
