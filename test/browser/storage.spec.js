// The belt on WebGPU. A validation error would reach the console, and fail any of these.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawsIn, expect, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';
import { ROOT } from '../support/server.js';

const PLAIN = 'guard=off&time=0&aa=off&backdrop=off&lang=en';
// While a frame is waited for, empty submits come for as long as it takes.
const isNudge = ({ name, args }) => name === 'submit' && args[0].length === 0;
const namesOf = (calls) => calls.filter((call) => !isNudge(call)).map(({ name }) => name);
const uploaded = (calls) =>
  calls.filter(({ name }) => name === 'writeBuffer').reduce((sum, { args }) => sum + args[2].byteLength, 0);

test('each method draws, and its figures and trace are the calls that the browser got', async ({ lab, page }) => {
  await lab.open(`exp=storage&count=1000&size=6&${PLAIN}`);
  for (const [method, draws] of [
    ['read', ['drawIndexed']],
    ['compute', ['drawIndexedIndirect', 'drawIndexedIndirect']],
    ['splat', ['drawIndexedIndirect', 'drawIndexedIndirect', 'draw']],
  ]) {
    await lab.set({ method });
    expect(shareLit(await lab.capture()), method).toBeGreaterThan(0.01);
    const calls = await lab.callsOf();
    expect(namesOf(drawsIn(calls))).toEqual(draws);
    expect(await lab.stats()).toMatchObject({ drawCalls: draws.length, uploadedBytes: uploaded(calls) });
    const [traced, spied] = await lab.element.evaluate(async (element) => {
      window.spy.calls = [];
      return [await element.trace(), window.spy.calls];
    });
    expect(namesOf(drawsIn(traced))).toEqual(draws);
    expect(namesOf(spied).join()).toContain(namesOf(traced).join());
    await expect(page.locator('.buffer-flow .buffer code').first()).toBeVisible();
  }
  await expect(page.locator('.buffer-flow .buffer code')).toContainText(['work', 'splats']);
});

// From the WGSL: each buffer's writers, its name with a part of its caption, and its readers.
const FLOWS = {
  read: ['CPU > rocks.*for each rock > Vertex shader'],
  compute: [
    'CPU > cells.* > Compute: cull',
    'Compute: cull > rocks.*each rock in view > Mesh draws',
    'Compute: cull > lists.* > Mesh draws',
    'CPU,Compute: cull > draws.* > Mesh draws,CPU',
  ],
  splat: [
    'CPU > cells.* > Compute: create,Compute: plan,Compute: splat far,Compute: splat near',
    'Compute: plan,CPU > work.* > Compute: splat far,Compute: splat near',
    'Compute: create > cache.* > Compute: splat far,Compute: splat near',
    'CPU > atlas.* > Compute: splat near',
    'Compute: splat near > rocks.*only the large rocks in view > Mesh draws',
    'Compute: splat near > lists.* > Mesh draws',
    'CPU,Compute: plan,Compute: splat far,Compute: splat near > draws.* > Mesh draws,CPU',
    'Clear to zero,Compute: splat far,Compute: splat near > splats.* > Full-screen draw',
  ],
};

async function expectFlow(page, method) {
  const rowsOf = (buffers) =>
    buffers.map((buffer) => {
      const users = (side) => Array.from(side.children, (user) => user.textContent);
      return `${users(buffer.previousSibling)} > ${buffer.textContent} > ${users(buffer.nextSibling)}`;
    });
  await expect
    .poll(() => page.locator('.buffer-flow .buffer').evaluateAll(rowsOf))
    .toEqual(FLOWS[method].map((row) => expect.stringMatching(`^${row}$`)));
}

test('the diagram has every writer and reader, long after the first frame', async ({ lab, page }) => {
  await lab.open(`exp=storage&count=1000&${PLAIN}`);
  for (const method of Object.keys(FLOWS)) {
    await lab.set({ method });
    await lab.set({ yaw: method.length });
    await expectFlow(page, method);
    await expect(page.getByText('No frame has been drawn')).toBeHidden();
    await expect(page.locator('.storage-methods')).toBeHidden();
  }
});

test('the cover names the method that will run', async ({ lab, page }) => {
  await page.goto(`${lab.url}/?exp=storage&start=click&lang=en`);
  await expect(page.locator('.cover strong')).toHaveText('Instancing Lab · Storage buffers · Splat');
});

