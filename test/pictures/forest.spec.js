// The fast forest: the picture of plain instancing, for a fraction of the triangles.
import { leafyCross } from '../support/cross.js';
import { expect, test } from '../support/fixtures.js';
import { expectSamePicture } from '../support/likeness.js';
import { load } from '../support/models.js';
import { pixelAt, shareDiffering, shareLit } from '../support/pixels.js';
import { solidTree } from '../support/trees.js';

const STILL = 'exp=forest&ui=canvas&guard=off&time=0&aa=off';
const USUAL = { view: 'inside', yaw: 0, pitch: 0, zoom: 1, question: 'looks', aa: 'off' };

test.use({ viewport: { width: 800, height: 600 } });

async function expectPlainPicture(lab, values) {
  const label = JSON.stringify(values);
  await lab.set({ ...USUAL, ...values, cull: 'on', impostors: 'on' });
  const [fast, { triangles }] = [await lab.capture(), await lab.stats()];
  // Not awaited, so that the capture and the change share one slow frame.
  await lab.element.evaluate((element) => {
    element.set({ cull: 'off', impostors: 'off' });
  });
  const plain = await lab.capture();
  expect(shareLit(plain), label).toBeGreaterThan(0.05);
  expectSamePicture(fast, plain, label);
  expect.soft(triangles, label).toBeLessThan(0.25 * (await lab.stats()).triangles);
}

test('the three species keep their picture, for any seed and view', async ({ lab }) => {
  await lab.open(`${STILL}&backdrop=off&count=1`);
  for (const [seed, values] of [
    { count: 12_000 },
    { count: 2000, yaw: 130, pitch: 15 },
    { count: 2500, view: 'overview', yaw: 250 },
    { count: 2500, view: 'top' },
    { count: 800, question: 'normals', yaw: 40 },
    { count: 1000, aa: 'on', yaw: 300 },
  ].entries()) {
    await expectPlainPicture(lab, { ...values, seed });
  }
});

test("a reader's model keeps its picture, solid or cut out", async ({ lab }) => {
  await lab.open(`${STILL}&backdrop=off&count=1`);
  await load(lab, { 'tree.obj': solidTree() });
  await expectPlainPicture(lab, { count: 12_000, seed: 7, yaw: 200 });
  await expectPlainPicture(lab, { count: 3000, seed: 8, view: 'overview' });
  await lab.set({ count: 1 });
  await load(lab, { 'cross.glb': leafyCross() });
  await expectPlainPicture(lab, { count: 50_000, seed: 9 });
  await expectPlainPicture(lab, { count: 20_000, seed: 10, view: 'overview' });
});

test('the default picture has sky, woods and grass, and is the same after a million trees', async ({ lab, page }) => {
  await page.setViewportSize({ width: 480, height: 320 });
  await lab.open(STILL);
  const [first, { triangles }] = [await lab.capture(), await lab.stats()];
  const [[red, , blue], grass] = [pixelAt(first, 470, 5), pixelAt(first, 240, 310)];
  expect(blue).toBeGreaterThan(red + 30);
  expect(grass[1]).toBeGreaterThan(1.4 * grass[2]);

  await lab.set({ count: 1e6 });
  expect((await lab.stats()).triangles).toBeLessThan(1.1 * triangles);
  expect(shareDiffering(await lab.capture(), first, 8)).toBeGreaterThan(0.005);
  await lab.set({ count: null });
  expect(shareDiffering(await lab.capture(), first)).toBe(0);
});
