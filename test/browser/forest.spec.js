// The forest's six questions, each by its pixels and by its calls as seen from outside.
import { leafyCross } from '../support/cross.js';
import { drawsIn, expect, test } from '../support/fixtures.js';
import { load } from '../support/models.js';
import { blockError, pixelAt, shareDiffering, shareLit } from '../support/pixels.js';

// With no impostors and no backdrop, nothing has to be baked.
const BARE = 'exp=forest&guard=off&time=0&rotate=off&aa=off&backdrop=off&impostors=off&count=120&lang=en';
test.use({ viewport: { width: 400, height: 640 } });

const uploadsIn = (calls) => calls.filter(({ name }) => /^(buffer|tex)(Sub)?(Data|Image)/.test(name));
const bytesIn = (calls) => uploadsIn(calls).reduce((sum, { args }) => sum + args[2].byteLength, 0);
const instancesIn = (calls) => drawsIn(calls).reduce((sum, { args }) => sum + args.at(-1), 0);
const figure = (page, key) => page.locator(`.forest-question [data-figure=${key}]`);

/** The calls from a reader's action to the end of its frame. */
async function callsAfter(lab, action) {
  await lab.page.evaluate(() => Object.assign(window.spy, { calls: [] }));
  await action();
  await lab.set({});
  return lab.page.evaluate(() => window.spy.calls);
}

function halvesOf({ width, height, data }) {
  const half = width >> 1;
  const rowsFrom = (left) =>
    Array.from({ length: height }, (_, y) => data.subarray(4 * (y * width + left), 4 * (y * width + left + half)));
  return [0, width - half].map((left) => ({ width: half, height, data: Buffer.concat(rowsFrom(left)) }));
}

test('colours, layers and wind change the picture with no upload, and only stretching parts the normals', async ({
  lab,
  page,
}) => {
  await lab.open(`${BARE}&cull=off`);
  const varied = await lab.capture();
  expect(shareLit(varied)).toBeGreaterThan(0.1);
  for (const values of [{ colors: 'off' }, { layers: 'off' }, { time: 1.5 }]) {
    const calls = await lab.callsOf({ colors: 'on', layers: 'on', time: 0, ...values });
    expect([drawsIn(calls).length, uploadsIn(calls)]).toEqual([3, []]);
    expect(shareDiffering(await lab.capture(), varied, 4), JSON.stringify(values)).toBeGreaterThan(0.01);
  }
  await page.getByLabel('Wind').uncheck();
  const calm = await lab.capture();
  await lab.set({ time: 3 });
  expect(shareDiffering(await lab.capture(), calm)).toBe(0);

  await page.getByRole('radio', { name: 'Normals' }).check();
  const [wrong, right] = halvesOf(await lab.capture());
  expect((await lab.values()).wind).toBe(true);
  expect(blockError(wrong, right).blocks).toBeGreaterThan(0.05);
  await page.getByLabel('Stretch the trees').uncheck();
  expect(blockError(...halvesOf(await lab.capture())).blocks).toBeLessThan(0.005);
  await expect(figure(page, 'normalError')).toHaveText('0°');
});

test('one multi-draw gives the picture of three draws, and blending hides what cut-outs show', async ({
  lab,
  page,
}) => {
  await lab.open(`${BARE}&question=species&view=overview&zoom=1.5&code=webgl`);
  const [apart, draws] = [await lab.capture(), drawsIn(await lab.callsOf())];
  await page.evaluate(() => {
    const extension = Object.getPrototypeOf(window.spy.gl.getExtension('WEBGL_multi_draw'));
    const original = extension.multiDrawElementsInstancedWEBGL;
    extension.multiDrawElementsInstancedWEBGL = function (...args) {
      window.spy.calls.push({ name: 'multiDraw', instances: [...args[6].subarray(args[7], args[7] + args[8])] });
      original.apply(this, args);
    };
  });
  expect(draws).toHaveLength(3);
  await page.getByLabel('One multi-draw').check();
  expect(shareDiffering(await lab.capture(), apart, 2)).toBeLessThan(0.001);
  expect((await lab.callsOf()).filter(({ name }) => /^(multiDraw|draw)/.test(name))).toEqual([
    { name: 'multiDraw', instances: draws.map(({ args }) => args.at(-1)) },
  ]);
  await expect(figure(page, 'meshDraws')).toHaveText('1');
  await expect(page.locator('.code')).toContainText(`(gl.TRIANGLES, [${draws.map(({ args }) => args[1]).join(', ')}]`);

  await lab.set({ question: 'leaves', multidraw: 'off', leaves: 'blend' });
  expect(shareLit(await lab.capture())).toBeLessThan(0.9 * shareLit(apart));
});

