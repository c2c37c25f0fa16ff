// The counted and timed figures under the picture.
import { fill, make, prose, setText, whenChanged } from './dom.js';
import { formatBytes, formatClocked, formatDuration, formatNumber } from './format.js';

/** @typedef {import('../types.js').Report} Report */
/** @typedef {import('../text/index.js').Text} Text */
/** @typedef {[value: string, remark?: string]} Reading */

/**
 * Draw calls are the frame's total. Instances and triangles are the subject's,
 * so that they match the slider; the backdrop's share stands beneath.
 * @type {Record<string, (report: Report, text: Text) => Reading>}
 */
const FIGURES = {
  drawCalls: ({ stats }, text) => [
    formatNumber(stats.drawCalls),
    stats.backdrop.drawCalls
      ? text('drawSplit', { subject: stats.drawCalls - stats.backdrop.drawCalls, backdrop: stats.backdrop.drawCalls })
      : '',
  ],
  instances: ({ stats, scene }, text) => {
    const instances = stats.instances - stats.backdrop.instances - scene.pointDraws;
    const points = stats.points - stats.backdrop.points;
    return [formatNumber(instances), points ? text('plusPoints', { points }) : ''];
  },
  triangles: ({ stats }) => [formatNumber(stats.triangles - stats.backdrop.triangles)],
  divisor: ({ scene }) => {
    const stepped = scene.inputs.filter((input) => input.via === 'attribute' && input.divisor > 0);
    const divisors = scene.detail?.lanes ?? stepped.slice(0, 1);
    return [divisors.map((/** @type {{ divisor: number }} */ each) => each.divisor).join(' · ') || '—'];
  },
  uploaded: ({ stats }) => [formatBytes(stats.uploadedBytes)],
  submit: ({ stats }) => [stats.submitMs === null ? '—' : formatClocked(stats.submitMs)],
  frame: ({ stats }) => [stats.frameMs === null ? '—' : formatClocked(stats.frameMs)],
  gpu: ({ stats }, text) => (stats.gpuMs === null ? ['—', text('unavailable')] : [formatDuration(stats.gpuMs)]),
};

/** @type {import('./layout.js').Factory} */
export function createFigures({ text }) {
  const tiles = Object.entries(FIGURES).map(([key, read]) => {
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
 * @type {import('./layout.js').Factory}
 */
export function createFacts({ text }) {
  const list = make('dl');
  const sentences = make('div');
  const element = make('div', { class: 'facts', hidden: true }, list, sentences);
  const renderFigures = whenChanged((/** @type {Report['scene']['figures']} */ figures) => {
    const rows = figures.map(({ key, value, unit }) => {
      const reading = unit === 'bytes' ? formatBytes(value) : formatNumber(value);
      return make('div', {}, make('dt', {}, text(`figure.${key}`)), make('dd', { 'data-figure': key }, reading));
    });
    fill(list, ...rows);
  });
  const renderNotes = whenChanged((/** @type {Report['scene']['notes']} */ notes) => {
    fill(sentences, ...notes.map((note) => make('p', {}, ...prose(text(`note.${note.code}`, note.args)))));
  });
  return {
    element,
    onReport({ scene }) {
      element.hidden = scene.figures.length + scene.notes.length === 0;
      renderFigures(scene.figures);
      renderNotes(scene.notes);
    },
  };
}
