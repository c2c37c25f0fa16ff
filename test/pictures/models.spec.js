// A model's cut-outs, vertex colours, samplers and transforms, in every way that it is drawn.
import { settingOf } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';
import { glbOf, sheetMesh, textured } from '../support/gltf.js';
import { faceTheViewer, hue, load, quarters, sheet } from '../support/models.js';
import { pixelAt, shareDiffering } from '../support/pixels.js';

const QUIET = 'guard=off&time=0&rotate=off&aa=off&backdrop=off&lang=en';
const [YELLOW, CLEAR] = [
  [255, 255, 0],
  [0, 0, 0, 0],
];
const LEFT_HALF = quarters(YELLOW, CLEAR, YELLOW, CLEAR);
const CLAMP_TO_EDGE = 33071;

// Enough vertices that the merged path needs a second batch for 60.
const SIDE = 36;

/** Yellow times cyan is green. The image's left half, stretched and clamped, covers a quarter. */
function leaf(alphaMode) {
  const mesh = sheetMesh(SIDE);
  const COLOR_0 = mesh.NORMAL.map((_, at) => Number(at % 3 > 0));
  const material = textured({ alphaMode, doubleSided: true }, { scale: [2, 1] });
  return { 'leaf.glb': glbOf({ ...mesh, COLOR_0 }, { material, image: LEFT_HALF, sampler: { wrapS: CLAMP_TO_EDGE } }) };
}

const LEAF_AS_OBJ = {
  'leaf.obj': `mtllib leaf.mtl\nusemtl leaf\n${sheet(SIDE).replace(/^v .*/gm, '$& 0 1 1')}`,
  'leaf.mtl': 'newmtl leaf\nmap_Kd -s 2 1 -clamp on leaf.png\nmap_d leaf.png',
  'leaf.png': LEFT_HALF,
};

function huesIn({ data }) {
  const counts = {};
  for (let at = 0; at < data.length; at += 4) {
    const name = hue([data[at], data[at + 1], data[at + 2]]);
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

test('every method shows the same green quarter of each sheet, from either format', async ({ lab }) => {
  await lab.open(`${QUIET}&ui=canvas&exp=asteroids&count=60&size=20&radius=60&view=top`);
  await load(lab, leaf('OPAQUE'));
  const solid = huesIn(await lab.capture())['010'];
  expect(solid).toBeGreaterThan(2000);

  const ways = ['asteroids', 'paths'].flatMap((exp) =>
    settingOf(exp, 'method').choices.map((method) => ({ exp, method })),
  );
  for (const files of [leaf('MASK'), LEAF_AS_OBJ]) {
    expect((await load(lab, files)).warnings).toEqual([]);
    let first;
    for (const way of ways) {
      await lab.set({ ...way, count: 60 });
      const picture = await lab.capture();
      first ??= picture;
      const { '000': _, '010': green, ...others } = huesIn(picture);
      const message = `${Object.keys(files)[0]}, ${way.exp}, ${way.method}`;
      expect(others, message).toEqual({});
      expect(green / solid, message).toBeGreaterThan(0.2);
      expect(green / solid, message).toBeLessThan(0.4);
      expect(shareDiffering(picture, first, 8), message).toBeLessThan(0.0005);
    }
  }

  // The picture of `measure` always has its planet, which is not green.
  await lab.set({ exp: 'measure', size: 20 });
  const cut = huesIn(await lab.capture())['010'];
  await load(lab, leaf('OPAQUE'));
  expect(cut).toBeGreaterThan(20);
  expect(cut / huesIn(await lab.capture())['010']).toBeLessThan(0.6);
});

test('a click goes through a cut-out, and Fetch reads the vertex colour', async ({ lab, page }) => {
  await faceTheViewer(page);
  await page.setViewportSize({ width: 400, height: 640 });
  await lab.open(`${QUIET}&count=1&panel=fetch`);
  await load(lab, leaf('MASK'));
  const { width, height } = await lab.capture();
  const click = async (share) => {
    await page.locator('.picture').click({ position: { x: share * width, y: height / 2 } });
    await lab.capture();
  };
  await click(0.27);
  await expect(page.locator('.picked')).toBeVisible();
  await expect(page.locator('.fetch .locations tbody tr').last()).toContainText(/color.*0.*1.*1.*1/);
  await click(0.62);
  await expect(page.locator('.picked')).toBeHidden();
});

test('sparse leaves neither vanish nor darken in the distance', async ({ lab }) => {
  await lab.open(`${QUIET}&ui=canvas&count=1500&size=0.6&view=top`);
  const brightness = async (image) => {
    const material = textured({ alphaMode: 'MASK', doubleSided: true }, { scale: [16, 16] });
    await load(lab, { 'a.glb': glbOf(sheetMesh(1), { material, image }) });
    return (await lab.capture()).data.reduce((sum, value, at) => sum + (at % 4 === 1 ? value : 0), 0);
  };
  const solid = await brightness(quarters(YELLOW, YELLOW, YELLOW, YELLOW));
  expect((await brightness(quarters(YELLOW, CLEAR, CLEAR, CLEAR))) / solid).toBeGreaterThan(0.9);
});

test('a back shows only where the material says so', async ({ lab, page }) => {
  await faceTheViewer(page);
  await lab.open(`${QUIET}&ui=canvas&count=1`);
  for (const [doubleSided, rotation, seen] of [
    [false, [0, 0, 0, 1], true],
    [false, [0, 1, 0, 0], false],
    [true, [0, 1, 0, 0], true],
  ]) {
    await load(lab, {
      'a.glb': glbOf(sheetMesh(1), { material: { doubleSided }, more: { nodes: [{ mesh: 0, rotation }] } }),
    });
    expect(hue(pixelAt(await lab.capture(), 240, 160)) !== '000').toBe(seen);
  }
});

test('the rock, and a model that needs neither, pay for no discard and no colours', async ({ lab, page }) => {
  await lab.open(`${QUIET}&ui=canvas&count=1`);
  const paidFor = async (files) => {
    await page.evaluate(() => window.spy.calls.splice(0));
    await (files ? load(lab, files) : lab.set({ detail: 20 }));
    const calls = await page.evaluate(() => window.spy.calls);
    const sources = calls.filter(({ name }) => name === 'shaderSource').map(({ args }) => args[1]);
    expect(sources.length).toBeGreaterThan(0);
    return [
      sources.some((source) => source.includes('discard')),
      calls.some(({ name, args }) => name === 'enableVertexAttribArray' && args[0] > 8),
    ];
  };
  expect(await paidFor()).toEqual([false, false]);
  const opaque = { material: textured({ alphaMode: 'MASK' }), image: quarters(YELLOW, YELLOW, YELLOW, YELLOW) };
  expect(await paidFor({ 'a.glb': glbOf(sheetMesh(1), opaque) })).toEqual([false, false]);
  expect(await paidFor(leaf('MASK'))).toEqual([true, true]);
});
