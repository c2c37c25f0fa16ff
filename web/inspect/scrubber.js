// Sliders and buttons that move the selection through the runs of the vertex shader, in their order.
import { make, setText } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';
import { createTransport, stepping } from '../ui/transport.js';

/** @import { Draw } from '../bridge/go.js' */
/** @import { Selection } from './selection.js' */

// An instance takes about this long to play, whatever its mesh.
const INSTANCE_MS = 3000;
const MOST_STEPS_PER_INSTANCE = 42;
/** The fastest first, as in a counter's digits. */
const NAMES = /** @type {const} */ (['vertex', 'instance', 'draw']);

/** @param {import('./inspector.js').PageContext} context */
export function createScrubber({ text, session, select }) {
  const labels = { draw: text('inspect.draw'), instance: 'gl_InstanceID', vertex: 'gl_VertexID' };
  const sliders = NAMES.map((name) => {
    const input = make('input', {
      type: 'range',
      name,
      max: 0,
      'data-focus': `scrub-${name}`,
      'aria-label': labels[name],
    });
    const value = make('b');
    const label = make('p', {}, make('span', {}, labels[name]), value);
    input.addEventListener('input', () => {
      transport.pause();
      choose();
    });
    return { name, input, value, element: make('div', { class: `scrubber per-${name}` }, label, input) };
  });
  const inputs = sliders.map(({ input }) => input);
  const isDrawn = () => session.ask('finished') === session.ask('requested');
  const vertices = () => Number(inputs[0].max) - Number(inputs[0].min) + 1;

  function choose() {
    showValues();
    select(
      /** @type {Selection} */ (Object.fromEntries(sliders.map(({ name, input }) => [name, input.valueAsNumber]))),
    );
  }

  function showValues() {
    for (const { input, value } of sliders) {
      setText(value, formatNumber(input.valueAsNumber));
    }
  }

  /** @param {number} steps vertices, after the last of which comes the next instance */
  function step(steps) {
    const [end, start] = /** @type {('min' | 'max')[]} */ (steps > 0 ? ['max', 'min'] : ['min', 'max']);
    const moving = inputs.findIndex((input) => input.value !== input[end]);
    if (moving >= 0) {
      inputs[moving].valueAsNumber += moving === 0 ? steps : Math.sign(steps);
      for (const input of inputs.slice(0, moving)) {
        input.value = input[start];
      }
    }
    choose();
  }

  const transport = createTransport(text, {
    step,
    advance: stepping(
      () => isDrawn() && step(Math.ceil(vertices() / MOST_STEPS_PER_INSTANCE)),
      () => INSTANCE_MS / Math.min(Math.max(vertices(), 6), MOST_STEPS_PER_INSTANCE),
    ),
    isAtEnd: () => inputs.every(({ value, max }) => value === max),
    rewind() {
      for (const input of inputs) {
        input.value = input.min;
      }
      choose();
    },
  });

  let isBlank = true;
  return {
    element: make('div', { class: 'playing' }, transport.element, ...sliders.map(({ element }) => element).reverse()),
    /** Stops playing, and takes the focus from a button that is about to go. */
    rest() {
      transport.pause();
      inputs[0].focus({ preventScroll: true });
    },
    /** @param {Draw} draw */
    show(draw) {
      // On a slow device the reader may be several steps ahead of the picture.
      if (!isBlank && !isDrawn()) {
        return;
      }
      isBlank = false;
      const ranges = [
        [draw.firstVertex, draw.lastVertex, draw.vertex],
        [0, Math.max(draw.instances - 1, 0), draw.instance],
        [0, draw.draws - 1, draw.index],
      ];
      for (const [index, [min, max, value]] of ranges.entries()) {
        Object.assign(inputs[index], { min, max, value });
      }
      sliders[1].element.hidden = draw.instances < 2 && draw.draws > 1;
      sliders[2].element.hidden = draw.draws < 2;
      showValues();
    },
  };
}
