// One run's result: the verdict, its figures and the downloads.

import { copyButton, fill, make, setText } from '../../ui/dom.js';
import { download, FORMATS } from './export.js';
import { createFigures } from './figures.js';
import { paragraphOf } from './notes.js';

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./measurement.js').Finished} finished
 * @param {AbortSignal} signal
 * @returns {{ element: HTMLElement, showCount: (count: number) => void }}
 */
export function createResults(text, { result, verdict }, signal) {
  let mesh = 0;
  let count = 0;
  const fit = make('p', { class: 'measure-fit' });
  const findings = make('div', { class: 'measure-verdict' });

  /** @param {number} wanted */
  function showCount(wanted) {
    count = wanted;
    const answer = verdict.fits[mesh].findLast(({ from }) => from <= count);
    setText(fit, paragraphOf(text, answer?.sentences ?? [], { count }));
  }
  const figures = createFigures(text, result, 'measure.shape.model', signal, (index) => {
    mesh = index;
    showCount(count);
    fill(findings, ...verdict.meshes[mesh].map((sentences) => make('p', {}, paragraphOf(text, sentences))));
  });
  const save = (/** @type {'json' | 'csv'} */ kind) =>
    make('button', { type: 'button', class: 'button', onclick: () => download(result, kind) }, text(`measure.${kind}`));
  // An app's built-in browser may ignore a download.
  const copy = (/** @type {'json' | 'csv'} */ kind) =>
    copyButton(text, text(`measure.copy.${kind}`), () => FORMATS[kind].write(result).replace(/^\ufeff/, ''));

  const element = make(
    'div',
    { class: 'measure-results' },
    ...verdict.warnings.map((warning) => make('p', { class: 'measure-warning' }, paragraphOf(text, [warning]))),
    fit,
    findings,
    figures.choices,
    figures.figure,
    make('p', { class: 'measure-bridge' }, paragraphOf(text, [verdict.bridge])),
    figures.table,
    figures.conditions,
    make('div', { class: 'measure-row' }, save('json'), save('csv'), copy('json'), copy('csv')),
  );
  return { element, showCount };
}
