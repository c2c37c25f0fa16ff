// The table of a vertex array's locations, with an arrow from each to the buffer that it reads.
import { fill, make, makeSVG, whenResized } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';
import { cell, locationTable, tableBox } from './table.js';

/** @import { Location, Step } from '../bridge/go.js' */

const FIELDS = ['divisor', 'buffer', 'size', 'stride', 'offset'];

/**
 * @param {import('../ui/text.js').Text} text
 * @param {AbortSignal} signal
 */
export function createWiring(text, signal) {
  const box = tableBox(text('panel.array'));
  const arrows = makeSVG('svg', { class: 'arrows', 'aria-hidden': 'true' });
  const buffers = make('ul', { class: 'buffers', 'aria-hidden': 'true' });
  const element = make('div', { class: 'wiring' }, box, arrows, buffers);
  /** @type {{ from: Element | null, buffer: string, style: string }[]} */
  let links = [];

  function drawArrows() {
    const frame = arrows.getBoundingClientRect();
    const middleOf = (/** @type {Element} */ part) => {
      const { top, height } = part.getBoundingClientRect();
      return top + height / 2 - frame.top;
    };
    const paths = links.flatMap(({ from, buffer, style }) => {
      const to = [...buffers.children].find((each) => each.getAttribute('data-buffer') === buffer);
      if (!from || !to) {
        return [];
      }
      const [start, end, width] = [middleOf(from), middleOf(to), frame.width];
      const d = `M0 ${start}C${width / 2} ${start} ${width / 3} ${end} ${width - 1} ${end}m-5 -3.5l5 3.5l-5 3.5`;
      return [
        makeSVG('path', {
          d,
          class: style,
          'data-buffer': buffer,
          'data-from': from.getAttribute('data-location') ?? '',
        }),
      ];
    });
    fill(arrows, ...paths);
  }
  whenResized(element, signal, drawArrows);

  /** @type {(target: string, name: string) => HTMLElement} */
  const bindingRow = (target, name) =>
    make(
      'tr',
      { class: 'binding', 'data-location': target },
      make('td', { colspan: FIELDS.length + 2 }, make('code', {}, target), ' ', name),
    );

  return {
    element,
    /** @type {(steps: Step[], current: Step) => void} */
    show(steps, current) {
      const { kind, bound, indices, locations } = current;
      const isDraw = kind === 'draw';
      const table = locationTable(text, locations, FIELDS, cellsOf, !isDraw);
      // A draw does not look at ARRAY_BUFFER.
      const boundRow = bindingRow('ARRAY_BUFFER', text(isDraw ? 'wiring.notRead' : 'wiring.boundNow'));
      const indexRow = steps.some((step) => step.indices) && bindingRow('ELEMENT_ARRAY_BUFFER', '');
      table.append(make('tfoot', {}, indexRow, boundRow));
      fill(box, table);

      const rowOf = (/** @type {number} */ location) => table.querySelector(`tbody [data-location="${location}"]`);
      const marked = { buffer: boundRow, indices: indexRow }[String(kind)] || rowOf(current.location);
      marked?.classList.add('marked');
      links = locations.map(({ location, buffer, divisor }) => ({
        from: rowOf(location),
        buffer,
        style: `${divisor > 0 ? 'per-instance' : 'per-vertex'} ${kind === 'pointer' && location === current.location ? 'marked' : ''}`,
      }));
      links.push(
        { from: indexRow || null, buffer: indices, style: kind === 'indices' ? 'marked' : '' },
        {
          from: boundRow,
          buffer: isDraw ? '' : bound,
          style: `bound ${kind === 'buffer' || kind === 'pointer' ? 'marked' : ''}`,
        },
      );

      // In the order of the rows that end up reading them, so that few arrows cross.
      const named = [...steps]
        .reverse()
        .flatMap((step) => [...step.locations.map(({ buffer }) => buffer), step.indices, step.bound]);
      const boxes = [...new Set(named)]
        .filter(Boolean)
        .map((name) =>
          make(
            'li',
            { 'data-buffer': name, class: !isDraw && name === bound && 'bound' },
            make('code', {}, ...breakable(name)),
          ),
        );
      fill(buffers, ...boxes);
      drawArrows();
    },
  };
}

/** @param {Location} location */
function cellsOf({ divisor, buffer, size, kind, normalized, stride, offset }) {
  const type = make('span', {}, ...breakable(` × ${kind}${normalized ? ', normalized' : ''}`));
  const format = [
    ['size', String(size), type],
    ['stride', String(stride)],
    ['offset', formatNumber(offset)],
  ];
  return [
    cell('divisor', String(divisor)),
    cell('buffer', make('code', {}, buffer)),
    // Until a pointer call, a location has no format to speak of.
    ...format.map(([field, ...content]) => cell(String(field), ...(buffer ? content : []))),
  ];
}

/**
 * Lets a long name wrap after its dots and underscores.
 * @param {string} name
 */
function breakable(name) {
  return (name.match(/[^._]*[._]?/g) ?? []).flatMap((piece) => [piece, make('wbr')]);
}
