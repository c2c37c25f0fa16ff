// The language and theme that a reader chose on the Lab's own page. An embed follows its site instead.

// A stored format, described in docs/settings.md.
const KEY = 'instancing-lab:look';
const VERSION = 1;

/** @typedef {{ lang?: string, theme?: string }} Choices */

const isOwnPage = (/** @type {HTMLElement} */ lab) => lab.hasAttribute('standalone') && window.top === window;

/**
 * @param {HTMLElement} lab
 * @returns {Choices}
 */
export function rememberedFor(lab) {
  try {
    const stored = isOwnPage(lab) && JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return stored.version === VERSION ? stored : {};
  } catch {
    return {};
  }
}

/**
 * @param {HTMLElement} lab
 * @param {Choices} choices
 */
export function remember(lab, choices) {
  try {
    if (isOwnPage(lab)) {
      localStorage.setItem(KEY, JSON.stringify({ ...rememberedFor(lab), version: VERSION, ...choices }));
    }
  } catch {
    // Where storage is refused, the choice lasts for this visit.
  }
}
