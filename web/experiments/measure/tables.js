// The largest counts at 60 fps, which double as the legend, and every figure.
import { make } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { swatchOf } from './chart.js';

/** @typedef {import('../../ui/text.js').Text} Text */
/** @typedef {import('./go.js').Series} Series */

export const formatTime = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;

/**
 * @param {Text} text
 * @param {Series[]} series
 * @param {(method: string | undefined) => void} onPoint the reader points at a method, or at none
 */
export function holdsTable(text, series, onPoint) {
  const rows = series.map((each) =>
    make(
      'tr',
      { onpointerenter: () => onPoint(each.method), onpointerleave: () => onPoint(undefined) },
      make('th', { scope: 'row' }, swatchOf(each.method), text(`measure.method.${each.method}`)),
      holdsCell(text, each),
    ),
  );
  const caption = make('caption', {}, text('measure.holds'));
  return make('table', { class: 'measure-holds' }, caption, make('tbody', {}, ...rows));
}

/**
 * @param {Text} text
 * @param {Series} series
 */
export function holdsCell(text, { holds, points }) {
  const basis = text(`measure.holds.${points.length ? holds.basis : 'unavailable'}`, { count: points[0]?.count });
  if (holds.count === null) {
    return make('td', {}, basis);
  }
  const remark = holds.basis !== 'interpolated' && text(`measure.holds.${holds.basis}`);
  return make('td', {}, remark && make('small', {}, remark, ' '), formatNumber(holds.count));
}

/**
 * @param {Text} text
 * @param {import('./go.js').MeshResult} mesh
 */
export function pointsTable(text, { series, shrunk }) {
  const metrics = ['frameMs', 'submitMs', 'gpuMs'].map((metric) => `${text(`measure.metric.${metric}`)} (ms)`);
  const headings = [
    text('setting.method'),
    text('setting.count'),
    text('figure.drawCalls'),
    ...metrics,
    text('measure.samples'),
  ];
  const groups = series.map(({ method, points }) => ({ label: text(`measure.method.${method}`), points }));
  if (shrunk) {
    groups.splice(1, 0, {
      label: text('measure.shrunk', { method: text('measure.method.attributes') }),
      points: [shrunk],
    });
  }
  const bodies = groups.map(({ label, points }) => {
    const name = make('th', { scope: 'rowgroup', rowspan: points.length }, label);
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
    return make('td', {}, below ? `< ${formatTime(below)}` : '—');
  }
  const range = make('small', {}, `${formatTime(spread.low)}–${formatTime(spread.high)}`);
  return make('td', {}, formatTime(spread.median), ' ', range);
}
