/**
 * Runs tasks one after another. A task that another gives rise to waits for the
 * end of that one, so none ever finds the state half changed.
 */
export class TaskQueue {
  /** @type {(() => void)[]} the first is running */
  #tasks = [];

  /** @param {() => void} task */
  run(task) {
    if (this.#tasks.push(task) > 1) {
      return;
    }
    try {
      for (const next of this.#tasks) {
        next();
      }
    } finally {
      this.#tasks = [];
    }
  }
}
