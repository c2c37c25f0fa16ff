// Takes the mesh, texture, matrices, shaders and uniforms from the GL calls of
// `asteroids`, so that every peer draws exactly what the Lab does.
import { makeLab, YAWS } from './stage.js';

export async function recordScene(values) {
  const scene = { shaders: [], buffers: [], uniforms: {}, matrices: new Float32Array(16 * values.count) };
  const names = new Map();
  const listeners = {
    shaderSource: (_, [, source]) => scene.shaders.push(source),
    getUniformLocation: (location, [, name]) => names.set(location, name),
    bufferData: (_, [, data]) => data.slice && scene.buffers.push(data.slice().buffer),
    bufferSubData: (_, [, offset, data]) => new Uint8Array(scene.matrices.buffer).set(data, offset),
    texImage2D(_, args) {
      scene.image = { width: args[3], height: args[4], pixels: args[8].slice() };
    },
  };
  for (const method of ['uniform1f', 'uniform3f', 'uniformMatrix4fv']) {
    listeners[method] = (_, [location, ...given]) => {
      scene.uniforms[names.get(location)] = method.endsWith('v') ? Array.from(given[1]) : given;
    };
  }

  const prototype = WebGL2RenderingContext.prototype;
  const originals = { drawElementsInstanced: prototype.drawElementsInstanced };
  // The picture is not needed, and a million full rocks take minutes.
  prototype.drawElementsInstanced = () => {};
  for (const [method, listener] of Object.entries(listeners)) {
    originals[method] = prototype[method];
    prototype[method] = function (...args) {
      const result = originals[method].apply(this, args);
      listener(result, args);
      return result;
    };
  }
  const lab = await makeLab({ exp: 'asteroids', ...values });
  scene.steps = await recordSteps(lab, () => ({ viewProjection: scene.uniforms.viewProjection }));
  lab.remove();
  Object.assign(prototype, originals);
  return { ...scene, ...meshOf(scene, 320) };
}

/** What `cameraUniforms` gives at each step of the camera's way. The Lab is left at the first. */
export async function recordSteps(lab, cameraUniforms) {
  const steps = [];
  for (const yaw of YAWS.toReversed()) {
    await lab.set({ yaw });
    steps.unshift(cameraUniforms());
  }
  return steps;
}

/** The rock at one level. A closed mesh of n triangles has n / 2 + 2 vertices. */
export function meshOf({ buffers }, triangles) {
  const sized = (bytes) => buffers.find((buffer) => buffer.byteLength === bytes);
  return {
    vertices: new Float32Array(sized(32 * (triangles / 2 + 2))),
    indices: new Uint16Array(sized(6 * triangles)),
  };
}

/**
 * The Lab's shaders for an engine that declares the attributes and the output
 * itself. `model` is the GLSL that gives the instance's matrix.
 */
export function portedShaders({ shaders }, { header = '', model }) {
  const [vertex, fragment] = shaders.map((source) => source.replace(/#version.*\n/, ''));
  const functions = vertex.slice(0, vertex.indexOf('// [show]'));
  const main = vertex.slice(vertex.indexOf('void main() {')).replace('{', `{\n${model}`);
  return { vertex: `${header}\n${functions}${main}`, fragment };
}
