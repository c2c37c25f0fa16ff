// What the browser does for a glTF, and for the choices that a file cannot make.
import { expect, test } from '../support/fixtures.js';
import { glbOf, gltfOf, sheetMesh, textured } from '../support/gltf.js';
import { faceTheViewer, hue, load, quarters } from '../support/models.js';
import { pixelAt, shareDiffering, shareLit } from '../support/pixels.js';

const ONE = 'guard=off&time=0&rotate=off&aa=off&backdrop=off&count=1&lang=en';
const COLOURS = quarters([255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]);
const QUARTERS = [
  [190, 125],
  [290, 125],
  [190, 195],
  [290, 195],
];

test('a GLB, data URIs and WebP give one picture, and nothing that a file names is fetched', async ({ lab, page }) => {
  await faceTheViewer(page);
  await lab.open(`${ONE}&ui=canvas`);
  const requested = [];
  page.on('request', (request) => request.url().startsWith('http') && requested.push(request.url()));
  const [mesh, look] = [sheetMesh(1), { material: textured(), image: COLOURS }];
  const { json, binary } = gltfOf(mesh, look);
  const embedded = { ...json, buffers: [{ ...json.buffers[0], uri: `data:;base64,${binary.toString('base64')}` }] };
  const webp = await page.evaluate(async (bytes) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
    canvas.getContext('2d').drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
    return canvas.toDataURL('image/webp', 1);
  }, Array.from(COLOURS));
  const withWebP = {
    images: [{ uri: webp }],
    textures: [{ extensions: { EXT_texture_webp: { source: 0 } } }],
    extensionsRequired: ['EXT_texture_webp'],
  };

  for (const files of [
    { 'a.glb': glbOf(mesh, look) },
    { 'a.gltf': `\ufeff${JSON.stringify(embedded)}` },
    { 'a.glb': glbOf(mesh, { ...look, more: withWebP }) },
  ]) {
    expect(await load(lab, files)).toEqual({ triangles: 2, meshes: 1, warnings: [] });
    const picture = await lab.capture();
    expect(QUARTERS.map(([x, y]) => hue(pixelAt(picture, x, y)))).toEqual(['100', '010', '001', '110']);
  }

  const linked = (more) => ({ 'a.glb': glbOf(mesh, { ...look, more }) });
  const { warnings } = await load(lab, linked({ images: [{ uri: `${lab.url}/icon.svg` }] }));
  expect(warnings).toEqual([expect.stringContaining('icon.svg is missing')]);
  for (const [files, message] of [
    [linked({ buffers: [{ ...json.buffers[0], uri: 'main.wasm' }] }), 'main.wasm is missing'],
    [linked({ extensionsRequired: ['KHR_draco_mesh_compression'] }), 'compressed with Draco'],
    [{ 'a.gltf': '{"asset":' }, 'the JSON is broken'],
  ]) {
    await expect(load(lab, files)).rejects.toThrow(message);
  }
  expect(requested).toEqual([]);
});

// In GBK, 红 and 蓝. As UTF-8, both are two replacement characters.
const [RED, BLUE] = ['\xba\xec', '\xc0\xb6'];
const FLOOR = {
  'floor.obj': `mtllib floor.mtl\nv -2 0 1\nv 0 0 1\nv 0 0 -1\nv -2 0 -1\nv 2 0 1\nv 2 0 -1
usemtl ${RED}\nf 1 2 3 4\nusemtl ${BLUE}\nf 2 5 6 3\n`,
  'floor.mtl': `newmtl ${RED}\nKd 1 0 0\nnewmtl ${BLUE}\nKd 0 0 1\n`,
};

test('the up axis and the encoding are chosen by author or reader, with each file fetched once', async ({
  lab,
  page,
  site,
}) => {
  await faceTheViewer(page);
  await page.setViewportSize({ width: 1100, height: 900 });
  for (const [name, text] of Object.entries(FLOOR)) {
    site.pages[`/choices/${name}`] = Buffer.from(text, 'latin1');
  }
  site.pages['/choices.html'] = `<!doctype html><script type="module" src="instancing-lab.js"></script>
    <instancing-lab ui="full" model="choices/floor.obj" count="1" guard="off" time="0" backdrop="off"></instancing-lab>`;
  const requested = [];
  page.on('request', (request) => request.url().includes('/choices/') && requested.push(request.url()));
  await page.goto(`${site.url}/choices.html`);
  const halves = async () => {
    const picture = await lab.capture();
    return [0.3, 0.7].map((share) => hue(pixelAt(picture, Math.round(share * picture.width), picture.height >> 1)));
  };

  expect(shareLit(await lab.capture())).toBe(0);
  await expect(page.locator('.model-status')).toContainText('this name is not UTF-8 text');
  await page.locator('.model-picker').getByRole('combobox', { name: 'Up axis' }).selectOption('z');
  expect(await halves()).toEqual(['100', '100']);
  await page.locator('.model-picker').getByRole('combobox', { name: 'Text encoding' }).selectOption('gbk');
  expect(await halves()).toEqual(['100', '001']);
  await expect(page.getByText('is not UTF-8')).toHaveCount(0);

  const setAttribute = (...args) => lab.element.evaluate((element, given) => element.setAttribute(...given), args);
  await setAttribute('model-up', ' Z ');
  expect(await halves()).toEqual(['100', '100']);
  await setAttribute('model-encoding', 'GB2312');
  expect(await halves()).toEqual(['100', '001']);
  await setAttribute('model-encoding', 'chinese!');
  await expect(page.locator('.model-status')).toContainText('“chinese!” is not an encoding');
  expect(await halves()).toEqual(['100', '001']);
  expect(requested).toHaveLength(2);
});

test("glass shows what is behind it, and an image's gamma is ignored", async ({ lab, page }) => {
  await faceTheViewer(page);
  await lab.open(`${ONE}&ui=canvas`);
  const grey = quarters(...Array(4).fill([200, 200, 200]));
  // A gAMA chunk that says 1.0, after the 33 bytes of the signature and the header.
  const linear = Buffer.concat([
    grey.subarray(0, 33),
    Buffer.from('0000000467414d41000186a031e8965f', 'hex'),
    grey.subarray(33),
  ]);
  const pictureOf = async (look) => ({
    ...(await load(lab, { 'a.glb': glbOf(sheetMesh(1), look) })),
    picture: await lab.capture(),
  });
  const solid = await pictureOf({ material: textured(), image: grey });
  expect(shareDiffering((await pictureOf({ material: textured(), image: linear })).picture, solid.picture)).toBe(0);

  const glass = await pictureOf({
    material: textured({ extensions: { KHR_materials_transmission: { transmissionFactor: 1 } } }),
    image: grey,
  });
  expect(glass.warnings).toEqual([expect.stringContaining('glass is only approximated')]);
  // The sheet is in shadow, but still redder than the sky.
  const covered = ({ picture }) => picture.data.filter((value, at) => at % 4 === 0 && value > 20).length;
  expect(covered(glass) / covered(solid)).toBeCloseTo(0.25, 1);

  const { warnings } = await load(lab, { 'a.glb': glbOf(sheetMesh(1)), 'b.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3' });
  expect(warnings).toEqual([expect.stringMatching(/a\.glb.*not read.*b\.obj/)]);
});
