// The largest counts at 60 fps, which double as the legend, and every figure.
import { make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { swatchOf } from './chart.js';

/** @typedef {import('../../ui/text.js').Text} Text */
/** @typedef {import('./go.js').Series} Series */

const precise = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/**
 * @param {Text} text
 * @param {Series[]} series
 * @param {(method: string | undefined) => void} onPoint the reader points at a method, or at none
 */
export function holdsTable(text, series, onPoint) {
  const rows = series.map(({ method, holds, points }) => {
    const reading =
      holds.count === null
        ? text(`measure.holds.${holds.basis}`, { count: points[0]?.count })
        : formatNumber(holds.count);
    const remark = ['extrapolated', 'capped'].includes(holds.basis) && text(`measure.holds.${holds.basis}`);
    return make(
      'tr',
      { onpointerenter: () => onPoint(method), onpointerleave: () => onPoint(undefined) },
      make('th', { scope: 'row' }, swatchOf(method), text(`measure.method.${method}`)),
      make('td', {}, remark && make('small', {}, remark, ' '), reading),
    );
  });
  const caption = make('caption', {}, text('measure.holds'));
  return make('table', { class: 'measure-holds' }, caption, make('tbody', {}, ...rows));
}

/**
 * @param {Text} text
 * @param {Series[]} series
 */
export function pointsTable(text, series) {
  const metrics = ['frameMs', 'submitMs', 'gpuMs'].map((metric) => `${text(`measure.metric.${metric}`)} (ms)`);
  const headings = [
    text('setting.method'),
    text('setting.count'),
    text('figure.drawCalls'),
    ...metrics,
    text('measure.samples'),
  ];
  const bodies = series.map(({ method, points }) => {
    const name = make('th', { scope: 'rowgroup', rowspan: points.length }, text(`measure.method.${method}`));
    const rows = points.map((point, index) =>
      make(
        'tr',
        {},
        index === 0 && name,
        make('td', {}, formatNumber(point.count)),
        make('td', {}, formatNumber(point.drawCalls)),
        timeCell(point.frameMs),
        timeCell(point.submitMs, point.submitBelowMs),
        timeCell(point.gpuMs),
        make('td', {}, `${point.samples} × ${point.framesPerSample}`),
      ),
    );
    return make('tbody', {}, ...rows);
  });
  return make(
    'table',
    { class: 'measure-points' },
    make('caption', {}, text('measure.table.caption')),
    make('thead', {}, make('tr', {}, ...headings.map((heading) => make('th', { scope: 'col' }, heading)))),
    ...bodies,
  );
}

/**
 * @param {import('./go.js').Spread | null} spread
 * @param {number | null} [below] a bound, where there is no figure
 */
function timeCell(spread, below) {
  if (!spread) {
    return make('td', {}, below ? `< ${precise.format(below)}` : '—');
  }
  const range = make('small', {}, `${precise.format(spread.low)}–${precise.format(spread.high)}`);
  return make('td', {}, precise.format(spread.median), ' ', range);
}
