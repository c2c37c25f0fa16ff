// Which figures of two results belong side by side, and what stands against comparing them.

/** @import { MeshResult } from './go.js' */
/** @import { Saved } from './read.js' */
/** @typedef {[own: MeshResult | undefined, other: MeshResult | undefined]} Pair */

// As in timing/verdict.go, which warns of this device's own result.
const MOST_NOISE = 0.25;

/**
 * Older files do not name their model, so a missing name matches any.
 * @type {(a: MeshResult, b: MeshResult) => boolean}
 */
const isSame = (a, b) =>
  a.shape === b.shape &&
  a.triangles === b.triangles &&
  a.subMeshes === b.subMeshes &&
  (a.model === b.model || !a.model || !b.model);

/**
 * @param {Saved | undefined} own
 * @param {Saved} other
 * @returns {Pair[]} every mesh of either, from the lightest
 */
export function pairsOf(own, other) {
  /** @type {Pair[]} */
  const pairs = (own?.meshes ?? []).map((mesh) => [mesh, undefined]);
  for (const mesh of other.meshes) {
    const pair = pairs.find(([first, second]) => first && !second && isSame(first, mesh));
    if (pair) {
      pair[1] = mesh;
    } else {
      pairs.push([undefined, mesh]);
    }
  }
  const triangles = (/** @type {Pair} */ [first, second]) => (first ?? second)?.triangles ?? 0;
  return pairs.sort((a, b) => triangles(a) - triangles(b));
}

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {Saved} own
 * @param {Saved} other
 * @returns {string[]} a line for each setting that changes what is drawn
 */
export function differencesOf(text, own, other) {
  const [here, there] = [own, other].map(({ settings: { view, size, radius, spread, seed, width, height } }) => ({
    'setting.view': text(`choice.view.${view}`),
    'setting.size': size,
    'setting.radius': radius,
    'setting.spread': spread,
    'measure.differs.seed': seed,
    'measure.differs.pixels': `${width} × ${height}`,
  }));
  return /** @type {(keyof typeof here)[]} */ (Object.keys(here))
    .filter((key) => here[key] !== there[key])
    .map((key) => text('measure.differs.setting', { name: text(key), own: `${here[key]}`, other: `${there[key]}` }));
}

/**
 * @param {Saved} result
 * @returns {string[]} the codes of what weakens its figures
 */
export function doubtsOf({ outcome, noise, device }) {
  const doubts = { lost: outcome === 'lost', noisy: noise === null || noise > MOST_NOISE, software: device.software };
  return Object.entries(doubts).flatMap(([code, applies]) => (applies ? [code] : []));
}
