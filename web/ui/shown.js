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
