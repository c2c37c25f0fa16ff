// A few elements of one buffer, a cursor for each location that reads them, and what the shader gets.
import { fill, make, setText, spanning, whenChanged } from '../ui/dom.js';
import { formatNumber, formatValue } from '../ui/format.js';

/** @import { Location, Strip } from '../bridge/go.js' */

/**
 * It stays while the selection moves, so that its cursors can glide.
 * @param {import('../ui/text.js').Text} text
 * @param {Strip} shape
 * @param {Location[]} locations the strip's own
 */
export function createStrip(text, { buffer, divisor, step }, locations) {
  const rhythm = text(divisor === 0 ? 'diagram.perVertex' : divisor === 1 ? 'diagram.perInstance' : 'diagram.perFew', {
    step,
    divisor,
  });
  const [ruler, cells] = [make('div', { class: 'bytes-ruler' }), make('div', { class: 'bytes-cells' })];
  const readers = locations.map(({ location, input }) => {
    const name = input.columns > 1 ? `${input.name}[${input.column}]` : input.name;
    const [values, range] = [make('p', { class: 'values' }), make('small')];
    const heading = make(
      'p',
      {},
      make('b', { title: text('inspect.location') }, String(location)),
      make('code', {}, name),
      range,
    );
    return {
      cursor: make('div', { class: 'cursor', 'data-location': location }),
      funnel: make('div', { class: 'funnel' }),
      box: make('div', { class: 'input', 'data-location': location }, heading, values),
      values,
      range,
    };
  });
  const ofMatrix = locations.some(({ input }) => input.columns > 1);
  const element = make(
    'div',
    { class: `bytes ${divisor > 0 ? 'per-instance' : 'per-vertex'}` },
    make('p', { class: 'bytes-name' }, make('code', {}, buffer), ' ', rhythm),
    make(
      'div',
      { 'aria-hidden': 'true' },
      ruler,
      make('div', { class: 'bytes-row' }, cells, ...readers.map(({ cursor }) => cursor)),
      make('div', { class: 'funnels' }, ...readers.map(({ funnel }) => funnel)),
    ),
    make(
      'div',
      { class: `inputs ${ofMatrix && locations.length > 2 ? 'columns' : ''}` },
      ...readers.map(({ box }) => box),
    ),
  );

  /** @type {(strip: Strip, byte: number) => number} */
  const shareOf = ({ from, to }, byte) => (byte - from) / (to - from);
  const showBytes = whenChanged((/** @type {Strip} */ strip) => {
    /** @type {(part: HTMLElement, start: number, end: number) => HTMLElement} */
    const over = (part, start, end) => spanning(part, shareOf(strip, start), shareOf(strip, end));
    const marks = Array.from({ length: strip.elements }, (_, index) => strip.from + index * strip.step);
    fill(ruler, ...marks.map((start) => over(make('span', {}, formatNumber(start)), start, start + strip.step)));
    const numbers = strip.cells.map(({ start, bytes, value }) =>
      over(make('data', { value, 'data-start': start }, make('span', {}, formatValue(value))), start, start + bytes),
    );
    const end = Math.max(strip.bufferBytes, strip.from);
    const beyond = end < strip.to && over(make('div', { class: 'beyond' }, text('diagram.end')), end, strip.to);
    fill(cells, ...numbers, beyond);
  });

  return {
    element,
    /** @type {(strip: Strip, read: Location[]) => void} */
    show(strip, read) {
      showBytes(strip);
      for (const [index, { element, start, end, values, bufferBytes }] of read.entries()) {
        const reader = readers[index];
        const [from, to] = [shareOf(strip, start), shareOf(strip, end)];
        spanning(reader.cursor, from, to);
        const corners = [`${100 * from}% 0`, `${100 * to}% 0`];
        corners.push(
          ...[index + 1, index].map((edge) => `calc(${(100 * edge) / read.length}% + ${edge > index ? -6 : 6}px) 100%`),
        );
        reader.funnel.style.clipPath = `polygon(${corners.join()})`;
        setText(reader.range, text('diagram.bytes', { element, from: start, to: end - 1 }));
        const numbers = values.map((value) => make('data', { value, title: value }, formatValue(value)));
        const none = make('span', { class: 'fault' }, text('diagram.beyond', { bufferBytes }));
        fill(reader.values, ...(numbers.length > 0 ? numbers : [none]));
      }
    },
  };
}
