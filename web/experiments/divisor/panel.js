// The divisor experiment's buffers, with the readers of each element beneath it.
import { fill, make, whenChanged } from '../../ui/dom.js';

/** @import { Strip } from './go.js' */

/** @type {import('../../ui/types.js').Reader} */
export function readDivisors({ subject }) {
  return [/** @type {Strip} */ (subject.detail).lanes.map(({ divisor }) => divisor).join(' · ')];
}

/** @type {import('../../ui/types.js').Factory} */
export function createStrip({ text }) {
  const element = make('div', { class: 'strip' });
  const render = whenChanged((/** @type {Strip} */ { colors, lanes }) => {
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
  return { element, onReport: (report) => render(/** @type {Strip} */ (report.subject.detail)) };
}
