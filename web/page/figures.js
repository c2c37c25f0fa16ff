// The counted and timed figures under the picture.
import { fill, make, prose, setText, whenChanged } from '../ui/dom.js';
import { formatBytes, formatClocked, formatDuration, formatNumber } from '../ui/format.js';

/** @typedef {import('../bridge/go.js').Report} Report */

/**
 * Draw calls are the frame's total. Instances and triangles are the subject's,
 * so that they match the slider; the backdrop's share stands beneath.
 * @type {Record<string, import('../ui/types.js').Reader>}
 */
const FIGURES = {
  drawCalls: ({ stats }, text) => [
    formatNumber(stats.drawCalls),
    stats.backdrop.drawCalls
      ? text('drawSplit', { subject: stats.drawCalls - stats.backdrop.drawCalls, backdrop: stats.backdrop.drawCalls })
      : '',
  ],
  instances: ({ stats }, text) => {
    const instances = stats.instances - stats.backdrop.instances;
    const points = stats.points - stats.backdrop.points;
    return [formatNumber(instances), points ? text('plusPoints', { points }) : ''];
  },
  triangles: ({ stats }) => [formatNumber(stats.triangles - stats.backdrop.triangles)],
  divisor: ({ subject }) => {
    const stepped = subject.inputs.find((input) => input.via === 'attribute' && input.divisor > 0);
    return [String(stepped?.divisor ?? '—')];
  },
  uploaded: ({ stats }) => [formatBytes(stats.uploadedBytes)],
  submit: ({ stats }) => [stats.submitMs === null ? '—' : formatClocked(stats.submitMs)],
  frame: ({ stats }) => [stats.frameMs === null ? '—' : formatClocked(stats.frameMs)],
  gpu: ({ stats }, text) => (stats.gpuMs === null ? ['—', text('unavailable')] : [formatDuration(stats.gpuMs)]),
};

/** @type {import('../ui/types.js').Factory} */
export function createFigures({ text, experiment }) {
  const tiles = Object.entries({ ...FIGURES, ...experiment.figures }).map(([key, read]) => {
    const value = make('dd', { 'data-figure': key }, '—');
    const remark = make('dd', { class: 'remark' });
    const name = make('dt', { title: text(`figure.${key}.help`) }, text(`figure.${key}`));
    return { read, value, remark, element: make('div', { class: `figure ${key}` }, name, value, remark) };
  });
  return {
    element: make('dl', { class: 'figures' }, ...tiles.map((tile) => tile.element)),
    onReport(report) {
      for (const tile of tiles) {
        const [value, remark = ''] = tile.read(report, text);
        setText(tile.value, value);
        setText(tile.remark, remark);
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
