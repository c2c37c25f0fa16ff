// One run's result: the verdict, the chart, the tables and the downloads.

import { labelledChips } from '../../ui/chips.js';
import { copyButton, fill, make, setText } from '../../ui/dom.js';
import { drawChart } from './chart.js';
import { download, FORMATS } from './export.js';
import { fitSentences } from './fit.js';
import { holdsTable, pointsTable } from './tables.js';

/** @type {import('./chart.js').Metric[]} */
const METRICS = ['frameMs', 'submitMs', 'gpuMs'];

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./measurement.js').Finished} finished
 * @param {AbortSignal} signal
 * @returns {{ element: HTMLElement, showCount: (count: number) => void }}
 */
export function createResults(text, { result, verdict }, signal) {
  const meshes = result.meshes.toSorted((a, b) => a.triangles - b.triangles);
  // The last mesh measured is the reader's own, or the Lab's usual rock.
  let mesh = result.meshes[result.meshes.length - 1];
  let metric = METRICS[0];
  const say = (/** @type {import('./go.js').Note} */ { code, args }) => text(`measure.${code}`, args);
  let count = 0;
  const join = (/** @type {string[]} */ sentences) => sentences.filter(Boolean).join(text.lang === 'zh' ? '' : ' ');
  const fit = make('p', { class: 'measure-fit' });
  const findings = make('div', { class: 'measure-verdict' });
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
  /** @param {number} wanted */
  function showCount(wanted) {
    count = wanted;
    setText(fit, join(fitSentences(text, verdict.fits[result.meshes.indexOf(mesh)], count)));
  }
  function showMesh() {
    showCount(count);
    const said = verdict.meshes[result.meshes.indexOf(mesh)];
    fill(findings, ...paragraphs(said.map((sentences) => join(sentences.map(say)))));
    fill(holds, holdsTable(text, mesh.series, highlight));
    fill(points, pointsTable(text, mesh.series));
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
      text(`measure.shape.${shape}`, { triangles, model }),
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
  const save = (/** @type {'json' | 'csv'} */ kind) =>
    make('button', { type: 'button', class: 'button', onclick: () => download(result, kind) }, text(`measure.${kind}`));
  // An app's built-in browser may ignore a download.
  const copy = (/** @type {'json' | 'csv'} */ kind) =>
    copyButton(text, text(`measure.copy.${kind}`), () => FORMATS[kind].write(result).replace(/^\ufeff/, ''));

  const element = make(
    'div',
    { class: 'measure-results' },
    ...verdict.warnings.map((warning) => make('p', { class: 'measure-warning' }, say(warning))),
    fit,
    findings,
    make('div', { class: 'measure-row' }, meshChips, metricChips),
    make('div', { class: 'measure-figure' }, chart, holds),
    make('p', { class: 'measure-bridge' }, say(verdict.bridge)),
    make('details', {}, make('summary', {}, text('measure.table')), points),
    make('div', { class: 'measure-conditions' }, ...paragraphs(conditionsOf(text, result))),
    make('div', { class: 'measure-row' }, save('json'), save('csv'), copy('json'), copy('csv')),
  );
  return { element, showCount };
}

/**
 * The device and the conditions of the run.
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./export.js').Result} result
 * @returns {string[]}
 */
function conditionsOf(text, { device, settings, meshes, voided, elapsedMs }) {
  const { width, height, size } = settings;
  const view = text(`choice.view.${settings.view}`);
  const seconds = Math.round(elapsedMs / 1000);
  return [
    ...meshes.map(({ shape, model }) => (shape === 'model' ? text('measure.model', { model }) : '')),
    device.renderer,
    text('measure.conditions', { width, height, size, view, seconds, step: device.clockStepMs }),
    device.gpuTimer === 'working' ? '' : text(`measure.timer.${device.gpuTimer}`),
    voided.hidden + voided.lost + voided.disjoint > 0 ? text('measure.voided', { ...voided }) : '',
  ].filter(Boolean);
}
