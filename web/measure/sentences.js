// Go's findings, in words.

/** @typedef {import('../text/index.js').Text} Text */
/** @typedef {import('./export.js').Result} Result */

// Smaller differences than this factor are within the noise of a short run.
const CLEAR = 1.25;

const percent = (/** @type {number} */ share) => Math.round(100 * share);
const inverse = (/** @type {number} */ ratio) => Number((1 / ratio).toPrecision(2));

/**
 * What limits the device on one mesh, and where instancing does not help.
 * @param {Text} text
 * @param {import('./export.js').Mesh} mesh
 * @param {Result} result
 * @returns {string[]} paragraphs
 */
export function findingsIn(text, { findings, triangles }, result) {
  if (!findings) {
    return [text('measure.noFindings')];
  }
  const { bottleneck, loopBottleneck, fillShare, controlRatio, negligibleUpTo } = findings;
  const join = (/** @type {unknown[]} */ ...sentences) => sentences.filter(Boolean).join(text.lang === 'zh' ? '' : ' ');
  const loop = loopBottleneck === 'submission' ? 'measure.loop.submission' : 'measure.loop.same';
  const gain = (controlRatio ?? 0) >= CLEAR ? 'faster' : (controlRatio ?? 1) > 1 / CLEAR ? 'level' : 'slower';
  return [
    join(
      text(`measure.bottleneck.${bottleneck}`, { triangles, percent: percent(fillShare ?? 0) }),
      loopBottleneck !== 'unknown' && text(loop),
    ),
    join(
      controlRatio && text(`measure.gain.${gain}`, { ratio: gain === 'slower' ? inverse(controlRatio) : controlRatio }),
      gain === 'faster' && negligibleUpTo && text('measure.negligible', { count: negligibleUpTo }),
      mergedWin(text, [{ findings, triangles }, ...result.meshes]),
    ),
  ].filter(Boolean);
}

/**
 * Names the first of the meshes on which merging clearly beats instancing.
 * @param {Text} text
 * @param {Pick<import('./export.js').Mesh, 'findings' | 'triangles'>[]} meshes
 */
function mergedWin(text, meshes) {
  for (const { findings, triangles } of meshes) {
    if (findings?.mergedRatio && findings.mergedRatio <= 1 / CLEAR) {
      return text('measure.mergedWins', { triangles, ratio: inverse(findings.mergedRatio) });
    }
  }
  return '';
}

/**
 * How much of the Go loop's time is the crossing into JavaScript.
 * @param {Text} text
 * @param {Result} result
 */
export function bridgeIn(text, { bridge }) {
  if (!bridge) {
    return text('measure.bridge.unknown');
  }
  const args = { go: bridge.goUs, javascript: bridge.javascriptUs, percent: percent(bridge.share) };
  return text(bridge.share >= 1 - 1 / CLEAR ? 'measure.bridge' : 'measure.bridge.level', args);
}

/**
 * What the reader should know before trusting the figures.
 * @param {Text} text
 * @param {Result} result
 * @returns {string[]}
 */
export function warningsIn(text, { device, outcome, noise }) {
  return [
    device.software ? text('measure.software') : '',
    outcome === 'lost' ? text('measure.lost') : '',
    noise === null || noise > CLEAR - 1 ? text('measure.noisy') : '',
  ].filter(Boolean);
}

/**
 * The device and the conditions of the run.
 * @param {Text} text
 * @param {Result} result
 * @returns {string[]}
 */
export function conditionsOf(text, { device, settings, voided, elapsedMs }) {
  const { width, height, size } = settings;
  const view = text(`choice.view.${settings.view}`);
  const seconds = Math.round(elapsedMs / 1000);
  return [
    device.renderer,
    text('measure.conditions', { width, height, size, view, seconds, step: device.clockStepMs }),
    device.gpuTimer === 'working' ? '' : text(`measure.timer.${device.gpuTimer}`),
    voided.hidden + voided.lost + voided.disjoint > 0 ? text('measure.voided', voided) : '',
  ].filter(Boolean);
}
