// three.js's InstancedMesh on its WebGPURenderer.
import {
  instancedBufferAttribute,
  max,
  mix,
  normalWorldGeometry,
  smoothstep,
  texture,
  uniform,
  vec2,
  vec3,
} from 'three/tsl';
import * as THREE from 'three/webgpu';
import { makeCanvas, queueDone } from './stage.js';
import { cameraOf, geometryOf, imageOf } from './three.js';

/** The Lab's light.glsl and rock.frag, with the same parts found for each vertex and for each pixel. */
function shadingOf({ uniforms, matrices }, albedo) {
  const rocks = Float32Array.from({ length: matrices.length / 4 }, (_, index) => {
    const matrix = 16 * (index >> 2);
    return index % 4 < 3 ? matrices[matrix + 12 + (index % 4)] : Math.hypot(...matrices.subarray(matrix, matrix + 3));
  });
  const rock = instancedBufferAttribute(new THREE.InstancedBufferAttribute(rocks, 4));
  const [sun, belt] = [uniforms.sun, uniforms.belt].map((values) => uniform(new THREE.Vector3(...values)));

  const offAxis = rock.xyz.add(sun.mul(rock.xyz.dot(sun).negate().max(0))).length();
  const sunlight = smoothstep(belt.z.mul(0.9), belt.z.mul(1.05).add(0.01), offAxis);
  const across = rock.xz.length().sub(belt.x).div(max(belt.y, 1));
  const waves = vec3(across.mul(0.55).add(0.42), across.mul(1.7), rock.w.mul(23)).fract().mul(2).sub(1).abs();
  const color = mix(vec3(1, 0.85, 0.72), vec3(0.8, 0.89, 1), smoothstep(0.25, 0.95, waves.x));
  const tint = color.mul(waves.y.mul(0.14).add(waves.z.mul(0.18)).add(0.72)).toVertexStage();
  const light = vec2(normalWorldGeometry.dot(sun), sunlight).toVertexStage();
  const diffuse = light.x.saturate().mul(light.y);
  return albedo.mul(tint).mul(
    vec3(1.3, 1.2, 1.06)
      .mul(diffuse)
      .add(vec3(0.13, 0.145, 0.2)),
  );
}

/**
 * Its best set-up: no output pass, no culling, and each rock's centre and scale ready in an attribute.
 * The matrices are attributes too, unless `inStorage` puts them where `read` has them.
 */
export async function threeOnWebGPU(scene, { inStorage } = {}) {
  const canvas = makeCanvas();
  const renderer = new THREE.WebGPURenderer({ canvas, antialias: false, alpha: false });
  await renderer.init();
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  const { device } = renderer.backend;

  const material = new THREE.NodeMaterial();
  material.fragmentNode = shadingOf(scene, texture(imageOf(scene)).rgb);
  const geometry = geometryOf(scene).scale(...Array(3).fill(scene.uniforms.size[0]));
  const mesh = new THREE.InstancedMesh(geometry, material, scene.matrices.length / 16);
  const Matrices = inStorage ? THREE.StorageInstancedBufferAttribute : THREE.InstancedBufferAttribute;
  mesh.instanceMatrix = new Matrices(scene.matrices, 16);
  mesh.frustumCulled = false;

  const world = new THREE.Scene().add(mesh);
  const { camera } = cameraOf(scene.uniforms);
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
      await queueDone(device);
    },
    picture: () => picture,
    remove() {
      renderer.dispose();
      canvas.remove();
    },
  };
}
