// The divisor experiment's buffers, with the readers of each element beneath it.
import { fill, make, whenChanged } from '../../ui/dom.js';

/** @import { Strip } from './go.js' */

// The shader's input that each setting steps.
const INPUTS = { divisor: 'instanceColor', offsetdivisor: 'offset' };
const QUAD_VERTICES = 6;

/**
 * `reads` is the element that each instance reads, or at divisor 0 each vertex.
 * @param {import('../../bridge/go.js').Report} report
 */
function lanesOf({ inputs, copies }) {
  return Object.entries(INPUTS).map(([key, name]) => {
    const divisor = inputs.find((input) => input.name === name)?.divisor ?? 0;
    const length = divisor ? copies : QUAD_VERTICES;
    return { key, divisor, reads: Array.from({ length }, (_, reader) => Math.floor(reader / (divisor || 1))) };
  });
}

/** @type {import('../../ui/types.js').Reader} */
export function readDivisors(report) {
  const divisors = lanesOf(report).map(({ divisor }) => divisor);
  return [divisors.join(' · ')];
}

/** @type {import('../../ui/types.js').Factory} */
export function createStrip({ text }) {
  const element = make('div', { class: 'strip' });
  const render = whenChanged((/** @type {Strip & { lanes: ReturnType<typeof lanesOf> }} */ { colors, lanes }) => {
    const rows = lanes.map(({ key, divisor, reads }) => {
      const cells = colors.map((color, index) => {
        const readers = reads.flatMap((read, reader) => (read === index ? [reader] : []));
        const swatch = make('span', { class: 'swatch' }, String(index));
        if (key === 'divisor' && readers.length > 0) {
          swatch.style.background = `rgb(${color.map((channel) => Math.round(255 * channel)).join(' ')})`;
        }
        const span = readers.length > 1 ? `${readers[0]}–${readers.at(-1)}` : readers.join();
        const cell = make('li', { class: readers.length ? 'read' : 'unread' }, swatch, make('span', {}, span));
        cell.style.flexGrow = String(readers.length || 1);
        return cell;
      });
      const title = text(`strip.${key}`);
      return make(
        'div',
        { class: divisor ? 'per-instance' : 'per-vertex' },
        make('p', {}, make('strong', {}, title), text(divisor ? 'strip.instances' : 'strip.vertices', { divisor })),
        make('ol', { tabindex: 0, 'aria-label': title }, ...cells),
      );
    });
    fill(element, ...rows);
  });
  return {
    element,
    onReport: (report) => render({ .../** @type {Strip} */ (report.subject.detail), lanes: lanesOf(report) }),
  };
}
