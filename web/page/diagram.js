// Per-vertex and per-instance data meeting in the vertex shader.
import { fill, make, setText, whenChanged } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';

/** @typedef {import('../bridge/go.js').Input} Input */
/** @typedef {import('../ui/text.js').Text} Text */

// The diagram follows the first few runs of the shader.
const INSTANCES = [0, 1, 2, 3];
const VERTICES = [0, 1, 2];

/** @param {Input} input */
function isPerVertex(input) {
  return input.columns > 0 && input.divisor === 0;
}

/** @type {import('../ui/types.js').Factory} */
export function createDiagram({ text }) {
  const body = make('div', { class: 'flow' });
  const render = whenChanged((/** @type {Input[]} */ inputs) => {
    const perInstance = inputs.filter((input) => !isPerVertex(input));
    fill(
      body,
      source(text, 'vertex', inputs.filter(isPerVertex)),
      source(text, 'instance', perInstance),
      make('div', { class: 'shader' }, make('h3', {}, text('diagram.shader')), reads(text, inputs)),
    );
  });
  const which = make('p', { class: 'which-draw', hidden: true });
  return {
    element: make('div', { class: 'diagram card' }, make('h2', {}, text('diagram')), which, body),
    onReport({ inputs, stats }) {
      const draws = stats.drawCalls - stats.backdrop.drawCalls;
      which.hidden = draws < 2;
      setText(which, text('diagram.first', { draws }));
      render(inputs);
    },
  };
}

/**
 * @param {Text} text
 * @param {'vertex' | 'instance'} rate
 * @param {Input[]} inputs
 */
function source(text, rate, inputs) {
  const items = inputs.map((input) => {
    const { location, columns, divisor, buffer, stride, elements, bytes } = input;
    const locations = columns > 1 ? `${location}–${location + columns - 1}` : String(location);
    const size = bytes > 0 && `${formatNumber(elements)} × ${bytes} B`;
    return make(
      'li',
      {},
      make('code', {}, `${input.type} ${input.name}`),
      make('span', {}, text(`via.${input.via}`, { locations, divisor })),
      buffer && make('span', {}, buffer),
      size && make('span', {}, size),
      stride > 0 && stride !== bytes && make('span', {}, text('diagram.stride', { stride })),
    );
  });
  return make(
    'div',
    { class: `source per-${rate}` },
    make('h3', {}, text(`diagram.${rate}`)),
    items.length > 0 ? make('ul', {}, ...items) : make('p', {}, text('diagram.none')),
  );
}

/**
 * A table of the element that each input reads in each run.
 * @param {Text} text
 * @param {Input[]} inputs
 */
function reads(text, inputs) {
  const heading = (/** @type {number} */ instance) =>
    make('th', { scope: 'colgroup', colspan: VERTICES.length }, text('diagram.instanceNumber', { instance }));
  const rows = inputs.map((input) => {
    const cells = INSTANCES.flatMap((instance) =>
      VERTICES.map((vertex) => {
        const element = isPerVertex(input) ? vertex : Math.floor(instance / (input.divisor || 1));
        return input.via === 'constant'
          ? make('td', {}, '·')
          : make('td', { class: element % 2 ? 'odd' : 'even' }, String(element));
      }),
    );
    const name = make('th', { scope: 'row' }, make('code', {}, input.name));
    return make('tr', { class: isPerVertex(input) ? 'per-vertex' : 'per-instance' }, name, ...cells);
  });
  return make(
    'table',
    {},
    make('caption', {}, text('diagram.reads')),
    make('thead', {}, make('tr', {}, make('td'), ...INSTANCES.map(heading))),
    make('tbody', {}, ...rows),
  );
}
