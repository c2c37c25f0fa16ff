// cubes.cpp with twgl. The Lab's instanced version comes as the functions of `mend`.
const gl = document.querySelector('canvas').getContext('webgl2', { antialias: false, preserveDrawingBuffer: true });
const { m4 } = twgl;
const programInfo = twgl.createProgramInfo(gl, [given.shaders.vertex, given.shaders.fragment]);
const { position, indices } = twgl.primitives.createCubeVertices(2);
const amount = given.amount ?? 40;
const cubes = Array.from({ length: amount }, (_, index) => {
  const turn = (6.2832 * index) / amount;
  const color = [0, 2, 4].map((channel) => 0.6 + 0.4 * Math.sin(turn + channel));
  return { model: m4.translate(m4.rotationY(turn), [4, 0, 0]), color, height: 1 + (index % 3) };
});
const arrays = { aPos: { numComponents: 3, data: position }, indices };
if (given.name.startsWith('twgl')) {
  const divisor = given.name === 'twgl-no-divisor' ? 0 : 1;
  arrays.model = { numComponents: 16, data: cubes.flatMap(({ model }) => [...model]), divisor };
}
const bufferInfo = twgl.createBufferInfoFromArrays(gl, arrays);
const vertexArray1 = twgl.createVertexArrayInfo(gl, programInfo, bufferInfo).vertexArrayObject;
const view = m4.multiply(m4.perspective(0.8, 4 / 3, 0.1, 50), m4.inverse(m4.lookAt([0, 5, 9], [0, 0, 0], [0, 1, 0])));

requestAnimationFrame(function drawFrame() {
  gl.enable(gl.DEPTH_TEST);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.useProgram(programInfo.program);
  gl.bindVertexArray(vertexArray1);
  twgl.setUniforms(programInfo, { view, ...cubes[0] });
  if (window.mend) {
    window.mend();
  } else if (arrays.model) {
    twgl.drawBufferInfo(gl, bufferInfo, gl.TRIANGLES, bufferInfo.numElements, 0, amount);
  } else {
    for (const cube of cubes) {
      twgl.setUniforms(programInfo, cube);
      twgl.drawBufferInfo(gl, bufferInfo);
    }
  }
  requestAnimationFrame(drawFrame);
});
