// On WebGPU, each method draws the belt of the one before.
import { expect, test } from '../support/fixtures.js';
import { expectSamePicture } from '../support/likeness.js';
import { shareDiffering, shareLit } from '../support/pixels.js';

const PLAIN = 'ui=canvas&guard=off&time=0&aa=off&backdrop=off';

test.use({ viewport: { width: 800, height: 600 } });

test('read draws asteroids, and compute and splat draw read, for any seed and view', async ({ lab }) => {
  await lab.open(`${PLAIN}&count=1`);
  const base = { count: 2000, size: 'auto', detail: 80, aa: 'off', backdrop: 'off', radius: 150, spread: 25, zoom: 1 };
  const cases = [
    { view: 'overview', detail: 320 },
    { view: 'inside', detail: 320 },
    { view: 'top', count: 1000 },
    { view: 'inside', size: 1, yaw: 77, count: 10_000 },
    { view: 'top', size: 6, count: 9000 },
    { view: 'overview', detail: 20, radius: 60, spread: 40, zoom: 2 },
    { view: 'overview', aa: 'on', backdrop: 'on' },
  ];
  // One method at a time, since a change of method builds everything anew.
  const picturesOf = async (method) => {
    const pictures = [];
    for (const [seed, values] of cases.entries()) {
      await lab.set({ ...method, ...base, ...values, seed });
      pictures.push(await lab.capture());
    }
    return pictures;
  };
  const asteroids = await picturesOf({ exp: 'asteroids' });
  const read = await picturesOf({ exp: 'storage', method: 'read' });
  const compute = await picturesOf({ method: 'compute' });
  const splat = await picturesOf({ method: 'splat' });
  for (const [index, values] of cases.entries()) {
    expectSamePicture(read[index], asteroids[index], `read ${JSON.stringify(values)}`);
    expectSamePicture(compute[index], read[index], `compute ${JSON.stringify(values)}`);
    expectSamePicture(splat[index], asteroids[index], `splat ${JSON.stringify(values)}`);
  }
});

test('orbiting, compute draws the picture of paths', async ({ lab }) => {
  await lab.open(`${PLAIN}&exp=paths&motion=orbit&count=2000`);
  await lab.set({ time: 40 });
  const reference = await lab.capture();
  await lab.set({ exp: 'storage', method: 'compute', count: 2000 });
  expectSamePicture(await lab.capture(), reference);
});

test('thinned, splat keeps the picture of a million rocks', async ({ lab }) => {
  await lab.open(`${PLAIN}&exp=millions&count=1M&thin=off&size=1`);
  const reference = await lab.capture();
  await lab.set({ exp: 'storage', count: 1e6 });
  expectSamePicture(await lab.capture(), reference);
  expect((await lab.stats()).points).toBeLessThan(500_000);
});

test('thinning does not widen a narrow belt', async ({ lab, page }) => {
  await page.setViewportSize({ width: 400, height: 260 });
  await lab.open(`${PLAIN}&aa=on&detail=20&spread=1&exp=millions&count=300k&lod=off&impostors=off&thin=off`);
  const reference = await lab.capture();
  await lab.set({ exp: 'storage', count: 300_000 });
  expectSamePicture(await lab.capture(), reference);
});

for (const method of ['compute', 'splat']) {
  test(`${method} shows the tint, and what a frozen frustum has culled`, async ({ lab }) => {
    await lab.open(`${PLAIN}&exp=storage&method=${method}&count=3000&view=inside&size=5`);
    const [plain, { triangles, points }] = [await lab.capture(), await lab.stats()];
    await lab.set({ tint: 'on' });
    expect(shareDiffering(await lab.capture(), plain, 30)).toBeGreaterThan(0.3 * shareLit(plain));

    await lab.set({ tint: 'off', frozen: 'on', yaw: 90 });
    expect(await lab.stats()).toMatchObject({ triangles, points });
    const culled = shareLit(await lab.capture());
    await lab.set({ view: 'top', yaw: 90 });
    expect(shareLit(await lab.capture())).toBeGreaterThan(1.2 * culled);
  });
}
