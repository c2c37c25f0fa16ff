// A verdict's notes, in words.

import { formatTime } from './tables.js';

/** @import { Note } from './go.js' */

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {Note[]} notes
 * @param {Note['args']} [more] what only the page knows
 * @returns {string} a paragraph
 */
export function paragraphOf(text, notes, more) {
  const chinese = text.lang === 'zh';
  const nameOf = (/** @type {string} */ method) => text(`measure.method.${method}`);
  const sentences = notes.map(({ code, args }) => {
    const names = String(args?.methods ?? '')
      .split(' ')
      .map(nameOf);
    const methods = chinese ? names.map((name) => `“${name}”`).join('、') : names.join(', ');
    // Times are rounded as the table rounds them.
    const times = Object.entries(args ?? {})
      .filter(([name]) => /^ms$|Ms$/.test(name))
      .map(([name, ms]) => [name, formatTime(Number(ms))]);
    return text(`measure.${code}`, { ...args, ...more, ...Object.fromEntries(times), methods });
  });
  return sentences.join(chinese ? '' : ' ');
}
