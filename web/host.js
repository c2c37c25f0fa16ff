// What the Lab follows of the page around it: language, dark mode and motion.

const DARK = '(prefers-color-scheme: dark)';
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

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
export function languageOf(tag) {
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
  return {
    lang: languageOf(tag || root?.lang || navigator.language),
    dark: (root && siteIsDark(root)) ?? matchMedia(DARK).matches,
    reducedMotion: matchMedia(REDUCED_MOTION).matches,
  };
}

/**
 * @param {HTMLElement} root
 * @returns {boolean | undefined} undefined if the site has no theme of its own
 */
function siteIsDark(root) {
  const named = root.getAttribute('saved-theme') ?? root.getAttribute('data-theme');
  if (named === 'dark' || named === 'light') {
    return named === 'dark';
  }
  if (root.classList.contains('dark')) {
    return true;
  }
  // VitePress marks light mode by nothing, and may be light on a dark system.
  const isVitePress = getComputedStyle(root).getPropertyValue('--vp-c-bg') !== '';
  return isVitePress || root.classList.contains('light') ? false : undefined;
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
    const observer = new MutationObserver(onChange);
    observer.observe(root, { attributeFilter: ['class', 'lang', 'saved-theme', 'data-theme'] });
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
