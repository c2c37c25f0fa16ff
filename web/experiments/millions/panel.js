// The optimised belt's rocks: how many there are, how many were submitted, and as what.
import { make, setText } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';

/** @import { Counts } from './go.js' */

/** @typedef {(detail: any) => Counts} Finder finds the counts in an experiment's detail */

/** @type {(find: Finder) => import('../../ui/types.js').Reader} */
export const instancesBy =
  (find) =>
  ({ copies, subject }, text) => {
    const { asPoints } = find(subject.detail);
    return [formatNumber(copies), asPoints ? text('asPoints', { points: asPoints }) : ''];
  };

const NAMES = ['mesh320', 'mesh80', 'mesh20', 'impostor', 'dust'];

/** @type {(context: import('../../ui/types.js').Context, find: Finder) => import('../../ui/types.js').Panel} */
export function createLevels({ text }, find) {
  const inBelt = make('strong', { 'data-figure': 'inBelt' }, '—');
  const submitted = make('strong', { 'data-figure': 'submitted' }, '—');
  const parts = NAMES.map((name) => {
    const [segment, dot, rocks] = [make('span'), make('i'), make('b')];
    return { name, segment, dot, rocks, item: make('li', { hidden: true }, dot, text(`level.${name}`), rocks) };
  });
  const element = make(
    'div',
    { class: 'levels' },
    make('p', {}, make('span', {}, text('inBelt'), inBelt), make('span', {}, text('submitted'), submitted)),
    make('div', { class: 'bar' }, ...parts.map((part) => part.segment)),
    make('ul', {}, ...parts.map((part) => part.item)),
  );
  return {
    element,
    onReport({ subject }) {
      const detail = find(subject.detail);
      setText(inBelt, formatNumber(detail.inBelt));
      setText(submitted, formatNumber(detail.submitted));
      for (const { name, segment, dot, rocks, item } of parts) {
        const level = detail.levels.find((each) => each.name === name);
        item.hidden = !level;
        segment.hidden = !level?.rocks;
        if (level) {
          const color = `rgb(${level.color.map((channel) => Math.round(215 * channel)).join(' ')})`;
          segment.style.background = color;
          dot.style.background = color;
          segment.style.width = `${(100 * level.rocks) / detail.inBelt}%`;
          setText(rocks, formatNumber(level.rocks));
        }
      }
    },
  };
}
