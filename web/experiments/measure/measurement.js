// A session's run and its last result. They outlive the panel, which is made
// afresh when the language or the layout changes.
import { LoopControl } from './loop.js';

/** @import { Outcome, Progress, Verdict } from './go.js' */
/** @typedef {{ result: import('./export.js').Result, verdict: Verdict, conditions: string }} Finished */

/** @type {WeakMap<import('../../bridge/session.js').Session, Measurement>} */
const measurements = new WeakMap();

/** @param {import('../../bridge/session.js').Session} session */
export function measurementOf(session) {
  const measurement = measurements.get(session) ?? new Measurement(session);
  measurements.set(session, measurement);
  return measurement;
}

/**
 * Everything that a run depends on, to tell a result of the present belt from an earlier one's.
 * @param {import('../../bridge/go.js').State} state
 */
export function conditionsIn({ values: { view, size, shape, radius, spread, seed }, models }) {
  return [view, size, shape, radius, spread, seed, models].join();
}

/** Dispatches "change" whenever its progress or its result does. */
class Measurement extends EventTarget {
  /** @type {Progress | undefined} defined during a run */
  progress;
  /** @type {Finished | undefined} */
  finished;
  /** Whether a run was begun after the last that finished. */
  superseded = false;
  #conditions = '';
  /** @type {LoopControl | undefined} */
  #loop;
  #session;

  /** @param {import('../../bridge/session.js').Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  /**
   * @param {HTMLElement} stage
   * @param {string} conditions
   */
  start(stage, conditions) {
    this.#conditions = conditions;
    this.superseded = true;
    this.onProgress({ share: 0, triangles: 0, warmingUp: true });
    this.#loop = new LoopControl(stage);
    this.#session.tell('startJob', this);
  }

  cancel() {
    this.#session.tell('endJob');
  }

  // Go calls the rest, from internal/experiments/measure.

  beginLoop() {
    this.#loop?.begin();
  }

  /** @type {LoopControl['keep']} */
  keepMatrices(first, bytes) {
    this.#loop?.keep(first, bytes);
  }

  /** @type {LoopControl['draw']} */
  drawLoop(rocks, indices, indexType, offset) {
    return this.#loop?.draw(rocks, indices, indexType, offset) ?? 0;
  }

  isHidden() {
    return document.hidden;
  }

  /** @param {Progress} progress */
  onProgress(progress) {
    // Repainting the page after every sample would compete with the samples.
    const percent = (/** @type {typeof progress} */ { share }) => Math.floor(100 * share);
    if (!this.progress || percent(this.progress) !== percent(progress)) {
      this.progress = progress;
      this.#announce();
    }
  }

  /** @param {Outcome | null} outcome null if the run was cancelled */
  onDone(outcome) {
    this.progress = undefined;
    this.#loop = undefined;
    if (outcome?.result.meshes.length) {
      const { result, verdict } = outcome;
      const device = { ...result.device, userAgent: navigator.userAgent };
      this.finished = {
        result: { ...result, date: new Date().toISOString(), device },
        verdict,
        conditions: this.#conditions,
      };
      this.superseded = false;
    }
    this.#announce();
  }

  // Listeners wait until Go's call has returned.
  #announce() {
    queueMicrotask(() => this.dispatchEvent(new Event('change')));
  }
}
