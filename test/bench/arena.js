// The benchmark's side in the page: makes contestants and times their frames.
import { babylonThinInstances } from './babylon.js';
import { forestEz, forestLab, recordForest } from './forest.js';
import { octahedronFor } from './octahedron.js';
import { rawWebGL } from './raw.js';
import { meshOf, recordScene } from './record.js';
import { contextOf, makeCanvas, makeLab } from './stage.js';
import { threeEz, threeEzAsUsual, threeInstancedMesh } from './three.js';
import { threeOnWebGPU } from './three-webgpu.js';

let values;
let scene;
let coarser;
const contestants = new Map();

const MAKERS = {
  raw: () => rawWebGL(scene),
  three: () => threeInstancedMesh(scene),
  threeOnWebGPU: () => threeOnWebGPU(scene),
  babylon: () => babylonThinInstances(scene),
  ez: (tuning) => threeEz(scene, coarser, tuning),
  usualEz: () => threeEzAsUsual(scene, coarser),
  forest: (own) => forestLab({ ...values, ...own }),
  forestEz: (tuning) => forestEz(scene, tuning),
  async lab(own) {
    const lab = await makeLab({ ...values, ...own });
    return { gl: contextOf(lab), frame: () => lab.set({}), drawn: true, lab };
  },
  async labOnWebGPU(own) {
    const lab = await makeLab({ ...values, exp: 'storage', ...own });
    async function picture() {
      const canvas = makeCanvas();
      canvas.getContext('2d').putImageData(await lab.capture(), 0, 0);
      canvas.remove();
      return canvas.toDataURL();
    }
    return { frame: () => lab.set({}), drawn: true, lab, picture, remove: () => lab.remove() };
  },
};

// A read cannot return before the frame is in the drawing buffer, whatever a
// driver makes of fences. WebGPU's own promise says as much.
function finish({ gl }) {
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

window.arena = {
  async setScene(given) {
    values = given;
    if (values.exp === 'forest') {
      scene = await recordForest(values.count);
      return;
    }
    scene = await recordScene(values);
    const tuned = await recordScene({ exp: 'millions', count: 1 });
    coarser = [meshOf(tuned, 80), meshOf(tuned, 20), octahedronFor(scene)];
  },

  /** Returns the time to the first finished frame, and the part of it before that frame. */
  async add(name, kind, options) {
    const start = performance.now();
    const contestant = await MAKERS[kind](options);
    const setUpMs = performance.now() - start;
    if (!contestant.drawn) {
      await contestant.frame();
    }
    finish(contestant);
    contestants.set(name, contestant);
    return { readyMs: performance.now() - start, setUpMs };
  },

  async time(name) {
    const contestant = contestants.get(name);
    await new Promise((resolve) => setTimeout(resolve, 30));
    const start = performance.now();
    await contestant.frame();
    finish(contestant);
    return performance.now() - start;
  },

  picture(name) {
    const { picture, gl } = contestants.get(name);
    return picture ? picture() : gl.canvas.toDataURL();
  },

  stats: (name) => contestants.get(name).lab?.stats,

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
