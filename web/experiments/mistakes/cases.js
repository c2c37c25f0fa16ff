// How the mistakes hang together: what each looks like, and where it is repaired.

/**
 * What a reader sees in their own program, and the mistakes that cause it. The first is the one that is shown.
 * @type {Record<string, string[]>}
 */
export const SYMPTOMS = {
  blank: ['one-attribute', 'short-buffer'],
  heaped: ['no-instance-data', 'transposed', 'mesh-bound'],
  shattered: ['no-divisor', 'first-column', 'mesh-bound', 'stride-16'],
  missing: ['short-buffer'],
  still: ['stale-buffer'],
  stretched: ['long-axis'],
  next: ['divisor-leak'],
};

/**
 * The task of the practice experiment in which a reader repairs each one.
 * @type {Record<string, string>}
 */
export const TASKS = {
  'no-divisor': 'divisor',
  'first-column': 'mat4',
  'one-attribute': 'mat4',
  'mesh-bound': 'mat4',
  'stride-16': 'mat4',
  transposed: 'heap',
  'no-instance-data': 'loop',
  'divisor-leak': 'floor',
  'short-buffer': 'repair',
  'stale-buffer': 'update',
  'long-axis': 'stretched',
};

/**
 * Three to choose from: the mistake, and those most like it. They are in the order of all the mistakes, so that
 * the place of the right one varies.
 * @param {string} mistake
 * @param {string[]} all
 */
export function suspectsFor(mistake, all) {
  const others = [4, 7].map((step) => all[(all.indexOf(mistake) + step) % all.length]);
  const suspects = [...new Set([mistake, ...lookAlikes(mistake), ...others])].slice(0, 3);
  return all.filter((id) => suspects.includes(id));
}

/** @param {string} mistake */
export function lookAlikes(mistake) {
  const causes = Object.values(SYMPTOMS).filter((ids) => ids.includes(mistake));
  return [...new Set(causes.flat())].filter((id) => id !== mistake);
}
