/**
 * The keys whose controls stand with the picture. `exp` among them means the course.
 * @param {import('../bridge/go.js').State} state
 * @returns {string[]}
 */
export function shownControls({ values, settings }) {
  const words = String(values.controls ?? 'main').split(',');
  return settings.filter(({ key, place }) => words.includes(key) || words.includes(place)).map(({ key }) => key);
}

/** The keys that shape an embed, and that a link to the full page leaves out. */
export const EMBED_ONLY = ['ui', 'start', 'controls', 'figures'];

/**
 * Whether the author lets the reader change a setting. What an experiment's own panel offers counts as `main`.
 * @type {(state: import('../bridge/go.js').State, key: string) => boolean}
 */
export function mayChange({ values }, key) {
  const words = String(values.controls ?? 'main').split(',');
  return words.includes('main') || words.includes(key);
}

/**
 * Whether a panel is to show its own control for a setting. One that the page shows already is not shown twice.
 * @type {(state: import('../bridge/go.js').State, key: string) => boolean}
 */
export function isPanelsToShow(state, key) {
  const hasUsualControl = state.settings.some((setting) => setting.key === key && setting.place);
  return mayChange(state, key) && !(hasUsualControl && shownControls(state).includes(key));
}
