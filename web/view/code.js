// The key Go and GLSL, cut by Go from the files that run.
import { fill, make, whenChanged } from './dom.js';

const TOKENS = new RegExp(
  [
    '(?<comment>//.*)',
    '(?<instancing>\\b(?:\\w+Instanced|\\w*ertexAttribDivisor|gl_InstanceID)\\b)',
    '(?<keyword>#\\w+|\\b(?:for|range|if|else|func|return|var|const|in|out|flat|uniform|layout|void)\\b)',
    '(?<number>\\b\\d+(?:\\.\\d+)?\\b)',
  ].join('|'),
  'g',
);

/**
 * @param {string} source Go or GLSL
 * @returns {(Node | string)[]}
 */
export function highlight(source) {
  /** @type {(Node | string)[]} */
  const pieces = [];
  let end = 0;
  for (const match of source.matchAll(TOKENS)) {
    const kind = Object.keys(match.groups ?? {}).find((name) => match.groups?.[name]);
    pieces.push(source.slice(end, match.index), make('span', { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  return [...pieces, source.slice(end)];
}

/** @type {import('./layout.js').Factory} */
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
