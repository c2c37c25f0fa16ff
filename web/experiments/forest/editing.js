// The buttons that edit the forest, and the mark on the tree that they changed.
import { make } from '../../ui/dom.js';

/** @import { Summary } from './go.js' */

const MARK_MS = 3000;

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {(action: string) => void} act
 */
export function createEditButtons(text, act) {
  const buttons = ['fell', 'plant', 'regrow', 'restore'].map((action) =>
    make('button', { type: 'button', class: 'button', onclick: () => act(action) }, text(`forest.${action}`)),
  );
  const [, , reset, undo] = buttons;
  undo.hidden = true;
  return {
    buttons,
    /** @param {Summary} summary */
    show({ resets }) {
      // The button is about to go, and would take the keyboard's place with it.
      if (resets === 0 && undo.matches(':focus')) {
        reset.focus();
      }
      undo.hidden = resets === 0;
    },
  };
}

/** An outline over the picture, which fades by itself. */
export function createMark() {
  const element = make('div', { class: 'forest-mark', hidden: true });
  /** @type {number | undefined} how many edits there were at the last report */
  let before;
  return {
    element,
    /** @type {(summary: Summary, wanted: boolean) => void} */
    show({ mark: { left, top, right, bottom }, last, edits }, wanted) {
      const percent = (/** @type {number} */ share) => `${100 * share}%`;
      element.hidden = !wanted || left === right || top === bottom;
      element.dataset.kind = last.kind;
      Object.assign(element.style, {
        left: percent((left + right) / 2),
        top: percent((top + bottom) / 2),
        width: percent(right - left),
        height: percent(bottom - top),
      });
      if (!element.hidden && edits !== before) {
        element.animate({ opacity: [0.9, 0.9, 0], offset: [0, 0.6, 1] }, MARK_MS);
      }
      before = edits;
    },
  };
}
