// Babylon.js thin instances.
import { portedShaders } from './record.js';
import { ATTRIBUTES, fence, makeCanvas } from './stage.js';

export async function babylonThinInstances(scene) {
  const { BABYLON } = window;
  BABYLON.Logger.LogLevels = BABYLON.Logger.ErrorLogLevel;
  const gl = makeCanvas().getContext('webgl2', ATTRIBUTES);
  const engine = new BABYLON.Engine(gl, false);
  const world = new BABYLON.Scene(engine);
  world.useRightHandedSystem = true;
  world.clearColor = new BABYLON.Color4(0, 0, 0, 1);
  // The shader takes the Lab's matrix; Babylon only needs some camera to exist.
  world.activeCamera = new BABYLON.Camera('camera', BABYLON.Vector3.Zero(), world);

  const mesh = new BABYLON.Mesh('rock', world);
  const vertices = new BABYLON.Buffer(engine, scene.vertices, false, 8);
  for (const [kind, offset, size] of [
    ['position', 0, 3],
    ['normal', 3, 3],
    ['uv', 6, 2],
  ]) {
    mesh.setVerticesBuffer(vertices.createVertexBuffer(kind, offset, size));
  }
  mesh.setIndices(scene.indices);
  mesh.sideOrientation = BABYLON.Material.CounterClockWiseSideOrientation;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  mesh.thinInstanceSetBuffer('matrix', scene.matrices, 16, true);

  const { vertex, fragment } = portedShaders(scene, {
    header: ['in vec3 position, normal;', 'in vec2 uv;', 'in vec4 world0, world1, world2, world3;'].join('\n'),
    model: 'mat4 model = mat4(world0, world1, world2, world3);',
  });
  const material = new BABYLON.ShaderMaterial(
    'rock',
    world,
    {
      vertexSource: vertex,
      fragmentSource: fragment.replace('out vec4 fragColor;', '').replace('fragColor', 'gl_FragColor'),
    },
    { attributes: ['position', 'normal', 'uv'], uniforms: Object.keys(scene.uniforms), samplers: ['image'] },
  );
  const { pixels, width, height } = scene.image;
  const sampling = BABYLON.Texture.LINEAR_LINEAR_MIPNEAREST;
  material.setTexture(
    'image',
    BABYLON.RawTexture.CreateRGBATexture(pixels, width, height, world, true, false, sampling),
  );
  for (const [name, value] of Object.entries(scene.uniforms)) {
    if (value.length === 16) {
      material.setMatrix(name, BABYLON.Matrix.FromArray(value));
    } else if (value.length === 3) {
      material.setVector3(name, BABYLON.Vector3.FromArray(value));
    } else {
      material.setFloat(name, value[0]);
    }
  }
  mesh.material = material;
  await world.whenReadyAsync();

  return {
    gl,
    frame() {
      engine.beginFrame();
      world.render();
      engine.endFrame();
      return fence(gl);
    },
  };
}
