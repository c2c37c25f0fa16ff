// An InstancedMesh with a shadow, as three.js's users write it.
import * as THREE from '/modules/three/build/three.module.js';

const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas'), preserveDrawingBuffer: true });
renderer.shadowMap.enabled = true;
const camera = new THREE.PerspectiveCamera(45, 4 / 3, 0.1, 100);
camera.position.set(0, 6, 12);
camera.lookAt(0, 0, 0);
const light = Object.assign(new THREE.DirectionalLight(0xffffff, 3), { castShadow: true });
light.position.set(2, 5, 3);
const floor = new THREE.Mesh(new THREE.BoxGeometry(12, 0.1, 12), new THREE.MeshStandardMaterial());
const cubes = new THREE.InstancedMesh(new THREE.BoxGeometry(0.4, 2, 0.4), new THREE.MeshStandardMaterial(), 50);
cubes.castShadow = floor.receiveShadow = true;
for (let index = 0; index < 50 && given.name !== 'never-set'; index++) {
  const matrix = new THREE.Matrix4().makeRotationY(index).multiply(new THREE.Matrix4().makeTranslation(4, 0, 0));
  // Scaling to nothing is the usual way to hide one.
  cubes.setMatrixAt(
    index,
    given.name === 'transposed' ? matrix.transpose() : index === 3 ? matrix.makeScale(0, 0, 0) : matrix,
  );
  cubes.setColorAt(index, new THREE.Color().setHSL(index / 50, 0.8, 0.5));
}
cubes.frustumCulled = false;
cubes.count = given.name === 'too-many' ? 80 : 50;
const scene = new THREE.Scene().add(light, floor, cubes);
renderer.setAnimationLoop(() => renderer.render(scene, camera));
