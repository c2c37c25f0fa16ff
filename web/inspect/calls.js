// The recorded calls: those of the set-up, and those of the last frame.
import { copyButton, make, setText } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';
import { highlight } from '../ui/highlight.js';
import { createLanguageChips } from '../ui/listing.js';
import { programOf } from './program.js';

/** @import { Group, Listing } from '../bridge/go.js' */

/**
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createCallsPage({ text, session }) {
  const languages = createLanguageChips({ text, session }, 'calls-language');
  const language = () => String(session.state?.values.code);
  const copy = copyButton(text, text('code.copy'), () => {
    const calls = session.ask('inspectedCalls');
    return calls ? programOf(calls, language(), text) : '';
  });
  const setUp = createListing(text, 'setUp');
  const frame = createListing(text, 'frame');

  function refresh() {
    languages.show(language());
    const calls = session.ask('inspectedCalls');
    if (calls?.frame.total) {
      setUp.render(calls.setUp);
      frame.render(calls.frame);
    }
  }
  const bar = make('div', { class: 'listing-bar' }, languages.element, copy);
  const head = make('div', { class: 'page-head' }, make('p', {}, text('inspect.calls.lead')), bar);
  return {
    element: make('div', { class: 'page' }, head, make('div', { class: 'pair' }, setUp.element, frame.element)),
    refresh,
  };
}

/**
 * @param {import('../ui/text.js').Text} text
 * @param {'setUp' | 'frame'} kind
 */
function createListing(text, kind) {
  const title = make('h3');
  const list = make('ol', { class: 'listing', tabindex: 0, 'aria-label': text(`inspect.${kind}.name`) });
  const omitted = make('p', { class: 'aside' });
  /** @type {string[]} */
  let shown = [];
  return {
    element: make('div', { 'data-calls': kind }, title, list, omitted),
    /** @param {Listing} listing */
    render(listing) {
      setText(title, text(`inspect.${kind}`, { total: listing.total }));
      setText(omitted, listing.omitted ? text('inspect.omitted', { omitted: listing.omitted }) : '');
      // Only rows that changed are replaced, which spares the reader's selection.
      const keys = listing.groups.map((group) => JSON.stringify(group));
      for (const [index, group] of listing.groups.entries()) {
        if (index >= shown.length) {
          list.append(rowOf(group));
        } else if (keys[index] !== shown[index]) {
          list.children[index].replaceWith(rowOf(group));
        }
      }
      while (list.children.length > keys.length) {
        list.lastElementChild?.remove();
      }
      // The backdrop comes first; the instancing is at the end.
      if (shown.length === 0) {
        list.scrollTop = list.scrollHeight;
      }
      shown = keys;
    },
  };
}

/** @param {Group} group */
function rowOf({ lines, times, backdrop }) {
  return make(
    'li',
    { class: `${times > 1 ? 'folded' : ''} ${backdrop ? 'backdrop' : ''}` },
    make('div', {}, ...lines.map((line) => make('code', {}, ...(backdrop ? [line] : highlight(line))))),
    times > 1 && make('b', {}, `× ${formatNumber(times)}`),
  );
}
