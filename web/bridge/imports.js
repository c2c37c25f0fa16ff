// The WebGL calls that a loop makes for each object, as imports of the WebAssembly
// module. Go's side is webgl/imports_js.go, and says why.

/**
 * What the calls are for. Go sets the first two, and reads the third.
 * @typedef {{ gl: WebGL2RenderingContext, location: WebGLUniformLocation | null, thrown?: unknown }} Target
 */

/** @param {() => WebAssembly.Memory} memory Go's, which exists once the module is instantiated */
export function createImports(memory) {
  const target = /** @type {Target} */ (/** @type {unknown} */ ({ gl: null, location: null }));
  const matrix = new Float32Array(16);
  let floats = new Float32Array();

  // An exception must not pass through Go's stack, or the runtime of every embed would end.
  /** @param {unknown} thrown */
  function fail(thrown) {
    target.thrown = thrown;
    return 0;
  }

  /** @type {Record<string, (...args: number[]) => number>} */
  const webgl = {
    drawArrays(mode, first, count) {
      try {
        target.gl.drawArrays(mode, first, count);
        return 1;
      } catch (thrown) {
        return fail(thrown);
      }
    },
    drawElements(mode, count, type, offset) {
      try {
        target.gl.drawElements(mode, count, type, offset);
        return 1;
      } catch (thrown) {
        return fail(thrown);
      }
    },
    uniform2f(x, y) {
      try {
        target.gl.uniform2f(target.location, x, y);
        return 1;
      } catch (thrown) {
        return fail(thrown);
      }
    },
    uniformMatrix4fv(address) {
      // A view is emptied when the memory grows.
      if (floats.length === 0) {
        floats = new Float32Array(memory().buffer);
      }
      const start = address >>> 2;
      for (let index = 0; index < 16; index++) {
        matrix[index] = floats[start + index];
      }
      try {
        target.gl.uniformMatrix4fv(target.location, false, matrix);
        return 1;
      } catch (thrown) {
        return fail(thrown);
      }
    },
  };
  return { webgl, target };
}