test('a click fells or plants one tree, uploads it alone, and outlasts a lost context', async ({ lab, page }) => {
  await lab.open(`${BARE}&question=edit&cull=off`);
  const whole = await lab.capture();
  const click = (x, y) => page.locator('.picture').click({ position: { x: x * whole.width, y: y * whole.height } });
  const isLit = (picture, x, y) => Math.max(...pixelAt(picture, x * picture.width, y * picture.height)) > 0;

  expect(isLit(whole, 0.3, 0.3)).toBe(true);
  let calls = await callsAfter(lab, () => click(0.3, 0.3));
  expect([bytesIn(calls), instancesIn(await lab.callsOf())]).toEqual([20, 119]);
  expect(isLit(await lab.capture(), 0.3, 0.3)).toBe(false);
  await expect(page.locator('.forest-question .remark')).toContainText('moved into the empty slot');

  await page.getByRole('radio', { name: 'All', exact: true }).check();
  expect(isLit(await lab.capture(), 0.6, 0.98)).toBe(false);
  calls = await callsAfter(lab, () => click(0.6, 0.98));
  expect(bytesIn(calls)).toBe(20 * 120);
  await expect(figure(page, 'editUpload')).toHaveText('2.4 kB');
  const edited = await lab.capture();
  expect(shareDiffering(edited, whole)).toBeGreaterThan(0.05);

  await lab.loseAndRestore();
  expect(shareDiffering(await lab.capture(), edited)).toBe(0);
  await page.getByRole('button', { name: 'Reset' }).click();
  expect(shareDiffering(await lab.capture(), whole)).toBe(0);
});

test("culling changes no pixel, and the reader's model is baked into impostors", async ({ lab, page }) => {
  await lab.open(`${BARE}&question=speed&cull=off&count=1`);
  await load(lab, { 'cross.glb': leafyCross() });
  await lab.set({ count: 3000 });
  expect(instancesIn(await lab.callsOf())).toBe(3000);
  const plain = await lab.capture();
  await lab.set({ cull: 'on' });
  const drawn = instancesIn(await lab.callsOf());
  expect(drawn).toBeLessThan(1000);
  expect(shareDiffering(await lab.capture(), plain)).toBeLessThan(0.001);
  await expect(figure(page, 'culled')).toHaveText((3000 - drawn).toLocaleString('en'));

  await lab.set({ impostors: 'on' });
  const calls = await lab.callsOf({ yaw: 360 });
  expect(drawsIn(calls).map(({ name }) => name)).toContain('drawArraysInstanced');
  expect([instancesIn(calls), uploadsIn(calls)]).toEqual([drawn, []]);
  expect(blockError(await lab.capture(), plain).blocks).toBeLessThanOrEqual(0.1);
});

test('on a laptop, every question has its switches and figures in view with the picture', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await lab.open(`${BARE}&count=1`);
  for (const question of ['looks', 'normals', 'species', 'edit', 'leaves', 'speed']) {
    await lab.set({ question });
    await expect(page.locator('.forest-question')).toBeInViewport({ ratio: 1 });
    const answer = await page.locator('.forest-answer').evaluate((element) => getComputedStyle(element).fontFamily);
    expect(answer).not.toContain('mono');
  }
});
