// The counted and timed figures under the picture.
import { fill, make, prose, setText, whenChanged } from '../ui/dom.js';
import { formatBytes, formatClocked, formatDuration, formatFrame, formatNumber } from '../ui/format.js';

/** @typedef {import('../bridge/go.js').Report} Report */

/** @param {Report['stats']} stats */
export const verticesIn = ({ triangles, points, backdrop }) =>
  3 * (triangles - backdrop.triangles) + points - backdrop.points;

/**
 * They are the subject's, so that they match the slider.
 * @type {Record<string, import('../ui/types.js').Reader>}
 */
const FIGURES = {
  drawCalls: ({ stats: { drawCalls, backdrop } }, text) => [
    formatNumber(drawCalls - backdrop.drawCalls),
    backdrop.drawCalls ? text('plusBackdrop', { draws: backdrop.drawCalls }) : '',
  ],
  instances: ({ copies }) => [formatNumber(copies)],
  triangles: ({ stats }) => [formatNumber(stats.triangles - stats.backdrop.triangles)],
  vertices: ({ stats }) => [formatNumber(verticesIn(stats))],
  divisor: readDivisor,
  uploaded: ({ stats }) => [formatBytes(stats.uploadedBytes)],
  submit: ({ stats }) => [stats.submitMs === null ? '—' : formatClocked(stats.submitMs)],
  frame: ({ stats, roughFrame }) => [formatFrame(stats.frameMs, roughFrame)],
  gpu: ({ stats }, text) => (stats.gpuMs === null ? ['—', text('unavailable')] : [formatDuration(stats.gpuMs)]),
};

/**
 * That of the last attribute that is meant to be per instance, for each of its columns if they differ.
 * @type {import('../ui/types.js').Reader}
 */
function readDivisor({ first: { inputs } }) {
  const variableOf = (/** @type {{ name: string }} */ { name }) => name.split('[')[0];
  const last = inputs.findLast((input) => input.divisor > 0 || input.inMatrix);
  if (!last) {
    return ['—'];
  }
  const columns = inputs.filter((input) => variableOf(input) === variableOf(last));
  return [columns.map(({ via, divisor }) => (via === 'attribute' ? divisor : '—')).join('·'), variableOf(last)];
}

/** Those that stand under the picture, unless the experiment chooses. */
export const USUAL_FIGURES = Object.keys(FIGURES).filter((key) => key !== 'vertices');

/** @type {(context: import('../ui/types.js').Context, keys?: string[]) => import('../ui/types.js').Panel} */
export function createFigures({ text, experiment }, keys = USUAL_FIGURES) {
  const tiles = keys.map((key) => {
    const read = experiment.figures?.[key] ?? FIGURES[key];
    const value = make('dd', { 'data-figure': key }, '—');
    const remark = make('dd', { class: 'remark' });
    const name = make('dt', { title: text(`figure.${key}.help`) }, text(`figure.${key}`));
    const scope = experiment.figureScopes?.[key];
    return {
      read,
      scope: scope && text(scope),
      value,
      remark,
      element: make('div', { class: `figure ${key}` }, name, value, remark),
    };
  });
  return {
    element: make(
      'dl',
      { class: keys === USUAL_FIGURES ? 'figures' : 'figures few' },
      ...tiles.map((tile) => tile.element),
    ),
    onReport(report) {
      for (const tile of tiles) {
        const [value, remark = ''] = tile.read(report, text);
        setText(tile.value, value);
        setText(tile.remark, [remark, tile.scope].filter(Boolean).join(' · '));
      }
    },
  };
}

/**
 * The figures and sentences that only some experiments have.
 * @type {import('../ui/types.js').Factory}
 */
export function createFacts({ text }) {
  const list = make('dl');
  const sentences = make('div');
  const element = make('div', { class: 'facts', hidden: true }, list, sentences);
  const renderFigures = whenChanged((/** @type {Report['subject']['figures']} */ figures) => {
    const rows = figures.map(({ key, value, unit }) => {
      const reading = unit === 'bytes' ? formatBytes(value) : formatNumber(value);
      return make('div', {}, make('dt', {}, text(`figure.${key}`)), make('dd', { 'data-figure': key }, reading));
    });
    fill(list, ...rows);
  });
  const renderNotes = whenChanged((/** @type {Report['subject']['notes']} */ notes) => {
    fill(sentences, ...notes.map((note) => make('p', {}, ...prose(text(`note.${note.code}`, note.args)))));
  });
  return {
    element,
    onReport({ subject }) {
      element.hidden = subject.figures.length + subject.notes.length === 0;
      renderFigures(subject.figures);
      renderNotes(subject.notes);
    },
  };
}
