// three.js's InstancedMesh on its WebGPURenderer.
import { normalWorldGeometry, texture, vec3 } from 'three/tsl';
import * as THREE from 'three/webgpu';
import { makeCanvas } from './stage.js';
import { cameraOf, geometryOf, imageOf } from './three.js';

/** Its best set-up: no output pass, no culling, and light that is simpler than the Lab's, found for each vertex. */
export async function threeOnWebGPU(scene) {
  const canvas = makeCanvas();
  const renderer = new THREE.WebGPURenderer({ canvas, antialias: false, alpha: false });
  await renderer.init();
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  const { device } = renderer.backend;

  const light = normalWorldGeometry
    .dot(vec3(...scene.uniforms.sun))
    .max(0)
    .add(0.15)
    .toVertexStage();
  const material = new THREE.NodeMaterial();
  material.fragmentNode = texture(imageOf(scene)).rgb.mul(light);
  const mesh = new THREE.InstancedMesh(geometryOf(scene), material, scene.matrices.length / 16);
  mesh.instanceMatrix.array.set(scene.matrices);
  mesh.frustumCulled = false;

  const world = new THREE.Scene().add(mesh);
  const { camera } = cameraOf(scene);
  // The renderer would make the projection afresh, from these.
  const [focalX, , , , , focalY, , , , , depthScale, , , , depthOffset] = camera.projectionMatrix.elements;
  camera.fov = THREE.MathUtils.radToDeg(2 * Math.atan(1 / focalY));
  camera.aspect = focalY / focalX;
  [camera.near, camera.far] = [depthOffset / (depthScale - 1), depthOffset / (depthScale + 1)];

  let picture;
  return {
    async frame() {
      renderer.render(world, camera);
      // Once shown, a WebGPU canvas cannot be read.
      picture ??= canvas.toDataURL();
      await device.queue.onSubmittedWorkDone();
    },
    picture: () => picture,
    remove() {
      renderer.dispose();
      canvas.remove();
    },
  };
}
