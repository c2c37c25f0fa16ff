// What every listing has: lines that wrap, and the choice of language.
import { chips } from './chips.js';
import { make } from './dom.js';
import { highlight } from './highlight.js';

const LANGUAGES = { cpp: 'C++', webgl: 'WebGL', go: 'Go' };

/**
 * A long line wraps, since the argument that matters is often the last. What
 * wraps hangs under the line's own indent.
 * @param {string} line
 * @param {'span' | 'del' | 'ins'} [tag]
 */
export function codeLine(line, tag = 'span') {
  const spaced = line.replaceAll('\t', '  ');
  const element = make(tag, { class: 'code-line' }, ...highlight(spaced), '\n');
  element.style.setProperty('--hang', `${Math.max(spaced.search(/\S/), 0) + 3}ch`);
  return element;
}

/** @param {HTMLElement[]} lines */
export function codeBlock(lines) {
  return make('pre', { class: 'code-block' }, make('code', {}, ...lines));
}

/**
 * Chips for the setting `code`, which all listings share.
 * @param {Pick<import('./types.js').Context, 'text' | 'session'>} context
 * @param {string} name one that no other listing's chips have
 */
export function createLanguageChips({ text, session }, name) {
  const element = chips({
    name,
    label: text('code.language'),
    choices: Object.entries(LANGUAGES),
    onChoose: (code) => session.change({ code }),
  });
  element.classList.add('languages');
  return {
    element,
    /** @param {unknown} code */
    show(code) {
      for (const input of element.querySelectorAll('input')) {
        input.checked = input.value === code;
      }
    },
  };
}
