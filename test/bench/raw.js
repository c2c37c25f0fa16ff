// Plain WebGL2 from JavaScript, running the Lab's shaders: the floor for one instanced draw.
import { ATTRIBUTES, fence, makeCanvas } from './stage.js';

export function rawWebGL(scene) {
  const gl = makeCanvas().getContext('webgl2', ATTRIBUTES);
  const program = gl.createProgram();
  [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((kind, index) => {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, scene.shaders[index]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  gl.useProgram(program);

  const upload = (target, data) => {
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, data, gl.STATIC_DRAW);
  };
  const point = (location, size, stride, offset, divisor) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride, offset);
    gl.vertexAttribDivisor(location, divisor);
  };
  upload(gl.ELEMENT_ARRAY_BUFFER, scene.indices);
  upload(gl.ARRAY_BUFFER, scene.vertices);
  for (const [location, size] of [3, 3, 2].entries()) {
    point(location, size, 32, 12 * location, 0);
  }
  upload(gl.ARRAY_BUFFER, scene.matrices);
  for (let column = 0; column < 4; column++) {
    point(3 + column, 4, 64, 16 * column, 1);
  }

  const { width, height, pixels } = scene.image;
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
  gl.generateMipmap(gl.TEXTURE_2D);
  for (const [name, value] of Object.entries(scene.uniforms)) {
    const location = gl.getUniformLocation(program, name);
    if (value.length === 16) {
      gl.uniformMatrix4fv(location, false, value);
    } else {
      gl[`uniform${value.length}fv`](location, value);
    }
  }
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);

  return {
    gl,
    frame() {
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.drawElementsInstanced(gl.TRIANGLES, scene.indices.length, gl.UNSIGNED_SHORT, 0, scene.matrices.length / 16);
      return fence(gl);
    },
  };
}
