// A button that leads to another experiment.
import { pageAddress } from '../assets.js';
import { make, scrollToHead } from './dom.js';

/**
 * An embed stays as its author set it, if there is a page to go to.
 * @param {import('./types.js').Context} context
 * @param {string} label
 * @param {Record<string, string>} destination settings
 * @returns {HTMLElement}
 */
export function createLead({ text, session, lab, stage, state }, label, destination) {
  const address = state.values.ui === 'full' ? undefined : pageAddress();
  if (!address) {
    const onclick = () => {
      session.change(destination);
      scrollToHead(stage);
    };
    return make('button', { type: 'button', class: 'button primary', 'data-focus': 'lead contents', onclick }, label);
  }
  address.search = String(new URLSearchParams({ ...destination, lang: text.lang, code: String(lab.values.code) }));
  return make(
    'a',
    { class: 'button primary', 'data-focus': 'lead', href: address.href, target: '_blank', rel: 'noopener' },
    label,
  );
}
