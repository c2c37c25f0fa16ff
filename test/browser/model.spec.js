// The reader's own model, from file to pixels.
import { expect, test } from '../support/fixtures.js';
import { faceTheViewer, hue, load, quarters, sheet } from '../support/models.js';
import { pixelAt, shareDiffering } from '../support/pixels.js';

const ONE = 'guard=off&time=0&rotate=off&aa=off&backdrop=off&count=1';

// Two squares side by side, facing +z: one textured, one plain.
const SIGN = {
  'sign.obj': `mtllib Sign.MTL
v -2 -1 0\nv 0 -1 0\nv 0 1 0\nv -2 1 0\nv 2 -1 0\nv 2 1 0
vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
usemtl picture\nf 1/1 2/2 3/3 4/4
usemtl paint\nf 2 5 6 3\n`,
  'sign.mtl': 'newmtl picture\nKd 0 0 0\nmap_Kd -s 1 1 1 C:\\maps\\Four Colours.PNG\nnewmtl paint\nKd 1 0 1\n',
  'four colours.png': quarters([255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]),
};

const instancedIn = (calls) => calls.filter((call) => call.name === 'drawElementsInstanced').map((call) => call.args);

test('a model of two materials is two instanced draws, the right way up, and outlives a lost context', async ({
  lab,
  page,
}) => {
  await faceTheViewer(page);
  await lab.open(`${ONE}&ui=canvas&count=5`);
  expect(await load(lab, SIGN)).toEqual({ triangles: 4, meshes: 2, warnings: [] });
  expect(instancedIn(await lab.callsOf({ count: 5 }))).toEqual([
    [4, 6, 0x1403, 0, 5],
    [4, 6, 0x1403, 12, 5],
  ]);
  const picture = await lab.capture();
  const hues = [
    [90, 125],
    [190, 125],
    [90, 195],
    [190, 195],
    [340, 160],
  ].map(([x, y]) => hue(pixelAt(picture, x, y)));
  expect(hues).toEqual(['100', '010', '001', '110', '101']);

  await lab.loseAndRestore();
  expect(shareDiffering(await lab.capture(), picture)).toBe(0);
});

test('a mesh of 65,536 vertices keeps its last triangle', async ({ lab, page }) => {
  await faceTheViewer(page);
  await lab.open(`${ONE}&ui=canvas`);
  // A fan of slivers out of the way uses the first 65,533; one big triangle, the rest.
  const lines = Array.from({ length: 65_533 }, (_, at) => `v ${at / 65_533} ${-1 + (at % 2) / 100} 0`);
  lines.push('v -1 -1 0', 'v 1 -1 0', 'v 0 1 0', 'vn 0 0 1');
  for (let at = 2; at < 65_533; at++) {
    lines.push(`f 1//1 ${at}//1 ${at + 1}//1`);
  }
  lines.push('f -3//1 -2//1 -1//1');
  await load(lab, { 'big.obj': lines.join('\n') });
  const calls = await page.evaluate(() => window.spy.calls);
  expect(calls.filter((call) => call.name === 'bufferData').map((call) => call.args[1])).toContain(32 * 65_536);
  expect(instancedIn(calls).at(-1)[2]).toBe(0x1405);
  expect(hue(pixelAt(await lab.capture(), 240, 160))).toBe('111');
});

test('a bad file names its line and cause, as text, and the model stays', async ({ lab, page }) => {
  await lab.open(`${ONE}&count=40`);
  await load(lab, SIGN);
  await lab.set({});
  const before = await lab.capture();
  for (const [files, message] of [
    [{ '<img src=x>.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9' }, '<img src=x>.obj, line 4: the index is out of range'],
    [{ 'a.obj': 'v 0 0,5 0' }, 'a.obj, line 1: “0,5” is not a number.'],
    [{ 'a.obj': 'v 0 0 0' }, 'a.obj: there are no faces'],
    [{ 'a.gltf': '{}' }, 'a.gltf: this is not an OBJ or a glTF'],
    [{ 'a.FBX': 'Kaydara' }, 'a.FBX: this is FBX'],
  ]) {
    await expect(load(lab, files)).rejects.toThrow(message);
    await expect(page.locator('.model-status')).toContainText(message);
    expect(shareDiffering(await lab.capture(), before)).toBe(0);
  }
  const huge = lab.element.evaluate((element) => element.loadModel([new File([new Uint8Array(105e6)], 'huge.obj')]));
  await expect(huge).rejects.toThrow('huge.obj: the file is over the limit of 100 MiB');
});

