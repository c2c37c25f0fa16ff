// A session's run and its last result. They outlive the panel, which is made
// afresh when the language or the layout changes.
import { LoopControl } from './loop.js';

/** @type {WeakMap<import('../session.js').Session, Measurement>} */
const measurements = new WeakMap();

/** @param {import('../session.js').Session} session */
export function measurementOf(session) {
  const measurement = measurements.get(session) ?? new Measurement(session);
  measurements.set(session, measurement);
  return measurement;
}

/** Dispatches "change" whenever its progress or its result does. */
class Measurement extends EventTarget {
  /** @type {{ share: number, triangles: number, warmingUp: boolean } | undefined} defined during a run */
  progress;
  /** @type {import('./export.js').Result | undefined} */
  result;
  #session;

  /** @param {import('../session.js').Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  /** @param {HTMLElement} stage */
  start(stage) {
    this.onProgress({ share: 0, triangles: 0, warmingUp: true });
    this.#session.tell('measure', this, new LoopControl(stage));
  }

  cancel() {
    this.#session.tell('cancelMeasure');
  }

  // Go calls the rest, through internal/bridge/measure_js.go.

  get hidden() {
    return document.hidden;
  }

  /** @param {NonNullable<Measurement['progress']>} progress */
  onProgress(progress) {
    // Repainting the page after every sample would compete with the samples.
    const percent = (/** @type {typeof progress} */ { share }) => Math.floor(100 * share);
    if (!this.progress || percent(this.progress) !== percent(progress)) {
      this.progress = progress;
      this.#announce();
    }
  }

  /** @param {import('./export.js').Result | null} result null if the run was cancelled */
  onDone(result) {
    this.progress = undefined;
    if (result?.meshes.length) {
      const device = { ...result.device, userAgent: navigator.userAgent };
      this.result = { ...result, date: new Date().toISOString(), device };
    }
    this.#announce();
  }

  // Listeners wait until Go's call has returned.
  #announce() {
    queueMicrotask(() => this.dispatchEvent(new Event('change')));
  }
}
