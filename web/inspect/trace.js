/**
 * @param {import('../presenter.js').Presenter} presenter
 * @returns {Promise<{ name: string, args: unknown[] }[]>}
 */
export function traceFrame(presenter) {
  return presenter.withPicture(() => []);
}
