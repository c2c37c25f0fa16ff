// The button, the progress of a run, its result, and one opened from another device.
import { fill, make, setText } from '../../ui/dom.js';
import { measurementOf } from './measurement.js';
import { createOpener } from './opener.js';
import { createResults } from './results.js';

/** @type {import('../../ui/types.js').Factory} */
export function createMeasurePanel(context) {
  const { text, lab, session, stage, signal } = context;
  let { state } = context;
  const measurement = measurementOf(lab, session);
  // One button starts and cancels, so the keyboard's focus stays where it is.
  const button = make('button', {
    type: 'button',
    class: 'button',
    'data-focus': 'measure',
    onclick: () => (measurement.progress ? measurement.cancel() : measurement.start(stage, state.values)),
  });
  const bar = make('progress', { 'aria-label': text('measure.progress') });
  const detail = make('p', {});
  // Screen readers hear of the start and the end, and not of every step between.
  const status = make('span', { class: 'measure-status', role: 'status' });
  const earlier = make('p', { class: 'measure-warning measure-earlier' }, text('measure.earlier.changed'));
  const unfinished = make('p', { class: 'measure-unfinished' }, text('measure.unfinished'));
  const results = make('div');
  const opener = createOpener(context);
  /** @type {((count: number) => void) | undefined} */
  let showCount;
  /** @type {typeof measurement.finished} */
  let shown;
  let resultsLife = new AbortController();
  signal.addEventListener('abort', () => resultsLife.abort());

  function render() {
    const { progress, finished: result } = measurement;
    const current = measurement.isCurrent(state.values);
    setText(button, text(progress ? 'measure.cancel' : result ? 'measure.again' : 'measure.start'));
    button.classList.toggle('primary', !progress && !current);
    bar.hidden = !progress;
    bar.value = progress?.share ?? 0;
    setText(status, progress ? text('measure.progress') : current ? text('measure.done') : '');
    if (progress?.triangles) {
      setText(
        detail,
        text(progress.warmingUp ? 'measure.ramping' : 'measure.timing', { triangles: progress.triangles }),
      );
    } else {
      setText(
        detail,
        progress ? text('measure.progress') : text('measure.takes', { seconds: Number(state.values.seconds) }),
      );
    }
    results.hidden = Boolean(progress) || !result;
    results.classList.toggle('outdated', !current);
    earlier.hidden = results.hidden || current;
    unfinished.hidden = results.hidden || !current || !measurement.unfinished;
    if (result && result !== shown) {
      shown = result;
      resultsLife.abort();
      resultsLife = new AbortController();
      const made = createResults(text, result, resultsLife.signal);
      showCount = made.showCount;
      fill(results, made.element);
    }
    opener.element.hidden = Boolean(progress);
    opener.showBeside(result?.result);
    showCount?.(Number(state.values.count));
  }
  measurement.addEventListener('change', render, { signal });

  const run = make('div', { class: 'measure-run' }, button, make('div', {}, detail, bar), status);
  return {
    element: make('div', { class: 'measure' }, run, opener.element, earlier, unfinished, results),
    onState(next) {
      state = next;
      render();
    },
  };
}
