// What a case does after its settings are drawn. An action may give the picture
// to check in place of the first.

import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { listingOf } from '../../web/experiments/practice/listings.js';
import { glbOf, sheetMesh, textured } from '../support/gltf.js';
import { loseAndRestoreInPage } from '../support/loss.js';
import { findPatches } from './shapes.js';

export async function loseAndRestore(page) {
  await page.driver.evaluate(loseAndRestoreInPage);
  return page.capture();
}

const ERROR_NAMES = { 'GL error 0x501': 'INVALID_VALUE', 'GL error 0x502': 'INVALID_OPERATION' };

/** The page names the GL errors that this engine raised. */
export async function expectErrorsNamed(page) {
  const { raised, shown } = await page.driver.evaluate(() => ({
    raised: watcher.problems,
    shown: lab.shadowRoot.querySelector('.own').textContent,
  }));
  for (const problem of raised) {
    assert.ok(shown.includes(ERROR_NAMES[problem]), `the page does not name ${problem}`);
  }
}

/** Opens each page of the inspector, clicks the last patch in the picture, and closes it again. */
export const inspect = (instance) => async (page, picture) => {
  const { x, y } = findPatches(picture).at(-1);
  const seen = await page.driver.evaluate(
    async (x, y) => {
      const find = (selector) => lab.shadowRoot.querySelector(selector);
      const seen = {};
      for (const name of ['calls', 'array', 'shaders', 'fetch']) {
        find(`[data-page=${name}]`).click();
        await lab.set();
        seen[name] = find('.inspector').textContent;
      }
      const { left, top } = find('.picture').getBoundingClientRect();
      // A made-up pointer cannot be captured.
      find('.picture').setPointerCapture = () => {};
      for (const type of ['pointerdown', 'pointerup']) {
        const pointer = { clientX: left + x, clientY: top + y, isPrimary: true, bubbles: true };
        find('.picture').dispatchEvent(new PointerEvent(type, pointer));
      }
      await lab.set();
      seen.picked = find('.fetch .stepper input[name=instance]').valueAsNumber;
      seen.fetched = [...lab.shadowRoot.querySelectorAll('.fetch .locations data')].map((data) => Number(data.value));
      await lab.set({ panel: null });
      return seen;
    },
    x,
    y,
  );
  assert.match(seen.calls, /glDrawArraysInstanced/);
  assert.match(seen.array, /colorVBO/);
  assert.ok(seen.fetched.some(Boolean), 'values are read back from the buffers');
  assert.equal(seen.picked, instance);
  return page.capture();
};

/** Runs the shortest measurement to its end. */
export async function measure(page) {
  await page.driver.evaluate(() => lab.shadowRoot.querySelector('.measure-run button').click());
  let results;
  while (!results) {
    results = await page.driver.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 500));
      return lab.shadowRoot.querySelector('.measure-results')?.textContent;
    });
  }
  assert.match(results, /\d\s?ms/);
  assert.doesNotMatch(results, /NaN|undefined|Infinity/);
  return page.capture();
}

// An octahedron with a red top, from a texture, and a plain blue bottom.
const OBJ = `mtllib gem.mtl
v 1 0 0\nv 0 0 -1\nv -1 0 0\nv 0 0 1\nv 0 1 0\nv 0 -1 0\nvt 0.5 0.5
usemtl top\nf 1/1 2/1 5/1\nf 2/1 3/1 5/1\nf 3/1 4/1 5/1\nf 4/1 1/1 5/1
usemtl bottom\nf 2 1 6\nf 3 2 6\nf 4 3 6\nf 1 4 6`;
const MTL = 'newmtl top\nmap_Kd red.png\nnewmtl bottom\nKd 0 0 1';

async function load(page, files, triangles, meshes) {
  const loaded = await page.driver.evaluate(
    (files) => lab.loadModel(files.map(([name, bytes]) => new File([new Uint8Array(bytes)], name))),
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  assert.deepEqual(loaded, { triangles, meshes, warnings: [] });
  return page.capture();
}

/** Errors and short buffers never reach an engine, so all give one verdict, one picture and no complaint. */
export async function practise(page) {
  const solution = listingOf('repair', 'solution', 'cpp', 'en');
  for (const [text, message] of [
    [solution, /^Passed/],
    [solution.replace('column, 4,', 'column, 16,'), /a size of 16/],
    ['void again() { again(); } again();', /too deeply/],
    [solution.replace('amount * 64', 'amount * 32'), /too short/],
  ]) {
    assert.match((await page.driver.evaluate((given) => lab.answer(given), text)).message, message);
  }
  return page.capture();
}

export function loadModel(page) {
  const image = PNG.sync.write({ width: 1, height: 1, data: Buffer.from([255, 0, 0, 255]) });
  return load(page, { 'gem.obj': Buffer.from(OBJ), 'gem.mtl': Buffer.from(MTL), 'red.png': image }, 8, 2);
}

/** Half of it is cut away, and the rest is a yellow image times magenta vertices. */
export function loadLeaf(page) {
  const image = PNG.sync.write({ width: 2, height: 1, data: Buffer.from([255, 255, 0, 255, 0, 0, 0, 0]) });
  const mesh = sheetMesh(1);
  const COLOR_0 = mesh.NORMAL.map((_, at) => Number(at % 3 !== 1));
  const material = textured({ alphaMode: 'MASK', doubleSided: true });
  return load(page, { 'leaf.glb': glbOf({ ...mesh, COLOR_0 }, { material, image }) }, 2, 1);
}
