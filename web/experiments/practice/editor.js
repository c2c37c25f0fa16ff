// A text area laid over a coloured, numbered copy of its text. Lines wrap, so that
// nothing is out of sight on a phone, and a row of keys saves the worst of the typing.
import { fill, make } from '../../ui/dom.js';
import { highlight } from '../../ui/highlight.js';

// Past this the text is refused anyway, and colouring it would hold the page.
const MOST_COLOURED = 20_000;
const MOST_OFFERED = 6;
// What a phone hides behind its second and third layouts, or types full-width.
const SYMBOLS = [...'(),;*+=.[]{}<&'];

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {{ onInput: () => void, onRun: () => void, words: () => string[] }} listener words are offered as they are typed
 */
export function createEditor(text, { onInput, onRun, words }) {
  const area = make('textarea', {
    name: 'answer',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    'aria-label': text('practice.editor'),
    'data-focus': 'answer',
  });
  const copy = make('div', { class: 'answer-lines', 'aria-hidden': 'true' });
  const sheet = make('div', { class: 'answer-sheet' }, make('div', {}, copy, area));
  // Pressing a key must leave the focus, and a phone's keyboard, where they are.
  const keys = make('div', {
    class: 'answer-keys',
    'aria-hidden': 'true',
    onmousedown: (event) => event.preventDefault(),
  });
  const element = make('div', { class: 'answer' }, sheet, keys);
  /** @type {string[]} */
  let offered = [];

  function paint() {
    const lines = area.value.length > MOST_COLOURED ? undefined : area.value.split('\n');
    element.classList.toggle('plain', !lines);
    copy.replaceChildren();
    for (const [index, line] of (lines ?? []).entries()) {
      copy.append(make('div', { 'data-line': index + 1 }, ...highlight(line)));
    }
  }

  const begun = () =>
    /[\w.]*$/.exec(area.value.slice(Math.max(area.selectionStart - 40, 0), area.selectionStart))?.[0] ?? '';

  function offer() {
    const start = begun();
    const fits = (/** @type {string} */ word) => word !== start && word.toLowerCase().includes(start.toLowerCase());
    offered = start.length < 2 || words().includes(start) ? [] : words().filter(fits).slice(0, MOST_OFFERED);
    const key = (/** @type {string} */ word) =>
      make(
        'button',
        { type: 'button', tabindex: -1, onclick: () => type(word, offered.length > 0 ? start.length : 0) },
        word,
      );
    fill(keys, ...(offered.length > 0 ? offered : SYMBOLS).map(key));
  }

  /**
   * @param {string} typed
   * @param {number} replaced how many characters before the caret give way to it
   */
  function type(typed, replaced) {
    area.focus({ preventScroll: true });
    area.selectionStart -= replaced;
    // The one way to write that the browser's Undo knows of.
    document.execCommand('insertText', false, typed);
  }

  /** The browser takes a caret that is under the pictures to be in sight. */
  function revealCaret() {
    const caret = area.selectionDirection === 'backward' ? area.selectionStart : area.selectionEnd;
    copy.children[area.value.slice(0, caret).split('\n').length - 1]?.scrollIntoView({ block: 'nearest' });
  }

  area.addEventListener('input', () => {
    paint();
    revealCaret();
    offer();
    onInput();
  });
  area.addEventListener('click', offer);
  area.addEventListener('keyup', (event) => event.key?.startsWith('Arrow') && offer());
  area.addEventListener('focus', () => element.classList.add('begun'));
  area.addEventListener('keydown', (event) => {
    if (/^(Arrow|Home|Page)/.test(event.key)) {
      requestAnimationFrame(revealCaret);
    }
    // While Chinese is being composed, Enter belongs to the input method.
    if (event.isComposing || event.keyCode === 229 || event.shiftKey) {
      return;
    }
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      onRun();
    } else if (event.key === 'Enter') {
      const line = area.value.slice(0, area.selectionStart).split('\n').pop() ?? '';
      type(`\n${/^[ \t]*/.exec(line)?.[0]}${line.endsWith('{') ? '  ' : ''}`, 0);
    } else if (event.key === 'Tab' && offered.length > 0) {
      type(offered[0], begun().length);
    } else {
      return;
    }
    event.preventDefault();
  });

  return {
    element,
    read: () => area.value,
    /** @param {string} answer */
    write(answer) {
      area.value = answer;
      paint();
      offer();
    },
    /** @param {number} line from 1, or 0 for none */
    mark(line) {
      copy.querySelector('.faulty')?.classList.remove('faulty');
      copy.children[line - 1]?.classList.add('faulty');
    },
  };
}
