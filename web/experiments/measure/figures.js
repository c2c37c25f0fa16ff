// A result's figures, one mesh at a time: the chart, the tables and the conditions of the run.

import { labelledChips } from '../../ui/chips.js';
import { fill, make } from '../../ui/dom.js';
import { drawChart } from './chart.js';
import { holdsTable, pointsTable } from './tables.js';

/** @type {import('./chart.js').Metric[]} */
const METRICS = ['frameMs', 'submitMs', 'gpuMs'];

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./read.js').Saved} result
 * @param {string} modelLabel the key of the label for a mesh that is a model
 * @param {AbortSignal} signal
 * @param {(index: number) => void} [onMesh] hears which of the result's meshes is shown, at first too
 */
export function createFigures(text, result, modelLabel, signal, onMesh) {
  const meshes = result.meshes.toSorted((a, b) => a.triangles - b.triangles);
  // The last mesh measured is the reader's own, or the Lab's usual rock.
  let mesh = result.meshes[result.meshes.length - 1];
  let metric = METRICS[0];
  const chart = make('div', { class: 'measure-chart' });
  const holds = make('div');
  // It scrolls sideways on a phone, so the keyboard has to reach it.
  const points = make('div', { class: 'measure-scroll', tabindex: 0 });

  function showChart() {
    const drawn = drawChart(text, mesh.series, metric, Math.max(chart.clientWidth, 260));
    const missing = mesh.series.some((series) => series.points.length > 0) ? metric : 'frameMs';
    fill(chart, drawn ?? make('p', {}, text(`measure.empty.${missing}`)));
  }
  /** @param {string | undefined} method */
  function highlight(method) {
    for (const line of chart.querySelectorAll('.series')) {
      line.classList.toggle('faint', Boolean(method) && line.getAttribute('data-method') !== method);
    }
  }
  function showMesh() {
    onMesh?.(result.meshes.indexOf(mesh));
    fill(holds, holdsTable(text, mesh.series, highlight));
    fill(points, pointsTable(text, mesh));
    showChart();
  }
  showMesh();

  // Redrawing changes the chart's height, which an observer may not do itself.
  const observer = new ResizeObserver(() => requestAnimationFrame(showChart));
  observer.observe(chart);
  signal.addEventListener('abort', () => observer.disconnect());

  const meshChips = labelledChips({
    name: 'measure-mesh',
    label: text('setting.detail'),
    choices: meshes.map(({ shape, model, triangles }, index) => [
      String(index),
      text(shape === 'model' ? modelLabel : `measure.shape.${shape}`, { triangles, model }),
    ]),
    current: String(meshes.indexOf(mesh)),
    onChoose(index) {
      mesh = meshes[Number(index)];
      showMesh();
    },
  });
  const metricChips = labelledChips({
    name: 'measure-metric',
    label: text('measure.metric'),
    choices: METRICS.map((each) => [each, text(`measure.metric.${each}`)]),
    current: metric,
    onChoose(chosen) {
      metric = /** @type {typeof metric} */ (chosen);
      showChart();
    },
  });
  const conditions = conditionsOf(text, result).map((line) => make('p', {}, line));
  return {
    choices: make('div', { class: 'measure-row' }, meshChips, metricChips),
    figure: make('div', { class: 'measure-figure' }, chart, holds),
    table: make('details', {}, make('summary', {}, text('measure.table')), points),
    conditions: make('div', { class: 'measure-conditions' }, ...conditions),
  };
}

/**
 * The device and the conditions of the run.
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./read.js').Saved} result
 * @returns {string[]}
 */
function conditionsOf(text, { device, settings, meshes, voided, elapsedMs }) {
  const { width, height, size } = settings;
  const view = text(`choice.view.${settings.view}`);
  const seconds = Math.round(elapsedMs / 1000);
  const causes = Object.entries(voided)
    .filter(([, count]) => count > 0)
    .map(([cause, count]) => text(`measure.voided.${cause}`, { count }))
    .join(text.lang === 'zh' ? '，' : ', ');
  return [
    ...meshes.map(({ model }) => (model ? text('measure.model', { model }) : '')),
    device.renderer,
    text('measure.conditions', { width, height, size, view, seconds, step: device.clockStepMs }),
    device.gpuTimer === 'working' ? '' : text(`measure.timer.${device.gpuTimer ?? 'untried'}`),
    causes && text('measure.voided', { causes }),
  ].filter(Boolean);
}
