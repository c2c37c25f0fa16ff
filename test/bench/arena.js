// The benchmark's side in the page: makes contestants and times their frames.
import { babylonThinInstances } from './babylon.js';
import { forestEz, forestLab, recordForest } from './forest.js';
import { timeLoops } from './loop.js';
import { octahedronFor } from './octahedron.js';
import { rawWebGL } from './raw.js';
import { meshOf, recordScene } from './record.js';
import { contextOf, framesOf, makeCanvas, makeLab, YAWS } from './stage.js';
import { threeEz, threeEzAsUsual, threeInstancedMesh } from './three.js';
import { threeOnWebGPU } from './three-webgpu.js';
import { watchWebGL, workOfWebGL, workOfWebGPU } from './work.js';

let values;
let scene;
let coarser;
const contestants = new Map();

const MAKERS = {
  raw: () => rawWebGL(scene),
  three: () => threeInstancedMesh(scene),
  threeOnWebGPU: (options) => threeOnWebGPU(scene, options),
  babylon: () => babylonThinInstances(scene),
  ez: (tuning) => threeEz(scene, coarser, tuning),
  usualEz: () => threeEzAsUsual(scene, coarser),
  forest: (own) => forestLab({ ...values, ...own }),
  forestEz: (tuning) => forestEz(scene, tuning),
  async lab(own) {
    const lab = await makeLab({ ...values, ...own });
    return { gl: contextOf(lab), frame: framesOf(lab), drawn: true, lab };
  },
  async labOnWebGPU(own) {
    const lab = await makeLab({ ...values, exp: 'storage', ...own });
    async function picture() {
      const canvas = makeCanvas();
      canvas.getContext('2d').putImageData(await lab.capture(), 0, 0);
      canvas.remove();
      return canvas.toDataURL();
    }
    return { frame: framesOf(lab), drawn: true, lab, picture, remove: () => lab.remove() };
  },
};

// A read cannot return before the frame is in the drawing buffer, whatever a
// driver makes of fences. WebGPU's own promise says as much.
function finish({ gl }) {
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

async function nextFrame(contestant, moving) {
  await contestant.frame(moving ? ++contestant.step % YAWS.length : undefined);
  finish(contestant);
}

window.arena = {
  timeLoops,

  async setScene(given) {
    values = given;
    watchWebGL();
    if (values.exp === 'forest') {
      scene = await recordForest(values.count);
      return;
    }
    scene = await recordScene(values);
    const tuned = await recordScene({ exp: 'millions', count: 1 });
    coarser = [meshOf(tuned, 80), meshOf(tuned, 20), octahedronFor(scene)];
  },

  /** It changes with anything that changes a belt's plain picture. */
  async fingerprint() {
    const { shaders, uniforms, matrices, vertices, image } = scene;
    const whole = new Blob([JSON.stringify([shaders, uniforms]), matrices, vertices, image.pixels]);
    return new Uint32Array(await crypto.subtle.digest('SHA-1', await whole.arrayBuffer())).join();
  },

  /** Returns the time to the first finished frame. */
  async add(name, kind, options) {
    const start = performance.now();
    const make = () => MAKERS[kind](options);
    const contestant = { ...(await make()), make, step: 0 };
    if (!contestant.drawn) {
      await contestant.frame();
    }
    finish(contestant);
    contestants.set(name, contestant);
    return performance.now() - start;
  },

  async time(name, moving) {
    const contestant = contestants.get(name);
    await new Promise((resolve) => setTimeout(resolve, 30));
    const start = performance.now();
    await nextFrame(contestant, moving);
    return performance.now() - start;
  },

  work(name, moving) {
    const contestant = contestants.get(name);
    return contestant.gl ? workOfWebGL(() => nextFrame(contestant, moving)) : workOfWebGPU(contestant.make);
  },

  picture(name) {
    const { picture, gl } = contestants.get(name);
    return picture ? picture() : gl.canvas.toDataURL();
  },

  remove(name) {
    const { lab, gl, remove } = contestants.get(name);
    contestants.delete(name);
    if (remove) {
      remove();
      return;
    }
    (lab ?? gl.canvas).remove();
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  },

  renderer() {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  },

  async adapter() {
    const info = (await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }))?.info;
    return info ? `${info.vendor} ${info.architecture} ${info.description}`.trim() : 'none';
  },
};
