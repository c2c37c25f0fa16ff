// The forest's contestants. The peer's mesh, trees, shaders and uniforms are read back from one of
// the Lab's own draws, so that it draws the same picture with the same lighting.
import { InstancedMesh2 } from '@three.ez/instanced-mesh';
import * as THREE from 'three';
import { MeshoptSimplifier } from 'three/addons/libs/meshopt_simplifier.module.js';
import { solidTree } from '/support/trees.js';
import { recordSteps } from './record.js';
import { contextOf, framesOf, makeLab } from './stage.js';
import { contestant } from './three.js';

const STILL = { exp: 'forest', view: 'inside', wind: 'off', time: 0 };
const TREE_BYTES = 20;
const TEXTURE_SIDE = 1024;

/** `own` plants the solid tree in place of the Lab's species. */
export async function forestLab({ own, ...values }) {
  const lab = await makeLab({ ...STILL, ...values, count: 1 });
  if (own) {
    await lab.loadModel([new File([solidTree()], 'tree.obj')]);
  }
  await lab.set({ count: values.count });
  return { gl: contextOf(lab), frame: framesOf(lab), drawn: true, lab };
}

export async function recordForest(count) {
  const prototype = WebGL2RenderingContext.prototype;
  const { shaderSource, drawElementsInstanced } = prototype;
  const sources = [];
  let scene;
  prototype.shaderSource = function (shader, source) {
    sources.push(source.replace(/#version.*\n/, ''));
    shaderSource.call(this, shader, source);
  };
  // The picture is not needed.
  prototype.drawElementsInstanced = function (_mode, _indices, _kind, _offset, trees) {
    scene = trees === count ? readDraw(this) : scene;
  };
  const { lab } = await forestLab({ own: true, count, cull: 'off', impostors: 'off' });
  const steps = await recordSteps(lab, () => ({
    viewProjection: scene.uniforms.viewProjection,
    eye: scene.uniforms.eye,
  }));
  lab.remove();
  Object.assign(prototype, { shaderSource, drawElementsInstanced });
  await MeshoptSimplifier.ready;
  const last = sources.findLastIndex((source) => /unpackTree.*surfaceNormal/s.test(source));
  return { ...scene, count, steps, vertex: sources[last], fragment: sources[last + 1] };
}

function readDraw(gl) {
  const contentsOf = (buffer) => {
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
    const bytes = new Uint8Array(gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE));
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
    return bytes.buffer;
  };
  const behind = (location) => contentsOf(gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  const uniforms = {};
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name } = gl.getActiveUniform(program, index);
    uniforms[name] = gl.getUniform(program, gl.getUniformLocation(program, name));
  }
  return {
    uniforms,
    vertices: new Float32Array(behind(0)),
    colors: new Uint8Array(behind(9)),
    trees: behind(3),
    indices: Uint32Array.from(new Uint16Array(contentsOf(gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING)))),
    side: gl.isEnabled(gl.CULL_FACE) ? THREE.FrontSide : THREE.DoubleSide,
  };
}

/** Only the vertices that the triangles use, since a renderer may transform all between them. */
function geometryOf({ vertices, colors }, indices) {
  const used = [...new Set(indices)];
  const column = (source, stride, offset, size) =>
    source.constructor.from(used.flatMap((vertex) => [...source.subarray(stride * vertex + offset).slice(0, size)]));
  return new THREE.BufferGeometry()
    .setAttribute('position', new THREE.BufferAttribute(column(vertices, 8, 0, 3), 3))
    .setAttribute('normal', new THREE.BufferAttribute(column(vertices, 8, 3, 3), 3))
    .setAttribute('uv', new THREE.BufferAttribute(column(vertices, 8, 6, 2), 2))
    .setAttribute('color', new THREE.BufferAttribute(column(colors, 4, 0, 4), 4, true))
    .setIndex(Array.from(indices, (vertex) => used.indexOf(vertex)));
}

/** The peer hands a shader an instance's number. Three texels stand for the Lab's attributes: one fewer than its matrix takes. */
function materialOf(scene, trees) {
  const texel = (index) => `texelFetch(trees, ivec2(4 * (int(instanceIndex) & 255) + ${index}, instanceIndex >> 8), 0)`;
  const vertexShader = scene.vertex
    .replace(/layout\(location = [0-5]\).*/g, '')
    .replace('layout(location = 9) ', '')
    .replace(
      'void unpackTree() {',
      `$&\nvec3 place = ${texel(0)}.xyz;\nvec4 shape = ${texel(1)};\nvec4 leafColor = ${texel(2)};`,
    );
  const image = Object.assign(new THREE.DataTexture(new Uint8Array(4).fill(255)), { needsUpdate: true });
  const values = Object.entries({ ...scene.uniforms, image, trees });
  return new THREE.ShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: `#include <instanced_pars_vertex>\nuniform highp sampler2D trees;\n${vertexShader}`,
    fragmentShader: scene.fragment,
    uniforms: Object.fromEntries(values.map(([name, value]) => [name, { value }])),
    side: scene.side,
  });
}

/** `levels` are each a number of triangles for meshoptimizer to aim at, and the distance from which they are drawn. */
export function forestEz(scene, { levels, sorted }) {
  return contestant(scene, (renderer) => {
    const texels = new Float32Array(4 * TEXTURE_SIDE ** 2);
    const trees = new THREE.DataTexture(texels, TEXTURE_SIDE, TEXTURE_SIDE, THREE.RGBAFormat, THREE.FloatType);
    trees.needsUpdate = true;
    const options = { capacity: scene.count, renderer };
    const mesh = new InstancedMesh2(geometryOf(scene, scene.indices), materialOf(scene, trees), options);
    for (const [triangles, distance] of levels) {
      const [indices] = MeshoptSimplifier.simplify(scene.indices, scene.vertices, 8, 3 * triangles, 1);
      mesh.addLOD(geometryOf(scene, indices), materialOf(scene, trees), distance);
    }
    mesh.addInstances(scene.count);
    const [least, most] = scene.uniforms.stretch;
    const matrix = new THREE.Matrix4();
    for (let index = 0; index < scene.count; index++) {
      const place = new Float32Array(scene.trees, TREE_BYTES * index, 3);
      const [turn, size, slenderness, layer, ...color] = new Uint8Array(scene.trees, TREE_BYTES * index + 12, 8);
      texels.set([...place, 0, turn, size, slenderness, layer, ...color.map((byte) => byte / 255)], 16 * index);
      // The matrix is for culling and for choosing levels.
      const [scale, taller] = [0.5 + (0.75 * size) / 255, Math.sqrt(least + ((most - least) * slenderness) / 255)];
      matrix.makeRotationY((2 * Math.PI * turn) / 255).setPosition(...place);
      mesh.setMatrixAt(index, matrix.scale(new THREE.Vector3(scale / taller, scale * taller, scale / taller)));
    }
    mesh.sortObjects = sorted;
    mesh.computeBVH();
    return mesh;
  });
}
