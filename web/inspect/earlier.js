// The list of shader edits that can be put back into the editor.
import { fill, make, setText, whenChanged } from '../ui/dom.js';

/** @import { StoredEdit } from './stored.js' */

/**
 * @param {import('../ui/text.js').Text} text
 * @param {(edit: StoredEdit) => void} onPutBack
 */
export function createEarlierEdits(text, onPutBack) {
  const [summary, list] = [make('summary'), make('ul')];
  const element = make('details', { class: 'more earlier-edits', hidden: true }, summary, list);
  /** @param {StoredEdit} edit */
  const row = (edit) => {
    const date = new Date(edit.time);
    const when = make(
      'time',
      { datetime: date.toISOString() },
      date.toLocaleString(text.lang, { dateStyle: 'medium', timeStyle: 'medium' }),
    );
    const onclick = () => onPutBack(edit);
    const putBack = make('button', { type: 'button', class: 'button', onclick }, text('inspect.putItBack'));
    return make('li', {}, make('code', {}, edit.label), make('small', {}, when), putBack);
  };
  const show = whenChanged((/** @type {StoredEdit[]} */ edits) => {
    // A reader who comes back is offered the work that they left.
    element.open ||= Boolean(element.hidden) && edits.some(({ discarded }) => !discarded);
    element.hidden = edits.length === 0;
    setText(summary, text('inspect.earlier', { count: edits.length }));
    fill(list, ...edits.map(row));
  });
  return { element, show };
}
