/**
 * Draws a frame and gives its GL calls.
 * @param {import('./presenter.js').Presenter} presenter
 * @returns {Promise<{ name: string, args: unknown[] }[]>}
 */
export async function traceFrame(presenter) {
  /** @type {{ name: string, args: unknown[] }[]} */
  const calls = [];
  await presenter.withPicture(() => presenter.session?.tell('trace', calls));
  // Go holds on to its array until its collector next runs, so empty it.
  return presenter.withPicture(() => calls.splice(0));
}
