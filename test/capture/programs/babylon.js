// Thin instances and plain ones, as Babylon.js's users write them.
const engine = new BABYLON.Engine(document.querySelector('canvas'), false, { preserveDrawingBuffer: true });
const scene = new BABYLON.Scene(engine);
scene.activeCamera = new BABYLON.ArcRotateCamera('camera', 1, 1, 14, BABYLON.Vector3.Zero(), scene);
scene.ambientLight = new BABYLON.HemisphericLight('light', BABYLON.Vector3.Up(), scene);
const box = BABYLON.MeshBuilder.CreateBox('box', { size: 0.5 }, scene);
const matrices = new Float32Array(16 * 50);
for (let index = 0; index < (given.name === 'half-filled' ? 25 : 50); index++) {
  const matrix = BABYLON.Matrix.Translation(4 * Math.cos(index), 0, 4 * Math.sin(index));
  (given.name === 'transposed' ? matrix.transpose() : matrix).copyToArray(matrices, 16 * index);
}
box.doNotSyncBoundingInfo = box.alwaysSelectAsActiveMesh = true;
box.thinInstanceSetBuffer('matrix', matrices, 16);
const ball = BABYLON.MeshBuilder.CreateSphere('ball', { segments: 4 }, scene);
for (const x of [-2, 2]) {
  ball.createInstance('copy').position.x = x;
}
window.started = scene.whenReadyAsync().then(() => engine.runRenderLoop(() => scene.render()));
