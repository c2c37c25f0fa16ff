// The divisor experiment's buffers, with the readers of each element beneath it.
import { fill, make, whenChanged, whenResized } from '../../ui/dom.js';

/** @import { Strip } from './go.js' */

// The shader's input that each setting steps.
const INPUTS = { divisor: 'aColor', offsetdivisor: 'aOffset' };
const QUAD_VERTICES = 6;
// The room that the legend takes, and a cell with one number or a range beneath it.
const [LEGEND_PIXELS, NUMBER_PIXELS, RANGE_PIXELS] = [56, 24, 39];

/** @typedef {ReturnType<typeof lanesOf>[number]} Lane */

/**
 * `reads` is the element that each instance reads, or at divisor 0 each vertex.
 * @param {import('../../bridge/go.js').Report} report
 */
function lanesOf({ first: { inputs, reads } }) {
  return Object.entries(INPUTS).map(([key, name]) => {
    const index = inputs.findIndex((input) => input.name === name);
    const divisor = inputs[index]?.divisor ?? 0;
    return { key, divisor, reads: divisor ? reads[index] : [...Array(QUAD_VERTICES).keys()] };
  });
}

/** @type {import('../../ui/types.js').Reader} */
export function readDivisors(report, text) {
  const [color, offset] = lanesOf(report).map(({ divisor }) => divisor);
  return [text('strip.figure.color', { color }), text('strip.figure.offset', { offset })];
}

/** @type {import('../../ui/types.js').Factory} */
export function createStrip({ text, signal, state }) {
  // A figure has one idea, so there the offsets are shown only with their control.
  const isShown = (/** @type {Lane} */ { key }) =>
    state.values.ui !== 'figure' || key === 'divisor' || String(state.values.controls).includes(key);
  const element = make('div', { class: 'strip' });
  /** @type {Strip & { lanes: Lane[], width: number }} */
  const shown = { colors: [], lanes: [], width: 0 };
  const render = whenChanged((/** @type {typeof shown} */ { colors, lanes, width }) => {
    const rows = lanes.filter(isShown).map((lane) => {
      const { key, divisor } = lane;
      const title = text(`strip.${key}`, { divisor });
      const readers = text(divisor ? 'strip.instance' : 'strip.vertex');
      const legend = make('p', { class: 'legend' }, make('span', {}, text('strip.element')), make('span', {}, readers));
      const room = Math.floor((width - LEGEND_PIXELS) / (divisor > 1 ? RANGE_PIXELS : NUMBER_PIXELS));
      return make(
        'div',
        { class: divisor ? 'per-instance' : 'per-vertex' },
        make('strong', {}, title),
        legend,
        make('ol', { 'aria-label': title }, ...cellsOf(lane, colors, room, text)),
      );
    });
    fill(element, ...rows);
  });
  whenResized(element, signal, () => render(Object.assign(shown, { width: element.clientWidth })));
  return {
    element,
    onReport(report) {
      render(Object.assign(shown, report.subject.detail, { lanes: lanesOf(report), width: element.clientWidth }));
    },
  };
}

/**
 * One row of as many cells as there is room for. The middle of a longer buffer is left out, and
 * the elements that nobody reads share a cell.
 * @param {Lane} lane
 * @param {Strip['colors']} colors one for each element
 * @param {number} room
 * @param {import('../../ui/text.js').Text} text
 */
function cellsOf({ key, divisor, reads }, colors, room, text) {
  const span = (/** @type {number} */ first, /** @type {number} */ last) =>
    first < last ? `${first}–${last}` : `${first}`;
  const cell = (/** @type {string} */ kind, /** @type {string} */ above, below = '') =>
    make('li', { class: kind }, make('span', { class: 'swatch' }, above), make('span', {}, below));
  const read = [...new Set(reads)].map((index) => {
    const made = cell('read', String(index), span(reads.indexOf(index), reads.lastIndexOf(index)));
    if (key === 'divisor' && colors[index]) {
      made.style.setProperty('--swatch', `rgb(${colors[index].map((channel) => Math.round(255 * channel)).join(' ')})`);
    }
    return made;
  });
  const unread =
    read.length < colors.length ? [cell('unread', span(read.length, colors.length - 1), text('strip.unread'))] : [];
  const places = Math.max(room - unread.length * (divisor > 1 ? 1 : 2), 3);
  if (read.length > places) {
    read.splice(places - 2, read.length - places + 1, cell('skipped', '…', '…'));
  }
  return [...read, ...unread];
}
