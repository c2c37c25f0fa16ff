// An opened result beside this device's. It names no winner: the two runs differ in their
// browsers and in much else that a file does not record.
import { make } from '../../ui/dom.js';
import { swatchOf } from './chart.js';
import { createFigures } from './figures.js';
import { differencesOf, doubtsOf, pairsOf } from './pairs.js';
import { formatTime, holdsCell } from './tables.js';

/** @import { Text } from '../../ui/text.js' */
/** @import { Opened, Saved } from './read.js' */

/**
 * @param {Text} text
 * @param {{ own?: Saved, opened: Opened, file: { unfolded: boolean }, close: HTMLElement }} parts
 * @param {AbortSignal} signal
 */
export function createComparison(text, { own, opened, file, close }, signal) {
  const { result: other, unknownMethods } = opened;
  const differences = own ? differencesOf(text, own, other) : [];
  const notes = [
    !own && text('measure.compare.alone'),
    ...(own ? doubtsOf(own) : []).map((code) => text(`measure.doubt.own.${code}`)),
    ...doubtsOf(other).map((code) => text(`measure.doubt.other.${code}`)),
    unknownMethods.length > 0 && text('measure.compare.unknown', { methods: unknownMethods.slice(0, 8).join(', ') }),
  ].filter(Boolean);
  const unlike = make(
    'div',
    { class: 'measure-warning measure-unlike' },
    make('strong', {}, text('measure.differs')),
    make('ul', {}, ...differences.map((line) => make('li', {}, line))),
  );

  const figures = createFigures(text, other, 'measure.other.model', signal);
  const { bridge } = other;
  const costs = bridge && {
    count: bridge.count,
    triangles: bridge.triangles,
    go: formatTime(bridge.goUs),
    javascript: formatTime(bridge.javascriptUs),
  };
  figures.conditions.append(make('p', {}, other.device.userAgent));
  const details = make(
    'details',
    { class: 'measure-other', open: file.unfolded },
    make('summary', {}, text('measure.other.details')),
    make(
      'div',
      {},
      figures.choices,
      figures.figure,
      costs && make('p', {}, text('measure.other.bridge', costs)),
      figures.table,
      figures.conditions,
    ),
  );
  details.addEventListener('toggle', () => {
    file.unfolded = details.open;
  });

  return make(
    'section',
    { class: 'measure-comparison', 'aria-label': text('measure.compare.title') },
    make('div', { class: 'measure-heading' }, make('strong', {}, text('measure.holds')), close),
    differences.length > 0 && unlike,
    notes.length > 0 && make('div', { class: 'measure-warning' }, ...notes.map((note) => make('p', {}, note))),
    pairsTable(text, own, other),
    details,
  );
}

/**
 * @param {Text} text
 * @param {Saved | undefined} own
 * @param {Saved} other
 */
function pairsTable(text, own, other) {
  const dates = new Intl.DateTimeFormat(text.lang, { dateStyle: 'medium', timeStyle: 'short' });
  /** @type {(side: string, result: Saved | undefined) => HTMLElement} */
  const heading = (side, result) =>
    make(
      'th',
      { scope: 'col' },
      make('strong', {}, text(`measure.side.${side}`)),
      make('small', {}, result ? result.device.renderer : text('measure.side.unmeasured')),
      result && make('small', {}, dates.format(new Date(result.date))),
    );
  const bodies = pairsOf(own, other).map((pair) => {
    const meshes = pair.filter((mesh) => mesh !== undefined);
    const [{ shape, triangles, model }] = meshes;
    const remarks = [
      own && meshes.length === 1 && text(`measure.only.${pair[0] ? 'own' : 'other'}`),
      meshes.length === 2 && shape === 'model' && !pair[1]?.model && text('measure.only.unnamed'),
      meshes.every(({ series }) => series.length === 0) && text('measure.empty.frameMs'),
    ];
    const name = make(
      'th',
      { scope: 'rowgroup', colspan: 3 },
      make('strong', {}, text(`measure.mesh.${model ? 'named' : shape}`, { triangles, model })),
      ...remarks.map((remark) => remark && make('small', {}, remark)),
    );
    const methods = new Set(meshes.flatMap(({ series }) => series.map(({ method }) => method)));
    const rows = [...methods].map((method) =>
      make(
        'tr',
        {},
        make('th', { scope: 'row' }, swatchOf(method), text(`measure.method.${method}`)),
        ...pair.map((mesh) => {
          const series = mesh?.series.find((each) => each.method === method);
          return series ? holdsCell(text, series) : make('td', {}, '—');
        }),
      ),
    );
    return make('tbody', {}, make('tr', {}, name), ...rows);
  });
  return make(
    'table',
    { class: 'measure-pairs', 'aria-label': text('measure.holds') },
    make('thead', {}, make('tr', {}, make('td'), heading('own', own), heading('other', other))),
    ...bodies,
  );
}
