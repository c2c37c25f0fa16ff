// The control: the loop of internal/experiments/paths/loop.go in plain JavaScript. Go
// sets up the program, mesh and state, so only the language of the loop differs.

const FLOATS = 16;

export class LoopControl {
  #stage;
  /** @type {WebGL2RenderingContext | undefined} */
  #gl;
  /** @type {WebGLUniformLocation | null} */
  #model = null;
  #matrices = new Float32Array();

  /** @param {HTMLElement} stage the box that holds the canvas, which may be replaced during a run */
  constructor(stage) {
    this.#stage = stage;
  }

  begin() {
    const canvas = /** @type {HTMLCanvasElement} */ (this.#stage.querySelector('canvas'));
    const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext('webgl2'));
    // A lost context has no program.
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    this.#gl = gl;
    this.#model = program && gl.getUniformLocation(program, 'model');
  }

  /**
   * @param {number} first a rock
   * @param {Uint8Array} bytes the matrices from that rock on
   */
  keep(first, bytes) {
    const floats = FLOATS * first + bytes.length / 4;
    if (floats > this.#matrices.length) {
      const larger = new Float32Array(2 * floats);
      larger.set(this.#matrices);
      this.#matrices = larger;
    }
    new Uint8Array(this.#matrices.buffer).set(bytes, 4 * FLOATS * first);
  }

  /**
   * @param {number} rocks
   * @param {number} indices
   * @param {number} indexType
   * @param {number} offset
   * @returns {number} the draws made
   */
  draw(rocks, indices, indexType, offset) {
    const gl = /** @type {WebGL2RenderingContext} */ (this.#gl);
    const model = this.#model;
    const matrices = this.#matrices;
    let rock = 0;
    for (; rock < rocks; rock++) {
      gl.uniformMatrix4fv(model, false, matrices, FLOATS * rock, FLOATS);
      gl.drawElements(gl.TRIANGLES, indices, indexType, offset);
    }
    return rock;
  }
}
