// What surrounds an experiment: its tabs, the page's buttons, an embed's footer.
import { pageAddress } from '../assets.js';
import { copyButton, make, prose, setText } from '../ui/dom.js';

/** @type {import('../ui/types.js').Factory} */
export function createTabs({ text, session, state }) {
  const ids = state.settings.find((setting) => setting.key === 'exp')?.choices ?? [];
  const tabs = ids.map((id) =>
    make(
      'button',
      {
        type: 'button',
        'data-focus': `exp-${id}`,
        'aria-current': id === state.values.exp && 'page',
        onclick: () => session.change({ exp: id }),
      },
      text(`${id}.name`),
    ),
  );
  const element = make('div', { class: 'tabs', role: 'group', 'aria-label': text('experiments') }, ...tabs);
  // On a phone the row scrolls. scrollIntoView would move the host's page too.
  queueMicrotask(() => {
    const current = tabs[ids.indexOf(String(state.values.exp))];
    element.scrollLeft = current.offsetLeft - (element.clientWidth - current.offsetWidth) / 2;
  });
  return { element };
}

/**
 * The address of the Lab's full page at the element's settings.
 * @param {import('../module.js').InstancingLab} lab
 * @returns {string | undefined} undefined where the Lab was installed without its page
 */
export function linkTo(lab) {
  const address = lab.hasAttribute('standalone') ? new URL(location.href) : pageAddress();
  if (!address) {
    return undefined;
  }
  address.search = lab.query;
  for (const embedOnly of ['ui', 'start', 'controls']) {
    address.searchParams.delete(embedOnly);
  }
  return address.href;
}

/** @type {import('../ui/types.js').Factory} */
export function createActions({ text, session, lab, stage }) {
  const otherLanguage = text.lang === 'zh' ? 'en' : 'zh';
  const language = make(
    'button',
    {
      type: 'button',
      class: 'button',
      lang: otherLanguage,
      'data-focus': 'lang',
      onclick: () => session.change({ lang: otherLanguage }),
    },
    otherLanguage === 'zh' ? '中文' : 'English',
  );
  const theme = make('button', {
    type: 'button',
    class: 'button theme',
    'aria-label': text('switchTheme'),
    title: text('switchTheme'),
    onclick: () => session.change({ theme: stage.closest('[data-theme=dark]') ? 'light' : 'dark' }),
  });
  const copy = linkTo(lab) && copyButton(text, text('copyLink'), () => linkTo(lab) ?? '');
  return { element: make('div', { class: 'actions' }, language, theme, copy) };
}

/**
 * @param {import('../ui/types.js').Context} context
 * @param {HTMLElement} details what the footer's button unfolds
 * @returns {import('../ui/types.js').Panel}
 */
export function createFooter({ text, lab, state }, details) {
  const toggle = make('button', { type: 'button', class: 'quiet', 'aria-expanded': 'false' }, text('details'));
  toggle.addEventListener('click', () => {
    details.hidden = !details.hidden;
    toggle.setAttribute('aria-expanded', String(!details.hidden));
    setText(toggle, text(details.hidden ? 'details' : 'fewerDetails'));
  });
  const link = make('a', { class: 'quiet', target: '_blank', rel: 'noopener' }, text('openFull'));
  const hint = make('p', {}, ...prose(text(`${state.values.exp}.hint`)));
  return {
    element: make('div', { class: 'footer-row' }, hint, toggle, link),
    onState() {
      const address = linkTo(lab);
      link.hidden = !address;
      link.href = address ?? '';
    },
  };
}
