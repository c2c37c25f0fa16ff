// The tuned belt: the same picture as asteroids, for less work.
import { expect, test } from '../support/fixtures.js';
import { expectSamePicture } from '../support/likeness.js';
import { blockError, shareDiffering, shareLit } from '../support/pixels.js';

const PLAIN = 'ui=canvas&guard=off&time=0&aa=off&backdrop=off';

test.use({ viewport: { width: 800, height: 600 } });

/** Their places in the buffer, for draws that take every rock of a range. One that is fading is in two. */
function rocksDrawnBy(calls) {
  const rocks = new Set();
  let firstMesh = 0;
  for (const { name, args } of calls) {
    if (name === 'vertexAttribPointer' && args[0] === 3) {
      firstMesh = args[5] / 16;
    }
    const [first, count] = { drawElementsInstanced: [firstMesh, args[4]], drawArrays: args.slice(1) }[name] ?? [0, 0];
    for (let rock = first; rock < first + count; rock++) {
      rocks.add(rock);
    }
  }
  return rocks;
}

test('it draws the picture of asteroids, for any seed and view', async ({ lab }) => {
  await lab.open(`${PLAIN}&count=1`);
  const base = { count: 2000, size: 'auto', detail: 320, aa: 'off', radius: 150, spread: 25 };
  for (const [seed, values] of [
    { view: 'overview' },
    { view: 'inside' },
    { view: 'top', count: 1000 },
    { view: 'overview', size: 1, count: 5000 },
    { view: 'inside', size: 1, yaw: 77 },
    { view: 'top', size: 1, detail: 80, count: 20_000 },
    { view: 'top', size: 6, detail: 80, count: 9000 },
    { view: 'overview', detail: 20, radius: 60, spread: 40, zoom: 2 },
    { view: 'inside', size: 1, detail: 80, count: 35_000 },
    { view: 'overview', size: 1, detail: 80, aa: 'on' },
  ].entries()) {
    await lab.set({ ...base, ...values, seed, exp: 'asteroids' });
    const reference = await lab.capture();
    await lab.set({ ...base, ...values, seed, exp: 'millions' });
    expectSamePicture(await lab.capture(), reference, JSON.stringify(values));
  }
});

test('orbiting, it draws the picture of paths', async ({ lab }) => {
  await lab.open(`${PLAIN}&exp=paths&motion=orbit&count=2000&time=40`);
  await lab.set({ time: 40 });
  const reference = await lab.capture();
  await lab.set({ exp: 'millions', count: 2000 });
  expectSamePicture(await lab.capture(), reference);
});

test('thinning keeps the picture with a fraction of the points', async ({ lab }) => {
  await lab.open(`${PLAIN}&exp=millions&count=1`);
  for (const values of [
    { view: 'overview' },
    { view: 'top', seed: 2, size: 1 },
    { view: 'inside', seed: 3, size: 0.2 },
  ]) {
    await lab.set({ ...values, count: 1e6, thin: 'off' });
    const [reference, whole] = [await lab.capture(), await lab.stats()];
    await lab.set({ thin: 'on' });
    expectSamePicture(await lab.capture(), reference, JSON.stringify(values));
    expect((await lab.stats()).points).toBeLessThan(0.6 * whole.points);
  }
});

test('each switch shows in the calls, and none changes the picture', async ({ lab, page }) => {
  await lab.open('guard=off&time=0&aa=off&backdrop=off&exp=millions&count=9000&view=inside&size=1.5');
  const [tuned, picture] = [await lab.stats(), await lab.capture()];
  const without = async (key) => {
    const calls = await lab.callsOf({ cull: 'on', lod: 'on', impostors: 'on', compact: 'on', [key]: 'off' });
    expectSamePicture(await lab.capture(), picture, key);
    return { calls, ...(await lab.stats()) };
  };
  const { calls } = await without('cull');
  expect(rocksDrawnBy(calls).size).toBe(9000);
  await expect(page.locator('[data-figure=submitted]')).toHaveText('9,000');
  expect(tuned.instances + tuned.points).toBeLessThan(7000);
  expect((await without('lod')).triangles).toBeGreaterThan(tuned.triangles);
  expect((await without('impostors')).points).toBe(0);
  await expect(page.locator('[data-figure=instanceBuffer]')).toHaveText('144 kB');
  const allocations = (await without('compact')).calls.filter((call) => call.name === 'bufferData');
  expect(allocations.map((call) => call.args[1])).toContain(64 * 9000);
});

