// Twenty quads in two dimensions. The page gives `given`, with the case's name.
const is = (name) => given.name === name;
const gl = document.querySelector('canvas').getContext('webgl2', { preserveDrawingBuffer: true });
const places = Array.from({ length: 20 }, (_, at) => [0.35 * (at % 5) - 0.7, 0.4 * Math.floor(at / 5) - 0.6]);

const [input, place] = {
  'three-rows': ['mat4', '(aPlace * vec4(aPos, 0, 1)).xy'],
  'mat3-by-rows': ['mat3', '(aPlace * vec3(aPos, 1)).xy'],
  'shared-start': ['vec2', 'aPos + (gl_VertexID < 3 ? vec2(0) : aPlace)'],
}[given.name] ?? ['vec2', `aPos + aPlace${is('off-screen-pass') ? ' + 9.0' : ''}`];

function link(vertex) {
  const program = gl.createProgram();
  const fragment = 'precision highp float; in vec4 paint; out vec4 color; void main() { color = paint; }';
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}
const program = link(`layout (location = 0) in vec2 aPos; layout (location = 1) in vec4 aColor;
layout (location = 2) in ${input} aPlace; out vec4 paint;
void main() { gl_Position = vec4(${place}, 0, 1); paint = aColor; }`);
const copying = link(
  'out vec4 paint; void main() { gl_Position = vec4(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1, 0, 1); paint = vec4(0); }',
);

function point(location, data, size, { type = gl.FLOAT, stride = 0, offset = 0, divisor = 1 } = {}) {
  if (data) {
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, Array.isArray(data) ? new Float32Array(data.flat()) : data, gl.STATIC_DRAW);
  }
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, size, type, false, stride, offset);
  gl.vertexAttribDivisor(location, divisor);
}
point(0, [0, 0, 0.2, 0, 0, 0.2, 0, 0.2, 0.2, 0, 0.2, 0.2], 2, { divisor: 0 });
const bytes = new Uint8Array(80).map((_, at) => (at % 4 === 3 ? 255 : 40 + at));
point(1, given.name.startsWith('bytes') ? bytes : places.map(() => [1, 0.5, 0, 1]), 4, {
  type: is('bytes-not-normalized') ? gl.UNSIGNED_BYTE : gl.FLOAT,
});
if (is('three-rows') || is('mat3-by-rows')) {
  const matrices = places.map(([x, y]) =>
    is('three-rows') ? [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, 0] : [1, 0, x, 0, 1, y, 0, 0, 1],
  );
  for (let column = 0; column < matrices[0].length / 3; column++) {
    point(2 + column, column === 0 && matrices, 3, { stride: 4 * matrices[0].length, offset: 12 * column });
  }
} else if (is('past-the-record')) {
  point(
    2,
    places.map((each) => [...each, 1, 0.5, 0]),
    2,
    { stride: 20 },
  );
  point(1, null, 3, { stride: 20, offset: 12 });
} else {
  point(
    2,
    is('doubles') ? new Float64Array(places.flat()) : is('three-floats') ? places.map((each) => [...each, 0]) : places,
    2,
  );
}
gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array([0, 1, 2, 3, 4, 5]), gl.STATIC_DRAW);

const [framebuffer, renderbuffer] = [gl.createFramebuffer(), gl.createRenderbuffer()];
gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, 320, 240);
gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, renderbuffer);

gl.bindFramebuffer(gl.FRAMEBUFFER, given.name.endsWith('pass') ? framebuffer : null);
gl.useProgram(is('no-program') ? null : program);
if (is('swapped')) {
  gl.drawArraysInstanced(gl.TRIANGLES, 0, 20, 6);
} else {
  gl.drawElementsInstanced(
    gl.TRIANGLES,
    6,
    is('short-indices') ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT,
    is('index-pointer') ? 4096 : 0,
    20,
  );
}
if (given.name.endsWith('pass')) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.useProgram(copying);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