test('encodings, missing files and broken images still give a model', async ({ lab }) => {
  await lab.open(ONE);
  const text = SIGN['sign.obj'].replaceAll('\n', '\r\n');
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const content of [`\ufeff${text}`, utf16, Buffer.from(utf16).swap16()]) {
    const { triangles, warnings } = await load(lab, { 'SIGN.OBJ': content });
    expect([triangles, warnings]).toEqual([
      4,
      ['SIGN.OBJ, line 1: Sign.MTL is missing, so its materials are drawn in a plain colour.'],
    ]);
  }
  const { warnings } = await load(lab, { ...SIGN, 'four colours.png': 'not a picture' });
  expect(warnings).toEqual([expect.stringContaining('four colours.png: this browser cannot decode')]);
});

test('picking, dropping, cancelling and removing work from the page', async ({ lab, page }) => {
  await lab.open(`${ONE}&count=20`);
  const rock = await lab.capture();
  const given = Object.entries(SIGN).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) }));
  await page.locator('[type=file]').setInputFiles(given);
  await expect(page.locator('.model-picker')).toContainText('sign.obj · triangles: 4 · sub-meshes: 2');

  await lab.set({ exp: 'paths', count: 20, method: 'texture' });
  expect((await lab.stats()).triangles).toBe(80);
  await lab.set({ exp: 'millions', count: 20 });
  await expect(page.getByText('This experiment uses its own rock')).toBeVisible();
  await lab.set({ exp: 'asteroids' });

  const outcome = await lab.element.evaluate(async (element, text) => {
    const loading = element.loadModel([new File([text], 'slow.obj')]);
    element.shadowRoot.querySelector('.model-status button').click();
    return loading.catch((error) => error.name);
  }, sheet(60));
  expect(outcome).toBe('AbortError');
  expect((await lab.stats()).triangles).toBe(80);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.obj'));
    return transfer;
  }, sheet(3));
  await page.locator('canvas').dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('[data-figure=triangles]')).toHaveText('360');
  await page.getByRole('button', { name: 'Remove' }).click();
  expect(shareDiffering(await lab.capture(), rock)).toBe(0);
});

test('the tree takes two draws, and the guard weighs a heavy mesh', async ({ lab }) => {
  await lab.open(`${ONE}&ui=canvas&shape=tree&count=50`);
  expect(instancedIn(await lab.callsOf()).map((args) => args[4])).toEqual([50, 50]);
  await lab.set({ shape: 'rock' });
  await lab.set({ guard: 'on', count: 1 });
  await load(lab, { 'heavy.obj': sheet(150) });
  const counts = instancedIn(await lab.callsOf({ count: 100_000 })).map((args) => args[4]);
  expect(counts[0]).toBeLessThanOrEqual(8);
  expect(Math.max(...counts)).toBeLessThan(5000);
});

test('the model attribute loads from the site, and the query cannot', async ({ lab, page, site }) => {
  Object.assign(site.pages, {
    '/models/sign.obj': SIGN['sign.obj'],
    '/models/Sign.MTL': SIGN['sign.mtl'],
    '/models/Four Colours.PNG': SIGN['four colours.png'],
    '/article.html': `<!doctype html><script type="module" src="instancing-lab.js"></script>
      <instancing-lab model="models/sign.obj" count="9" guard="off" time="0" backdrop="off"></instancing-lab>`,
  });
  const requested = [];
  page.on('request', (request) => requested.push(decodeURI(new URL(request.url()).pathname)));
  await lab.open(`${ONE}&model=/models/sign.obj`);
  expect(requested.filter((path) => path.startsWith('/models'))).toEqual([]);

  await page.goto(`${site.url}/article.html`);
  await lab.element.evaluate((element) => element.ready);
  expect(await lab.stats()).toMatchObject({ drawCalls: 2, triangles: 36 });
  expect(requested).toContain('/models/Four Colours.PNG');
  await lab.element.evaluate((element) => element.removeAttribute('model'));
  await lab.set({});
  expect((await lab.stats()).triangles).toBe(720);
});
