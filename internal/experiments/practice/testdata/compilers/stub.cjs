// Runs answers in Node against a stand-in for WebGL2, and prints each call with its bytes.
// The lines are those of callLog in compilers_test.go.
const { readFileSync } = require('node:fs');
const { createContext, Script } = require('node:vm');

/** Runs inside an answer's own context, so that its arrays are the answer's kind. */
function install(scope, { givens, nextName, locations }, print) {
  class GLObject {
    constructor(name) {
      this.valueOf = () => name;
    }
  }
  const check = (holds) => {
    if (!holds) {
      throw new TypeError('WebGL refuses this argument');
    }
  };
  const kinds = {
    i: (value) => value | 0,
    b: (value) => Number(Boolean(value)),
    o(value) {
      check(value === null || value === undefined || value instanceof GLObject);
      return Number(value ?? 0);
    },
  };
  const floatsOf = (data, start = 0, length = 0) => {
    check(data instanceof Float32Array || data instanceof ArrayBuffer);
    const floats = data instanceof ArrayBuffer ? new Float32Array(data) : data;
    const [from, count] = [start | 0, length | 0];
    return from < 0 || count < 0 || from + count > floats.length ? [] : floats.subarray(from, count ? from + count : undefined);
  };
  const gl = {
    ...{ ARRAY_BUFFER: 0x8892, ELEMENT_ARRAY_BUFFER: 0x8893, STATIC_DRAW: 0x88e4, DYNAMIC_DRAW: 0x88e8, FLOAT: 0x1406 },
    ...{ TRIANGLES: 4, TRIANGLE_STRIP: 5, UNSIGNED_INT: 0x1405, UNSIGNED_SHORT: 0x1403, ONE: 1, ZERO: 0 },
    createBuffer: () => new GLObject(nextName++),
    createVertexArray: () => new GLObject(nextName++),
    getUniformLocation: (_, name) => (name in locations ? new GLObject(locations[name]) : null),
    enable: (...args) => check(args.length >= 1),
    blendFuncSeparate: (...args) => check(args.length >= 4),
    bufferData(...args) {
      const [target, data, usage, ...part] = args;
      check(args.length === 3 || (args.length > 3 && typeof data === 'object'));
      const floats = typeof data === 'number' ? [] : floatsOf(data, ...part);
      print('bufferData', target | 0, usage | 0, typeof data === 'number' ? data | 0 : 4 * floats.length, ...floats);
    },
    bufferSubData(target, offset, data, ...part) {
      const floats = floatsOf(data, ...part);
      print('bufferSubData', target | 0, offset | 0, 4 * floats.length, ...floats);
    },
    uniformMatrix4fv: (location, transpose, values) =>
      print('uniformMatrix4fv', kinds.o(location), kinds.b(transpose), ...Float32Array.from(values)),
  };
  const signatures = {
    ...{ bindVertexArray: 'o', bindBuffer: 'io', useProgram: 'o', deleteBuffer: 'o', deleteVertexArray: 'o' },
    ...{ enableVertexAttribArray: 'i', disableVertexAttribArray: 'i', vertexAttribDivisor: 'ii', vertexAttribPointer: 'iiibii' },
    ...{ drawArrays: 'iii', drawArraysInstanced: 'iiii', drawElements: 'iiii', drawElementsInstanced: 'iiiii' },
  };
  let hasDrawn = false;
  for (const [name, signature] of Object.entries(signatures)) {
    gl[name] = (...args) => {
      check(args.length >= signature.length);
      hasDrawn ||= name.startsWith('draw');
      print(name, ...Array.from(signature, (kind, index) => kinds[kind](args[index])));
    };
  }
  const waiting = [];
  const revive = (_, value) => (value?.object ? new GLObject(value.object) : value?.floats ? new Float32Array(value.floats) : value);
  Object.assign(scope, JSON.parse(givens, revive), { gl, console: { log() {} }, requestAnimationFrame: (callback) => waiting.push(callback) });
  scope.animate = () => {
    for (const callback of hasDrawn ? [] : waiting.splice(0)) {
      callback(0);
    }
  };
}

const print = (...words) => console.log(words.join(' '));
for (const { number, text, world } of JSON.parse(readFileSync(0, 'utf8'))) {
  print('===', number);
  try {
    const script = new Script(text);
    const context = createContext({ world, print });
    const options = { timeout: 500 };
    new Script(`(${install})(globalThis, world, print)`).runInContext(context);
    script.runInContext(context, options);
    new Script('animate()').runInContext(context, options);
  } catch (error) {
    print(error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? 'UNDEFINED' : 'REJECTED', error.message);
  }
}
