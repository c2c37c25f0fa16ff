// What a model is refused for, or warned of, and its wording.

/** @typedef {import('../bridge/go.js').Problem} Problem */

export class Refusal extends Error {
  /** @param {Partial<Problem> & { code: string }} problem */
  constructor(problem) {
    super(problem.code);
    /** @type {Problem} */
    this.problem = { file: '', line: 0, detail: '', ...problem };
  }
}

/**
 * @param {import('../ui/text.js').Text} text
 * @param {Problem} problem
 */
export function describe(text, { code, file, line, detail }) {
  const place = file && text(line ? 'model.atLine' : 'model.inFile', { file, line: String(line) });
  return place + text(`model.${code}`, { detail });
}
