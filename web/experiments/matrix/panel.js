// The matrix as its four locations get it, and where in the buffer they read.
import { fill, make, prose, spanning, whenChanged } from '../../ui/dom.js';
import { formatValue } from '../../ui/format.js';

/** @import { Text } from '../../ui/text.js' */
/** @import { Column, Reading } from './go.js' */

const [FIRST_LOCATION, COLUMN_BYTES, MATRIX_BYTES] = [3, 16, 64];

const isWrong = (/** @type {Column} */ { start, meantStart, step }) => start !== meantStart || step > 0;

/** @type {import('../../ui/types.js').Factory} */
export function createMatrixPanel({ text }) {
  const element = make('div', { class: 'matrix' });
  let [order, rock] = ['', 1];
  const render = whenChanged((/** @type {Reading & { order: string, rock: number }} */ { rocks, order, rock }) => {
    element.classList.toggle('with-map', rocks.length > 1);
    if (rocks.length === 1) {
      fill(element, tableOf(text, rocks[0], orderOf(text, order)));
      return;
    }
    const shown = Math.min(rock, rocks.length - 1);
    const caption = text(rocks[shown].some(({ step }) => step) ? 'matrix.readsFirst' : 'matrix.reads', { rock: shown });
    fill(element, mapOf(text, rocks), tableOf(text, rocks[shown], caption));
  });
  return {
    element,
    onState({ values }) {
      order = String(values.order);
      // The first rock is often right by luck, since its bytes come first. Diagram starts there all the same.
      rock = Number(values.instance ?? (values.panel === 'diagram' ? 0 : 1));
    },
    onReport: ({ subject }) => render({ .../** @type {Reading} */ (subject.detail), order, rock }),
  };
}

/** @type {(text: Text, order: string) => string} */
function orderOf(text, order) {
  const [third, second, first] = [...order].map((step) => text(`matrix.step.${step}`));
  return text('matrix.order', { product: [...order.toUpperCase()].join(' * '), first, second, third });
}

/** @type {(text: Text, columns: Column[], caption: string) => HTMLElement} */
function tableOf(text, columns, caption) {
  const boxes = columns.map((column, index) => {
    const { start, step, values, meant } = column;
    const numbers = values.map((value, row) =>
      make(
        'data',
        { value, class: value !== meant[row] ? 'wrong' : Math.abs(value) < 0.005 && 'zero' },
        formatValue(value),
      ),
    );
    const location = FIRST_LOCATION + index;
    return make(
      'div',
      {
        class: `${step ? 'per-vertex' : 'per-instance'} ${isWrong(column) ? 'misread' : ''}`,
        'data-location': location,
      },
      make('b', {}, text('matrix.location', { location })),
      make('small', {}, text('matrix.bytes', { from: start, to: start + COLUMN_BYTES - 1 })),
      make('p', {}, ...numbers),
      make('small', { class: `matrix-meaning axis-${index}` }, text(`matrix.column.${index}`)),
    );
  });
  return make(
    'div',
    {},
    make('div', { class: 'matrix-columns' }, ...boxes),
    make('p', { class: 'matrix-caption' }, ...prose(caption)),
  );
}

/** @type {(text: Text, rocks: Column[][]) => HTMLElement} */
function mapOf(text, rocks) {
  const end = Math.max(...rocks.flat().map(({ start }) => start + COLUMN_BYTES), MATRIX_BYTES * rocks.length);
  const matrices = Math.ceil(end / MATRIX_BYTES);
  const width = matrices * MATRIX_BYTES;
  /** @type {(part: HTMLElement, start: number, bytes: number) => HTMLElement} */
  const over = (part, start, bytes) => spanning(part, start / width, Math.min((start + bytes) / width, 1));
  const stored = Array.from({ length: matrices }, (_, rock) =>
    over(
      make('span', {}, matrices > rocks.length ? String(MATRIX_BYTES * rock) : text('matrix.stored', { rock })),
      MATRIX_BYTES * rock,
      MATRIX_BYTES,
    ),
  );
  const rows = rocks.flatMap((columns, rock) => {
    const pieces = columns.flatMap((column, index) => {
      const { start, step } = column;
      const starts = step
        ? Array.from({ length: Math.ceil((width - start) / step) }, (_, vertex) => start + vertex * step)
        : [start];
      const style = step ? 'per-vertex' : isWrong(column) ? 'misread' : 'per-instance';
      return starts.map((each) =>
        over(make('b', { class: style, 'data-start': each }, String(FIRST_LOCATION + index)), each, COLUMN_BYTES),
      );
    });
    const own = over(make('i'), MATRIX_BYTES * rock, MATRIX_BYTES);
    return [make('span', {}, text('matrix.rock', { rock })), make('div', { 'data-rock': rock }, own, ...pieces)];
  });
  const head = [make('code', {}, 'instanceVBO'), make('div', { class: 'matrix-stored' }, ...stored)];
  return make('div', { class: 'matrix-map', role: 'img', 'aria-label': text('matrix.map') }, ...head, ...rows);
}
