// Colours for code.
import { make } from './dom.js';

const TOKENS = new RegExp(
  [
    '(?<comment>(?<!:)//.*)',
    '(?<instancing>\\b(?:\\w+Instanced|\\w*ertexAttribDivisor|gl_InstanceID)\\b)',
    '(?<keyword>#\\w+|\\b(?:for|range|if|else|func|return|var|const|in|out|flat|uniform|layout|void|while|switch|case|continue|function|let|new|of|struct|sizeof|extern|buffer(?= \\w))\\b)',
    '(?<number>\\b\\d+(?:\\.\\d+f?)?\\b)',
  ].join('|'),
  'g',
);

/**
 * @param {string} source C++, JavaScript, Go or GLSL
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
