// The ways to open a saved result, and the place where it is shown.
import { fill, make, setText } from '../../ui/dom.js';
import { mayTakeFocus } from '../../ui/focus.js';
import { createComparison } from './comparison.js';
import { openedFileOf } from './opened.js';
import { MOST_BYTES } from './read.js';

/** The settings that two runs must share to be comparable. */
const COMPARED = /** @type {const} */ (['view', 'size', 'radius', 'spread', 'seed']);

/**
 * A model may be dropped anywhere on the Lab too, so this looks first, and takes only one JSON file.
 * @type {(stage: HTMLElement, signal: AbortSignal, onDrop: (file: File) => void) => void}
 */
function acceptDrop(stage, signal, onDrop) {
  const take = (/** @type {Event} */ event) => {
    const files = /** @type {DragEvent} */ (event).dataTransfer?.files ?? [];
    if (files.length === 1 && /\.json$/i.test(files[0].name)) {
      event.preventDefault();
      event.stopPropagation();
      stage.classList.remove('dropping');
      onDrop(files[0]);
    }
  };
  stage.getRootNode().addEventListener('drop', take, { signal, capture: true });
}

/**
 * @param {import('../../ui/types.js').Context} context
 * @returns {{ element: HTMLElement, showBeside: (own: import('./export.js').Result | undefined) => void }} to be told of any change of settings too
 */
export function createOpener({ text, lab, session, stage, signal }) {
  const file = openedFileOf(lab);
  /** @type {(name: string, style: string, onclick: () => void) => HTMLElement} */
  const button = (name, style, onclick) =>
    make('button', { type: 'button', class: style, 'data-focus': `measure-${name}`, onclick }, text(`measure.${name}`));

  // It has no list of types, because chat apps rename what they pass on.
  const input = make('input', { type: 'file', hidden: true });
  input.addEventListener('change', () => {
    if (input.files?.length) {
      file.open(input.files[0]);
    }
    input.value = '';
  });
  const pick = button('open', 'quiet', () => {
    element.append(input);
    input.click();
  });
  const paste = button('paste', 'quiet', () => {
    file.pasting = !file.pasting;
    file.refusal = undefined;
    render();
    field.focus();
  });
  const label = text('measure.paste.label');
  const field = make('textarea', { rows: 3, spellcheck: 'false', 'aria-label': label, placeholder: label }, file.draft);
  field.addEventListener('input', () => {
    file.draft = field.value;
  });
  field.addEventListener('paste', (event) => {
    const pasted = new Blob([event.clipboardData?.getData('text') ?? '']);
    // Laying out that much text would freeze the page before it could be refused.
    if (pasted.size > MOST_BYTES) {
      event.preventDefault();
      file.open(pasted);
    }
  });
  const submit = button('paste.open', 'button', async () => {
    await file.open(new Blob([field.value]));
    if (mayTakeFocus()) {
      (file.pasting ? field : paste).focus();
    }
  });
  const pasting = make('div', { class: 'measure-paste' }, field, submit);
  const message = make('p', { class: 'measure-refusal', role: 'alert' });
  const comparison = make('div');
  const unlikeSettings = () =>
    COMPARED.map((key) => [key, file.opened?.result.settings[key]]).filter(
      ([key, value]) => file.opened && value !== lab.values[String(key)],
    );
  const adopt = button('adopt', 'button', () => {
    pick.focus();
    session.change(Object.fromEntries(unlikeSettings()));
  });
  const ways = make('div', { class: 'measure-ways' }, make('span', {}, text('measure.compare')), pick, paste);
  const element = make('div', { class: 'measure-opener' }, ways, pasting, message, adopt, comparison);
  acceptDrop(stage, signal, (dropped) => file.open(dropped));

  /** @type {import('./export.js').Result | undefined} */
  let own;
  /** @type {unknown[]} */
  let shown = [];
  let comparisonLife = new AbortController();
  signal.addEventListener('abort', () => comparisonLife.abort());

  function render() {
    const { opened, refusal } = file;
    pasting.hidden = !file.pasting;
    paste.setAttribute('aria-expanded', String(file.pasting));
    setText(message, refusal ? text(`measure.refused.${refusal.message}`, refusal.args) : '');
    message.hidden = !refusal;
    comparison.hidden = !opened;
    adopt.hidden = unlikeSettings().length === 0;
    if (opened !== shown[0] || own !== shown[1]) {
      shown = [opened, own];
      comparisonLife.abort();
      comparisonLife = new AbortController();
      const close = button('close', 'quiet', () => {
        file.close();
        pick.focus();
      });
      fill(comparison, opened && createComparison(text, { own, opened, file, close }, comparisonLife.signal));
    }
  }
  file.addEventListener('change', render, { signal });
  return {
    element,
    showBeside(result) {
      own = result;
      render();
    },
  };
}
