// What the Lab follows of the page around it: language, dark mode, motion, and
// whether the reader has scrolled near.
import { isOwnPage } from '../ui/record.js';
import { rememberedFor } from '../ui/remembered.js';

const DARK = '(prefers-color-scheme: dark)';
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';
// How near the viewport an embed has to be to load and to hold a context.
const NEAR = '200px';
const VISIBILITY_EVERY_MS = 300;
const THEME_ATTRIBUTE = /(theme|scheme|color-mode|data-mode)$/;
const THEME_WORD = /-?(theme|mode)-?/;
/** Whether each is dark. Material for MkDocs calls its schemes slate and default. */
const THEMES = new Map(Object.entries({ dark: true, slate: true, night: true, light: false, default: false }));

/** @typedef {{ lang: 'zh' | 'en', dark: boolean, reducedMotion: boolean }} Preferences */

/**
 * The element whose surroundings count: the embed itself or, for the Lab's own
 * page, the iframe that holds it. That is null at top level and across origins.
 * @param {HTMLElement} lab
 * @returns {Element | null}
 */
function anchorOf(lab) {
  return lab.hasAttribute('standalone') ? window.frameElement : lab;
}

/**
 * @param {string} tag
 * @returns {'zh' | 'en'}
 */
function languageOf(tag) {
  return /^\s*zh/i.test(tag) ? 'zh' : 'en';
}

/**
 * @param {HTMLElement} lab
 * @returns {Preferences}
 */
export function readPreferences(lab) {
  const anchor = anchorOf(lab);
  const tag = anchor?.parentElement?.closest('[lang]')?.getAttribute('lang');
  const root = anchor?.ownerDocument.documentElement;
  const { lang, theme } = rememberedFor(lab);
  return {
    lang: languageOf(lang || tag || root?.lang || navigator.language),
    dark: theme ? theme === 'dark' : ((root && siteIsDark(root)) ?? matchMedia(DARK).matches),
    reducedMotion: matchMedia(REDUCED_MOTION).matches,
  };
}

/**
 * @param {HTMLElement} lab
 * @param {Preferences} preferences
 * @param {import('../bridge/go.js').Key[]} keys
 * @returns {Record<string, string>} the defaults that differ from Go's
 */
export function defaultsFor(lab, { lang, reducedMotion }, keys) {
  return {
    lang,
    ...(!lab.hasAttribute('standalone') && { ui: 'compact' }),
    ...Object.fromEntries(keys.filter(({ moves }) => reducedMotion && moves).map(({ key }) => [key, 'off'])),
  };
}

/**
 * @param {HTMLElement} lab
 * @param {Preferences} preferences
 * @param {(key: string) => string} setting a setting's text, which overrides the host if it makes sense
 * @returns {import('../page/shell.js').Look}
 */
export function lookFor(lab, preferences, setting) {
  const [lang, theme, ui] = ['lang', 'theme', 'ui'].map(setting);
  const usualLayout = lab.hasAttribute('standalone') ? 'full' : 'compact';
  return {
    lang: /^(zh|en)/.test(lang) ? languageOf(lang) : preferences.lang,
    dark: theme === 'dark' || (theme !== 'light' && preferences.dark),
    ui: ['full', 'compact', 'canvas', 'figure'].includes(ui) ? ui : usualLayout,
  };
}

/**
 * @param {HTMLElement} root
 * @returns {boolean | undefined} undefined if the site has no theme of its own
 */
function siteIsDark(root) {
  const parts = [root, root.ownerDocument.body].filter(Boolean);
  // Sites name the attribute as they like: data-theme, saved-theme, data-md-color-scheme, data-bs-theme.
  const attributes = parts.flatMap((part) => [...part.attributes]).filter(({ name }) => THEME_ATTRIBUTE.test(name));
  const named = attributes.map(({ value }) => THEMES.get(value.toLowerCase())).find((isDark) => isDark !== undefined);
  const classes = parts.flatMap((part) => [...part.classList]).map((name) => name.replace(THEME_WORD, ''));
  if (named !== undefined || classes.includes('dark')) {
    return named ?? true;
  }
  // VitePress marks light mode by nothing, and may be light on a dark system.
  const isVitePress = getComputedStyle(root).getPropertyValue('--vp-c-bg') !== '';
  return isVitePress || classes.includes('light') ? false : undefined;
}

/**
 * @param {HTMLElement} lab
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchPreferences(lab, onChange, signal) {
  for (const query of [DARK, REDUCED_MOTION]) {
    matchMedia(query).addEventListener('change', onChange, { signal });
  }
  const root = anchorOf(lab)?.ownerDocument.documentElement;
  if (root) {
    let wasDark = siteIsDark(root);
    // Some sites change an attribute at every scroll.
    const theme = new MutationObserver(() => {
      if (wasDark !== siteIsDark(root)) {
        wasDark = siteIsDark(root);
        onChange();
      }
    });
    const language = new MutationObserver(onChange);
    for (const part of [root, root.ownerDocument.body ?? root]) {
      theme.observe(part, { attributes: true });
    }
    language.observe(root, { attributeFilter: ['lang'], subtree: true });
    signal.addEventListener('abort', () => {
      theme.disconnect();
      language.disconnect();
    });
  }
}

/** @param {Element} element */
const isVisible = (element) =>
  [element, window.frameElement].every((each) => !each || getComputedStyle(each).visibility === 'visible');

/**
 * Whether the wasm may be fetched before the reader has come near. A link's hidden preview is no reason to.
 * @param {HTMLElement} lab
 */
export const mayFetchEarly = (lab) =>
  isOwnPage(lab) || (isVisible(lab) && !Reflect.get(navigator, 'connection')?.saveData);

/**
 * @param {Element} element
 * @param {(near: boolean) => void} onChange
 * @param {AbortSignal} signal
 */
export function watchNearness(element, onChange, signal) {
  /** @type {boolean | undefined} */
  let reported;
  let poll = 0;
  /** @param {boolean} intersects */
  const report = (intersects) => {
    const near = intersects && isVisible(element);
    if (near !== reported) {
      reported = near;
      onChange(near);
    }
  };
  const observer = new IntersectionObserver(
    (entries) => {
      const { isIntersecting } = entries[entries.length - 1];
      clearInterval(poll);
      if (!signal.aborted) {
        // No event tells of a change of visibility.
        poll = isIntersecting ? setInterval(() => report(true), VISIBILITY_EVERY_MS) : 0;
        report(isIntersecting);
      }
    },
    { rootMargin: NEAR },
  );
  observer.observe(element);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearInterval(poll);
  });
}
