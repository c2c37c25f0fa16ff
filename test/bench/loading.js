// How long making rocks and reading models take, and how long they hold the page.
import { glbOf, sheetMesh, textured } from '../support/gltf.js';
import { quarters, sheet } from '../support/models.js';
import { installSpy } from '../support/spy.js';
import { median } from './tables.js';

const REPEATS = 3;

// One mesh in both. A glTF's UVs are read only if its material has an image.
const GREY = [200, 200, 200];
const FILES = {
  'sheet.obj': (side) => Buffer.from(sheet(side)),
  'sheet.glb': (side) => glbOf(sheetMesh(side), { material: textured(), image: quarters(GREY, GREY, GREY, GREY) }),
};

const CASES = [
  ['asteroids, 1,000,000 rocks', { values: { exp: 'asteroids', count: 1e6 } }],
  ['millions, 1,000,000 rocks', { values: { exp: 'millions', count: 1e6 } }],
  ['millions, 10,000,000 rocks', { values: { exp: 'millions', count: 1e7 } }],
  // These upload no rocks, so they are timed from another experiment to their first picture.
  ...[1e6, 1e8].map((count) => [
    `splat, ${count.toLocaleString('en')} rocks, built and drawn`,
    { from: 'asteroids', values: { exp: 'storage', count, size: 'auto', view: 'overview' } },
  ]),
  ...Object.entries({ 'an OBJ': 'sheet.obj', 'a GLB': 'sheet.glb' }).flatMap(([kind, file]) =>
    [100, 173, 316].map((side) => [`${kind} of ${(2 * side * side).toLocaleString('en')} triangles`, { file, side }]),
  ),
];

/** Runs in the page. WebGL's drawing is left out: it is the rest of the benchmark's subject. */
async function load({ from, values, name, base64 }) {
  window.spy.recording = false;
  for (const name of ['drawArrays', 'drawElementsInstanced']) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
  const { makeLab } = await import('./stage.js');
  const lab = await makeLab({ exp: from ?? values?.exp ?? 'asteroids', count: 1 });
  const file = name && new File([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], name);

  const start = performance.now();
  let [last, longestMs] = [start, 0];
  const watch = setInterval(() => {
    longestMs = Math.max(longestMs, performance.now() - last);
    last = performance.now();
  });
  await (file ? lab.loadModel([file]) : lab.set(values));
  clearInterval(watch);
  return { ms: performance.now() - start, longestMs, bytes: window.spy.memory.buffer.byteLength };
}

/** Each case on a fresh page, since wasm memory never shrinks. */
export async function loadingTable(browser, url) {
  const page = await browser.newPage();
  await page.addInitScript(installSpy);
  const rows = [];
  for (const [name, { from, values, file, side }] of CASES) {
    const base64 = file && FILES[file](side).toString('base64');
    const runs = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      await page.goto(url);
      runs.push(await page.evaluate(load, { from, values, name: file, base64 }));
    }
    const middle = (key) => median(runs.map((run) => run[key]));
    rows.push({ name, totalMs: middle('ms'), pauseMs: middle('longestMs'), megabytes: middle('bytes') / 1e6 });
  }
  await page.close();
  return { title: 'What is loaded', rows };
}
