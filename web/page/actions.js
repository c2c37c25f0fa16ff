// The page's buttons, and its address.
import { pageAddress } from '../assets.js';
import { copyButton, make } from '../ui/dom.js';
import { remember } from '../ui/remembered.js';
import { EMBED_ONLY } from '../ui/shown.js';

/**
 * The address of the Lab's full page at the element's settings.
 * @param {import('../module.js').InstancingLab} lab
 * @param {string} [query] for an element that has not loaded yet
 * @returns {string | undefined} undefined where the Lab was installed without its page
 */
export function linkTo(lab, query = lab.query) {
  const address = lab.hasAttribute('standalone') ? new URL(location.href) : pageAddress();
  if (!address) {
    return undefined;
  }
  address.search = query;
  for (const embedOnly of EMBED_ONLY) {
    address.searchParams.delete(embedOnly);
  }
  return address.href;
}

/** @type {import('../ui/types.js').Factory} */
export function createActions({ text, session, lab, stage }) {
  const choose = (/** @type {Record<string, string>} */ choices) => {
    remember(lab, choices);
    session.change(choices);
  };
  const otherLanguage = text.lang === 'zh' ? 'en' : 'zh';
  const language = make(
    'button',
    {
      type: 'button',
      class: 'button language',
      lang: otherLanguage,
      'data-focus': 'lang',
      onclick: () => choose({ lang: otherLanguage }),
    },
    otherLanguage === 'zh' ? '中文' : 'English',
  );
  const theme = make('button', {
    type: 'button',
    class: 'button theme',
    'aria-label': text('switchTheme'),
    title: text('switchTheme'),
    onclick: () => choose({ theme: stage.closest('[data-theme=dark]') ? 'light' : 'dark' }),
  });
  const copy = linkTo(lab) && copyButton(text, text('copyLink'), () => linkTo(lab) ?? '');
  return { element: make('div', { class: 'actions' }, language, theme, copy) };
}
