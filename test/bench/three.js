// three.js InstancedMesh, and @three.ez/instanced-mesh on top of it.
import { InstancedMesh2 } from '@three.ez/instanced-mesh';
import * as THREE from 'three';
import { portedShaders } from './record.js';
import { ATTRIBUTES, fence, HEIGHT, makeCanvas } from './stage.js';

export function geometryOf({ vertices, indices }) {
  const buffer = new THREE.InterleavedBuffer(vertices.slice(), 8);
  return new THREE.BufferGeometry()
    .setAttribute('position', new THREE.InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('normal', new THREE.InterleavedBufferAttribute(buffer, 3, 3))
    .setAttribute('uv', new THREE.InterleavedBufferAttribute(buffer, 2, 6))
    .setIndex(new THREE.BufferAttribute(indices, 1));
}

export function imageOf(scene) {
  return Object.assign(new THREE.DataTexture(scene.image.pixels, scene.image.width, scene.image.height), {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapNearestFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

function materialOf(scene, porting) {
  const uniforms = { image: { value: imageOf(scene) } };
  for (const [name, value] of Object.entries(scene.uniforms)) {
    uniforms[name] = { value: value.length === 1 ? value[0] : value };
  }
  const { vertex, fragment } = portedShaders(scene, porting);
  return new THREE.ShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: vertex,
    fragmentShader: fragment,
    uniforms,
  });
}

/** The camera behind the Lab's matrix. Culling and levels need the real one. */
export function cameraOf(uniforms) {
  const viewProjection = new THREE.Matrix4().fromArray(uniforms.viewProjection);
  const row = (index) => new THREE.Vector3(...[0, 4, 8].map((start) => viewProjection.elements[start + index]));
  const eye = new THREE.Vector4(0, 0, 1, 0).applyMatrix4(viewProjection.clone().invert());
  const camera = new THREE.PerspectiveCamera();
  camera.position.set(eye.x / eye.w, eye.y / eye.w, eye.z / eye.w);
  camera.up.copy(row(1)).normalize();
  camera.lookAt(row(3).add(camera.position));
  camera.updateMatrixWorld();
  camera.projectionMatrix.multiplyMatrices(viewProjection, camera.matrixWorld);
  return { camera, focal: (row(1).length() * HEIGHT) / 2 };
}

export function contestant(scene, makeMesh) {
  const canvas = makeCanvas();
  const gl = canvas.getContext('webgl2', ATTRIBUTES);
  const renderer = new THREE.WebGLRenderer({ canvas, context: gl });
  const cameras = scene.steps.map(cameraOf);
  const world = new THREE.Scene().add(makeMesh(renderer, cameras[0].focal));
  return {
    gl,
    frame(step = 0) {
      world.traverse(({ material }) => {
        for (const [name, value] of Object.entries(material?.uniforms ? scene.steps[step] : {})) {
          material.uniforms[name].value = value;
        }
      });
      renderer.render(world, cameras[step].camera);
      return fence(gl);
    },
  };
}

export function threeInstancedMesh(scene) {
  return contestant(scene, () => {
    const material = materialOf(scene, { model: 'mat4 model = instanceMatrix;' });
    const mesh = new THREE.InstancedMesh(geometryOf(scene), material, scene.matrices.length / 16);
    mesh.instanceMatrix = new THREE.InstancedBufferAttribute(scene.matrices, 16);
    mesh.frustumCulled = false;
    return mesh;
  });
}

/** `levels` are each a mesh and the distance from which it is drawn. */
function levelledMesh(scene, renderer, makeMaterial, levels, bvh) {
  const count = scene.matrices.length / 16;
  const mesh = new InstancedMesh2(geometryOf(scene), makeMaterial(), { capacity: count, renderer });
  for (const [level, distance] of levels) {
    mesh.addLOD(geometryOf(level), makeMaterial(), distance);
  }
  mesh.addInstances(count);
  const matrix = new THREE.Matrix4();
  for (let index = 0; index < count; index++) {
    mesh.setMatrixAt(index, matrix.fromArray(scene.matrices, 16 * index));
  }
  if (bvh) {
    mesh.computeBVH();
  }
  return mesh;
}

/**
 * With the Lab's shaders, so that its picture can be compared. `coarser` has the 80-,
 * 20- and 8-triangle rocks. Each takes over where the largest rock is `pixels` across.
 */
export function threeEz(scene, coarser, { pixels, bvh }) {
  const porting = { header: '#include <instanced_pars_vertex>', model: 'mat4 model = getInstancedMatrix();' };
  return contestant(scene, (renderer, focal) => {
    const levels = pixels.map((across, index) => [coarser[index], (2 * 1.5 * 0.25 * focal) / across]);
    return levelledMesh(scene, renderer, () => materialOf(scene, porting), levels, bvh);
  });
}

/** As its users would set it up: a stock material, which lights the rocks more simply, a BVH, and round distances. */
export function threeEzAsUsual(scene, coarser) {
  return contestant(scene, (renderer) => {
    const map = imageOf(scene);
    const levels = [12, 30, 70].map((distance, index) => [coarser[index], distance]);
    const sun = new THREE.DirectionalLight(0xffffff, 3);
    sun.position.fromArray(scene.uniforms.sun);
    const mesh = levelledMesh(scene, renderer, () => new THREE.MeshLambertMaterial({ map }), levels, true);
    return new THREE.Group().add(mesh, sun, new THREE.AmbientLight(0xffffff, 0.2));
  });
}