test('the tint, the frozen frustum and the flight each show what they say', async ({ lab }) => {
  await lab.open(`${PLAIN}&exp=millions&count=9000&view=inside&size=2`);
  const [plain, stats] = [await lab.capture(), await lab.stats()];
  await lab.set({ tint: 'on' });
  expect(shareDiffering(await lab.capture(), plain, 30)).toBeGreaterThan(0.3 * shareLit(plain));

  await lab.set({ tint: 'off', frozen: 'on', yaw: 90 });
  expect((await lab.stats()).triangles).toBe(stats.triangles);
  const culled = shareLit(await lab.capture());
  await lab.set({ cull: 'off' });
  expect(shareLit(await lab.capture())).toBeGreaterThan(1.2 * culled);

  await lab.set({ frozen: 'off', cull: 'on', fly: 'on', time: 5 });
  const flying = await lab.capture();
  expect((await lab.callsOf({ time: 6, motion: 'orbit' })).filter((call) => /^buffer/.test(call.name))).toEqual([]);
  expect(shareDiffering(await lab.capture(), flying, 30)).toBeGreaterThan(0.5 * shareLit(flying));
});

test('crossing the levels, no step of a slow zoom jumps', async ({ lab }) => {
  await lab.page.setViewportSize({ width: 450, height: 450 });
  await lab.open(`${PLAIN}&exp=millions&count=9000&view=top&detail=320&size=11`);
  // Growing every rock a little takes whole cells across a threshold at once.
  const steps = [];
  let before = { picture: await lab.capture(), ...(await lab.stats()) };
  for (let size = 11; size < 19; size *= 1.03) {
    await lab.set({ size: size * 1.03 });
    const after = { picture: await lab.capture(), ...(await lab.stats()) };
    steps.push({ change: blockError(after.picture, before.picture).blocks, from: before, to: after });
    before = after;
  }
  expect(steps.map(({ to }) => to.triangles / 9000)).toEqual(expect.arrayContaining([0, 20, 80]));
  const largest = (matches) => Math.max(...steps.filter(matches).map((step) => step.change));
  const ordinary = largest(({ from, to }) => from.triangles === to.triangles);
  // One mesh has become the other before the draw changes, so that step is like any.
  expect(largest(({ from, to }) => from.points === 0 && from.triangles !== to.triangles)).toBeLessThan(1.1 * ordinary);
  expect(largest(() => true)).toBeLessThan(0.07);
});

test('ten million rocks fill with a progress bar, within their memory', async ({ lab, page }) => {
  await lab.open(`${PLAIN}&exp=millions&count=1`);
  const { shares, memory, largest } = await lab.element.evaluate(async (element) => {
    const bar = element.shadowRoot.querySelector('.filling');
    const seen = new Set();
    const watch = setInterval(() => bar.hidden || seen.add(bar.value));
    await element.set({ count: 1e7 });
    clearInterval(watch);
    const sizes = window.spy.calls
      .filter((call) => call.name === 'bufferData')
      .map(({ args }) => args[1].byteLength ?? args[1]);
    return { shares: seen.size, memory: window.spy.memory.buffer.byteLength, largest: sizes.reduce((a, b) => a + b) };
  });
  expect(shares).toBeGreaterThan(5);
  expect(memory).toBeLessThan(64e6);
  expect(largest).toBeGreaterThan(160e6);
  expect(largest).toBeLessThan(200e6);
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.1);
  await expect(page.locator('.filling')).toBeHidden();
});

test('a failed allocation gives a message and a smaller belt', async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { bufferData } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.bufferData = function (target, size, usage) {
      return size > 3e6 ? undefined : bufferData.call(this, target, size, usage);
    };
  });
  await lab.open(`${PLAIN}&exp=millions&count=1M`);
  expect((await lab.values()).count).toBe(125_000);
  await expect(page.getByText('ran out of memory, so the count is lowered to 125,000')).toBeVisible();
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.05);
});
