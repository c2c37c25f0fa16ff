// One quad stored in two ways, each under its half of the picture.
import { fill, make, makeSVG, whenChanged } from '../../ui/dom.js';
import { highlight } from '../../ui/highlight.js';

/** @import { Quad, TwoQuads } from './go.js' */

const [SIDE, MARGIN] = [56, 26];

/** @type {import('../../ui/types.js').Factory} */
export function createTwoQuads({ text }) {
  const element = make('div', { class: 'calls-quads', hidden: true });
  const render = whenChanged((/** @type {TwoQuads | null} */ both) => {
    element.hidden = !both;
    fill(element, ...(both ? [both.plain, both.indexed] : []).map((quad) => describe(text, quad)));
  });
  return { element, onReport: ({ subject }) => render(/** @type {TwoQuads | null} */ (subject.detail)) };
}

/** @type {(text: import('../../ui/text.js').Text, quad: Quad) => HTMLElement} */
function describe(text, quad) {
  const { corners, indices, call } = quad;
  const opening = call.indexOf('(') + 1;
  const isIndexed = indices.length > 0;
  /** @type {(key: string, style: string, numbers: number[]) => HTMLElement} */
  const row = (key, style, numbers) =>
    make(
      'p',
      { class: `calls-row ${style}` },
      make('span', {}, text(key)),
      ...numbers.map((number) => make('b', {}, String(number))),
    );
  return make(
    'div',
    {},
    make(
      'strong',
      {},
      text(isIndexed ? 'calls.indexed' : 'calls.plain', { vertices: corners.length, indices: indices.length }),
    ),
    sketchOf(quad),
    row('calls.vertexRow', 'per-vertex', [...corners.keys()]),
    isIndexed ? row('calls.indexRow', '', indices) : make('p', { class: 'calls-row' }, '\u00a0'),
    make('p', {}, text(isIndexed ? 'calls.once' : 'calls.twice')),
    make(
      'code',
      { class: 'draw-call' },
      ...highlight(call.slice(0, opening)),
      make('wbr'),
      ...highlight(call.slice(opening)),
    ),
  );
}

/**
 * Its triangles, with the numbers of the vertices that each corner has.
 * @param {Quad} quad
 */
function sketchOf({ corners, indices }) {
  const places = corners.map(([x, y]) => [MARGIN + SIDE * (0.5 + x), 8 + SIDE * (0.5 - y)]);
  const order = indices.length > 0 ? indices : [...corners.keys()];
  const d = order.map((vertex, nth) => `${nth % 3 ? 'L' : 'M'}${places[vertex]}${nth % 3 === 2 ? 'z' : ''}`).join('');
  const labels = [...new Set(places.map(String))].map((place) => {
    const numbers = [...places.keys()].filter((vertex) => String(places[vertex]) === place);
    const [x, y] = places[numbers[0]];
    const isLeft = x === MARGIN;
    return makeSVG(
      'text',
      { x: x + (isLeft ? -4 : 4), y: y + 4, 'text-anchor': isLeft ? 'end' : 'start' },
      numbers.join(','),
    );
  });
  const size = { width: SIDE + 2 * MARGIN, height: SIDE + 16 };
  return makeSVG('svg', { ...size, class: 'per-vertex', 'aria-hidden': 'true' }, makeSVG('path', { d }), ...labels);
}
