// One run's result: the verdict, the chart, the tables and the downloads.
import { fill, make } from '../view/dom.js';
import { drawChart } from './chart.js';
import { download } from './export.js';
import { bridgeIn, conditionsOf, findingsIn, warningsIn } from './sentences.js';
import { holdsTable, pointsTable } from './tables.js';

/** @type {import('./chart.js').Metric[]} */
const METRICS = ['frameMs', 'submitMs', 'gpuMs'];

/**
 * @param {import('../text/index.js').Text} text
 * @param {import('./export.js').Result} result
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function createResults(text, result, signal) {
  const meshes = result.meshes.toSorted((a, b) => a.triangles - b.triangles);
  // The last mesh measured is the reader's own, or the Lab's usual rock.
  let mesh = result.meshes[result.meshes.length - 1];
  let metric = METRICS[0];
  const verdict = make('div', { class: 'measure-verdict' });
  const chart = make('div', { class: 'measure-chart' });
  const holds = make('div');
  // It scrolls sideways on a phone, so the keyboard has to reach it.
  const points = make('div', { class: 'measure-scroll', tabindex: 0 });
  const paragraphs = (/** @type {string[]} */ sentences) => sentences.map((sentence) => make('p', {}, sentence));

  function showChart() {
    const drawn = drawChart(text, mesh.series, metric, Math.max(chart.clientWidth, 260));
    fill(chart, drawn ?? make('p', {}, text(`measure.empty.${metric}`)));
  }
  /** @param {string | undefined} method */
  function highlight(method) {
    for (const line of chart.querySelectorAll('.series')) {
      line.classList.toggle('faint', Boolean(method) && line.getAttribute('data-method') !== method);
    }
  }
  function showMesh() {
    fill(verdict, ...paragraphs(findingsIn(text, mesh, result)));
    fill(holds, holdsTable(text, mesh.series, highlight));
    fill(points, pointsTable(text, mesh.series));
    showChart();
  }
  showMesh();

  // Redrawing changes the chart's height, which an observer may not do itself.
  const observer = new ResizeObserver(() => requestAnimationFrame(showChart));
  observer.observe(chart);
  signal.addEventListener('abort', () => observer.disconnect());

  const meshName = (/** @type {typeof mesh} */ { shape, triangles }) => text(`measure.shape.${shape}`, { triangles });
  const meshChips = chips('measure-mesh', text('setting.detail'), meshes, mesh, meshName, (chosen) => {
    mesh = chosen;
    showMesh();
  });
  const metricName = (/** @type {string} */ each) => text(`measure.metric.${each}`);
  const metricChips = chips('measure-metric', text('measure.metric'), METRICS, metric, metricName, (chosen) => {
    metric = chosen;
    showChart();
  });
  const save = (/** @type {'json' | 'csv'} */ kind) =>
    make('button', { type: 'button', class: 'button', onclick: () => download(result, kind) }, text(`measure.${kind}`));

  return make(
    'div',
    { class: 'measure-results' },
    ...warningsIn(text, result).map((warning) => make('p', { class: 'measure-warning' }, warning)),
    verdict,
    make('div', { class: 'measure-row' }, meshChips, metricChips),
    make('div', { class: 'measure-figure' }, chart, holds),
    make('p', { class: 'measure-bridge' }, bridgeIn(text, result)),
    make('details', {}, make('summary', {}, text('measure.table')), points),
    make('div', { class: 'measure-conditions' }, ...paragraphs(conditionsOf(text, result))),
    make('div', { class: 'measure-row' }, save('json'), save('csv')),
  );
}

/**
 * @template T
 * @param {string} name
 * @param {string} label
 * @param {T[]} choices
 * @param {T} initial
 * @param {(choice: T) => string} nameOf
 * @param {(choice: T) => void} onChoose
 */
function chips(name, label, choices, initial, nameOf, onChoose) {
  const options = choices.map((choice) => {
    const input = make('input', { type: 'radio', name, checked: choice === initial, onchange: () => onChoose(choice) });
    return make('label', {}, input, make('span', {}, nameOf(choice)));
  });
  return make(
    'div',
    { class: 'control', role: 'radiogroup', 'aria-label': label },
    make('span', { class: 'name' }, label),
    make('div', { class: 'chips' }, ...options),
  );
}