test('the survivors that the GPU counts are those that Go counts', async ({ lab }) => {
  const counts = JSON.parse(readFileSync(join(ROOT, 'internal/experiments/storage/testdata/survivors.json')));
  await lab.open(`exp=storage&method=compute&count=1&detail=320&ui=canvas&${PLAIN}`);
  let before = {};
  for (const { query, meshes } of counts) {
    const values = { time: 0, ...Object.fromEntries(new URLSearchParams(query)) };
    await lab.set({ ...before, ...values });
    before = Object.fromEntries(Object.keys(values).map((key) => [key, null]));
    expect(await lab.stats(), query).toMatchObject({
      // A frozen frustum's outline is one more.
      instances: meshes[0] + meshes[1] + meshes[2] + Number('frozen' in values),
      triangles: 320 * meshes[0] + 80 * meshes[1] + 20 * meshes[2],
    });
  }
});

test('a hundred million rocks take the calls and uploads of a thousand, and little memory', async ({ lab, page }) => {
  await lab.open(`exp=storage&count=1000&ui=canvas&${PLAIN}`);
  const few = await lab.callsOf();
  await lab.set({ count: 1e8 });
  const many = await lab.callsOf();
  expect([namesOf(many), uploaded(many)]).toEqual([namesOf(few), uploaded(few)]);
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.1);
  expect((await lab.stats()).points).toBeLessThan(1e6);
  expect(await page.evaluate(() => window.spy.memory.buffer.byteLength)).toBeLessThan(32e6);
});

test('a lost device recovers, and changing the kind of context leaks neither', async ({ lab, page }) => {
  await lab.open(`exp=storage&method=read&count=200&size=8&ui=canvas&${PLAIN}`);
  const census = () =>
    page.evaluate(() => ({
      devices: window.spy.devices.size,
      contexts: window.spy.contexts.filter((gl) => !gl.isContextLost()).length,
      objects: window.spy.live,
    }));
  const [picture, first] = [await lab.capture(), await census()];
  expect(first).toMatchObject({ devices: 1, contexts: 0 });
  for (let round = 0; round < 2; round++) {
    await lab.set({ exp: 'asteroids', count: 200 });
    await expect.poll(census).toMatchObject({ devices: 0, contexts: 1 });
    await lab.set({ exp: 'storage', method: 'read', count: 200 });
    await expect.poll(census).toEqual(first);
  }
  await lab.loseAndRestore();
  expect(shareDiffering(await lab.capture(), picture)).toBe(0);
  expect((await census()).devices).toBe(1);
});

const withoutWebGPU = () => delete Navigator.prototype.gpu;
for (const [lack, words, ...changes] of [
  ['no WebGPU', 'which this browser does not support', withoutWebGPU],
  ['no adapter', 'offers no GPU', () => Object.assign(GPU.prototype, { requestAdapter: async () => null })],
  [
    'an insecure page',
    'only on secure pages',
    withoutWebGPU,
    () => Object.defineProperty(window, 'isSecureContext', { value: false }),
  ],
]) {
  test(`with ${lack} it says so, keeps the lesson, and offers millions`, async ({ lab, page }) => {
    for (const change of changes) {
      await page.addInitScript(change);
    }
    await page.goto(`${lab.url}/?exp=storage&count=500&${PLAIN}`);
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.getByText('shaders both read and write it')).toBeVisible();
    await expect(page.locator('.code')).toContainText('atomicMax');
    await expect(page.locator('.code')).toContainText('GL_SHADER_STORAGE_BUFFER');
    for (const [method, explained, code] of [
      ['Splat', 'writes small rocks straight into pixels', 'splat.wgsl'],
      ['Compute', 'adds them to lists', 'cull.wgsl'],
      ['Read', 'one draw, and the matrix needs no divisor', 'direct.wgsl'],
    ]) {
      await expect(page.getByText(explained)).toBeVisible();
      await page.getByRole('radio', { name: method }).check();
      await expect(page.locator('.cover strong')).toContainText(method);
      await expect(page.locator('.code')).toContainText(code);
      await expectFlow(page, method.toLowerCase());
    }
    await page.getByRole('button', { name: 'Open “Ten million” instead' }).click();
    expect(shareLit(await lab.capture())).toBeGreaterThan(0.01);
    expect((await lab.values()).exp).toBe('millions');
  });
}
