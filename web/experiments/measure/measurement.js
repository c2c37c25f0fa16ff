// An element's run and its last result. They outlive the panel, which is made afresh when
// the experiment, the language or the layout changes, and the player, which ends with a
// fault or when the element is taken out of the page.
import { modelsOf } from '../../model/models.js';
import { keep, keptFor } from './kept.js';
import { LoopControl } from './loop.js';

/** @import { Session } from '../../bridge/session.js' */
/** @import { Outcome, Progress, Verdict } from './go.js' */

/** @typedef {import('../../bridge/go.js').State['values']} Values */
/** @typedef {{ settings: Values, model?: object }} Conditions everything that a run depends on */
/** @typedef {Conditions & { result: import('./export.js').Result, verdict: Verdict }} Finished */

/** @type {WeakMap<HTMLElement, Measurement>} */
const measurements = new WeakMap();

/**
 * @param {HTMLElement} lab
 * @param {Session} session its present one
 */
export function measurementOf(lab, session) {
  const measurement = measurements.get(lab) ?? new Measurement(lab);
  measurements.set(lab, measurement);
  measurement.attach(session);
  return measurement;
}

/**
 * @param {HTMLElement} lab
 * @param {Values} values
 * @returns {Conditions}
 */
function conditionsOf(lab, { view, size, shape, radius, spread, seed, aa }) {
  const model = modelsOf(lab).kept;
  return { settings: { view, size, shape: model ? 'model' : shape, radius, spread, seed, aa }, model };
}

/** Dispatches "change" whenever its progress or its result does. */
class Measurement extends EventTarget {
  /** @type {Progress | undefined} defined during a run */
  progress;
  /** @type {Finished | undefined} */
  finished;
  /** Whether a run was begun after the last that finished. */
  unfinished = false;
  /** @type {Conditions} */
  #conditions = { settings: {} };
  /** @type {LoopControl | undefined} */
  #loop;
  /** @type {Session | undefined} */
  #session;
  #lab;

  /** @param {HTMLElement} lab */
  constructor(lab) {
    super();
    this.#lab = lab;
    this.finished = keptFor(lab);
  }

  /** @param {Session} session */
  attach(session) {
    if (session !== this.#session) {
      // A run ends with its player, which may have had no chance to say so.
      this.onDone(null);
      this.#session = session;
    }
  }

  /**
   * Whether the last result is of these settings, and of the model in use.
   * @param {Values} values
   */
  isCurrent(values) {
    const { settings, model } = conditionsOf(this.#lab, values);
    const last = this.finished;
    return last?.model === model && Object.entries(settings).every(([key, value]) => last?.settings[key] === value);
  }

  /**
   * @param {HTMLElement} stage
   * @param {Values} values
   */
  start(stage, values) {
    this.#conditions = conditionsOf(this.#lab, values);
    this.unfinished = true;
    this.onProgress({ share: 0, triangles: 0, warmingUp: true });
    this.#loop = new LoopControl(stage);
    this.#session?.tell('startJob', this);
  }

  cancel() {
    this.#session?.tell('endJob');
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
        ...this.#conditions,
      };
      this.unfinished = false;
      keep(this.#lab, this.finished);
    }
    this.#announce();
  }

  // Listeners wait until Go's call has returned.
  #announce() {
    queueMicrotask(() => this.dispatchEvent(new Event('change')));
  }
}
