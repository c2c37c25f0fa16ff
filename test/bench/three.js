// three.js InstancedMesh, and @three.ez/instanced-mesh on top of it.
import { InstancedMesh2 } from '@three.ez/instanced-mesh';
import * as THREE from 'three';
import { portedShaders } from './record.js';
import { ATTRIBUTES, fence, HEIGHT, makeCanvas } from './stage.js';

function geometryOf({ vertices, indices }) {
  const buffer = new THREE.InterleavedBuffer(vertices, 8);
  return new THREE.BufferGeometry()
    .setAttribute('position', new THREE.InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('normal', new THREE.InterleavedBufferAttribute(buffer, 3, 3))
    .setAttribute('uv', new THREE.InterleavedBufferAttribute(buffer, 2, 6))
    .setIndex(new THREE.BufferAttribute(indices, 1));
}

function materialOf(scene, porting) {
  const image = new THREE.DataTexture(scene.image.pixels, scene.image.width, scene.image.height);
  Object.assign(image, {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapNearestFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
  const uniforms = { image: { value: image } };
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
function cameraOf(scene) {
  const viewProjection = new THREE.Matrix4().fromArray(scene.uniforms.viewProjection);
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

function contestant(scene, makeMesh) {
  const canvas = makeCanvas();
  const gl = canvas.getContext('webgl2', ATTRIBUTES);
  const renderer = new THREE.WebGLRenderer({ canvas, context: gl });
  const { camera, focal } = cameraOf(scene);
  const world = new THREE.Scene().add(makeMesh(renderer, focal));
  return {
    gl,
    frame() {
      renderer.render(world, camera);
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

/**
 * `coarser` has the 80- and 20-triangle rocks. Each takes over where the
 * largest rock is `pixels` across.
 */
export function threeEz(scene, coarser, { pixels, bvh }) {
  return contestant(scene, (renderer, focal) => {
    const porting = { header: '#include <instanced_pars_vertex>', model: 'mat4 model = getInstancedMatrix();' };
    const count = scene.matrices.length / 16;
    const mesh = new InstancedMesh2(geometryOf(scene), materialOf(scene, porting), { capacity: count, renderer });
    coarser.forEach((level, index) => {
      mesh.addLOD(geometryOf(level), materialOf(scene, porting), (2 * 1.5 * 0.25 * focal) / pixels[index]);
    });
    mesh.addInstances(count);
    const matrix = new THREE.Matrix4();
    for (let index = 0; index < count; index++) {
      mesh.setMatrixAt(index, matrix.fromArray(scene.matrices, 16 * index));
    }
    if (bvh) {
      mesh.computeBVH();
    }
    return mesh;
  });
}
