/** Something that stops the picture, worded by the text `failure.<code>`. */
export class Failure extends Error {
  /**
   * @param {string} code
   * @param {import('./go.js').Note['args']} [args]
   */
  constructor(code, args = {}) {
    super(code);
    this.code = code;
    this.args = args;
  }
}

/**
 * @param {unknown} thrown
 * @param {string} code used unless what was thrown is a Failure already
 * @returns {Failure}
 */
export function asFailure(thrown, code) {
  if (thrown instanceof Failure) {
    return thrown;
  }
  return new Failure(code, { cause: thrown instanceof Error ? thrown.message : String(thrown) });
}
