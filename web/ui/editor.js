// The code editor: a text area laid over a coloured, numbered copy of its text. Lines wrap, so that
// nothing is out of sight on a phone, and a row of keys saves the worst of the typing.
import { fill, make } from './dom.js';
import { highlight } from './highlight.js';

// Colouring a longer text at each key would hold the page.
const MOST_COLOURED = 20_000;
const MOST_OFFERED = 6;
// What a phone hides behind its second and third layouts, or types full-width.
const SYMBOLS = [...'(),;*+=.[]{}<&'];

/**
 * @typedef {object} Options
 * @property {string} name of the text area
 * @property {string} label for screen readers
 * @property {(overwrote: boolean) => void} onInput overwrote is set if one stroke took the place of most of the text
 * @property {() => void} onRun for Ctrl+Enter
 * @property {() => string[]} words to offer as they are typed
 */

/**
 * How many characters, or lines, two texts have in common at the start and at the end.
 * @param {string | string[]} before
 * @param {string | string[]} after
 */
function sharedEnds(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) {
    head++;
  }
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  return { head, tail };
}

/** @param {Options} options */
export function createEditor({ name, label, onInput, onRun, words }) {
  const area = make('textarea', {
    name,
    // What is typed before there is a text would be replaced by it.
    disabled: true,
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    'aria-label': label,
    'data-focus': name,
  });
  const copy = make('div', { class: 'editor-lines', 'aria-hidden': 'true' });
  const sheet = make('div', { class: 'editor-sheet' }, make('div', {}, copy, area));
  // Pressing a key must leave the focus, and a phone's keyboard, where they are.
  const keys = make('div', {
    class: 'editor-keys',
    'aria-hidden': 'true',
    onmousedown: (event) => event.preventDefault(),
  });
  const element = make('div', { class: 'editor' }, sheet, keys);
  /** @type {string[]} */
  let offered = [];
  /** @type {string[]} */
  let painted = [];

  /** Only the lines that changed are replaced: text from an input method arrives as an event for each line. */
  function paint() {
    const lines = area.value.length > MOST_COLOURED ? [] : area.value.split('\n');
    element.classList.toggle('plain', lines.length === 0);
    const { head, tail } = sharedEnds(painted, lines);
    for (const row of Array.from(copy.children).slice(head, painted.length - tail)) {
      row.remove();
    }
    const next = copy.children.item(head);
    for (const line of lines.slice(head, lines.length - tail)) {
      copy.insertBefore(make('div', {}, ...highlight(line)), next);
    }
    for (const [index, row] of Array.from(copy.children).entries()) {
      row.classList.toggle('faulty', false);
      if (row.getAttribute('data-line') !== String(index + 1)) {
        row.setAttribute('data-line', String(index + 1));
      }
    }
    painted = lines;
  }

  const begun = () =>
    /[\w.]*$/.exec(area.value.slice(Math.max(area.selectionStart - 40, 0), area.selectionStart))?.[0] ?? '';

  function offer() {
    const start = begun();
    const fits = (/** @type {string} */ word) => word !== start && word.toLowerCase().includes(start.toLowerCase());
    const isSelecting = area.selectionStart !== area.selectionEnd;
    offered =
      isSelecting || start.length < 2 || words().includes(start) ? [] : words().filter(fits).slice(0, MOST_OFFERED);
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
    // Writing from a script sends no beforeinput event.
    noteSelection();
    area.selectionStart -= replaced;
    // The one way to write that the browser's Undo knows of.
    document.execCommand('insertText', false, typed);
  }

  /** The browser takes a caret that is under the pictures to be in sight. */
  function revealCaret() {
    const caret = area.selectionDirection === 'backward' ? area.selectionStart : area.selectionEnd;
    copy.children[area.value.slice(0, caret).split('\n').length - 1]?.scrollIntoView({ block: 'nearest' });
  }

  // The browser's Undo ends with the text area, which a change of language replaces.
  let overwrites = false;
  function noteSelection() {
    overwrites = area.selectionEnd - area.selectionStart > area.value.length / 2;
  }
  area.addEventListener('beforeinput', noteSelection);
  area.addEventListener('input', () => {
    paint();
    revealCaret();
    offer();
    onInput(overwrites);
  });
  area.addEventListener('click', offer);
  area.addEventListener('keyup', offer);
  area.addEventListener('focus', () => element.classList.add('begun'));
  area.addEventListener('keydown', (event) => {
    if (/^(Arrow|Home|Page)/.test(event.key)) {
      requestAnimationFrame(revealCaret);
    }
    // While Chinese is being composed, Enter belongs to the input method.
    if (event.isComposing || event.keyCode === 229 || event.shiftKey) {
      return;
    }
    // The caret may have moved since the last key came up.
    if (event.key === 'Tab') {
      offer();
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
    /** @param {string} source */
    write(source, { readOnly } = { readOnly: false }) {
      area.value = source;
      area.readOnly = readOnly;
      area.disabled = false;
      paint();
      offer();
    },
    /**
     * Takes in what was written elsewhere, and leaves the caret by the words that it was by.
     * @param {string} source
     */
    follow(source) {
      // As a text area holds it.
      const [before, after] = [area.value, source.replace(/\r\n?/g, '\n')];
      const { head, tail } = sharedEnds(before, after);
      area.setRangeText(after.slice(head, after.length - tail), head, before.length - tail, 'preserve');
      paint();
      offer();
    },
    /** @param {number[]} lines those at fault, from 1; 0 stands for the text as a whole */
    mark(lines) {
      area.setAttribute('aria-invalid', String(lines.length > 0));
      for (const [index, row] of Array.from(copy.children).entries()) {
        row.classList.toggle('faulty', lines.includes(index + 1));
      }
    },
    /**
     * Puts the caret at the end of a line. Were the line selected, the key that mends it would erase it.
     * @param {number} line from 1
     */
    goTo(line) {
      const end = area.value.split('\n', line).join('\n').length;
      area.focus({ preventScroll: true });
      area.setSelectionRange(end, end);
      revealCaret();
    },
    /** For an editor that is given less height than its text needs. */
    scrollToEnd() {
      sheet.scrollTop = sheet.scrollHeight;
    },
  };
}
