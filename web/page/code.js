// The key Go and GLSL, cut by Go from the files that run.

import { fill, make, whenChanged } from '../ui/dom.js';
import { highlight } from '../ui/highlight.js';

/** @type {import('../ui/types.js').Factory} */
export function createCode({ text, session }) {
  const body = make('div');
  const render = whenChanged((/** @type {{ file: string, code: string }[]} */ excerpts) => {
    const blocks = excerpts.flatMap(({ file, code }) => [
      make('p', { class: 'file' }, file),
      // It scrolls sideways, so the keyboard has to reach it.
      make('pre', { tabindex: 0 }, make('code', {}, ...highlight(code))),
    ]);
    fill(body, ...blocks);
  });
  // The camera's settings change at every step of a drag, and never the code.
  const refresh = whenChanged(() => render(session.ask('code') ?? []));
  return {
    element: make('div', { class: 'code card' }, make('h2', {}, text('code')), body),
    onState: ({ settings, values }) =>
      refresh(settings.filter(({ kind }) => kind === 'choice' || kind === 'switch').map(({ key }) => values[key])),
  };
}
