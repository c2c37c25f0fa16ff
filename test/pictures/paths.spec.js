import { settingOf } from '../support/experiments.js';
import { drawsIn, expect, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';

const METHODS = settingOf('paths', 'method').choices;
const SCENE = 'exp=paths&time=37&detail=20&guard=off&aa=off&backdrop=off&rotate=off&count=1';

// The canvas alone, and large rocks: a rock out of place has to show.
const PICTURE = `${SCENE}&ui=canvas&view=top`;

const MAX_TEXTURE_SIZE = 0x0d33;
const MAX_VERTEX_UNIFORM_VECTORS = 0x8dfb;
const MAX_UNIFORM_BLOCK_SIZE = 0x8a30;
const UNIFORM_BUFFER_OFFSET_ALIGNMENT = 0x8a34;
const MINIMUMS = {
  [MAX_TEXTURE_SIZE]: 2048,
  [MAX_VERTEX_UNIFORM_VECTORS]: 256,
  [MAX_UNIFORM_BLOCK_SIZE]: 16384,
  [UNIFORM_BUFFER_OFFSET_ALIGNMENT]: 256,
};

function fakeDevice(page, limits) {
  return page.addInitScript((faked) => {
    const prototype = WebGL2RenderingContext.prototype;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      return faked[name] ?? getParameter.call(this, name);
    };
    prototype.getExtension = () => null;
    prototype.getSupportedExtensions = () => [];
  }, limits);
}

/** The rocks in each method's batch, as the draws that the browser got show it. */
async function batchesOf(lab, methods) {
  const batches = {};
  for (const method of methods) {
    const [first] = drawsIn(await lab.callsOf({ method, count: method === 'merged' ? 6000 : 1100 }));
    batches[method] = method === 'merged' ? first.args[1] / 60 : first.args[4];
  }
  return batches;
}

/** Compares each method, at its counts, still and orbiting, with the attributes' picture. */
async function expectSamePictures(lab, countsByMethod) {
  const picturesOf = async (method, counts) => {
    const pictures = {};
    for (const count of counts) {
      for (const motion of ['static', 'orbit']) {
        await lab.set({ method, count, motion, size: count <= 3 ? 20 : 10 });
        pictures[`${count} ${motion}`] = await lab.capture();
      }
    }
    return pictures;
  };
  await lab.page.evaluate(() => {
    window.spy.recording = false;
  });
  const references = await picturesOf('attributes', new Set(Object.values(countsByMethod).flat()));
  for (const [method, counts] of Object.entries(countsByMethod)) {
    for (const [name, picture] of Object.entries(await picturesOf(method, counts))) {
      const lit = shareLit(references[name]);
      expect(lit, name).toBeGreaterThan(0);
      // Half a per cent of the picture could hide every rock of a small belt.
      const allowed = Math.min(0.005, 0.1 * lit);
      expect(shareDiffering(picture, references[name], 8), `${method} at ${name}`).toBeLessThanOrEqual(allowed);
    }
  }
  return references;
}

const SEVERAL_THOUSAND = 3000;
const around = (batch) => [1, batch, batch + 1, SEVERAL_THOUSAND];

test('all seven methods draw the same picture, still and orbiting', async ({ lab }) => {
  await lab.open(PICTURE);
  const batches = await batchesOf(lab, ['merged', 'uniforms', 'ubo']);
  const references = await expectSamePictures(lab, {
    loop: [1, 2, SEVERAL_THOUSAND],
    merged: around(batches.merged),
    uniforms: around(batches.uniforms),
    ubo: around(batches.ubo),
    texture: around(512),
    feedback: [1, SEVERAL_THOUSAND],
  });
  expect(shareDiffering(references['3000 static'], references['3000 orbit'], 8)).toBeGreaterThan(0.05);
});

test("the same holds at WebGL2's minimum limits, with no extensions", async ({ lab, page }) => {
  await fakeDevice(page, MINIMUMS);
  await lab.open(PICTURE);
  expect(await batchesOf(lab, ['uniforms', 'ubo'])).toEqual({ uniforms: 60, ubo: 256 });
  await expectSamePictures(lab, {
    loop: [61],
    merged: [61],
    uniforms: around(60),
    ubo: around(256),
    texture: [513, SEVERAL_THOUSAND],
    feedback: [61],
  });
});

test('an absurd block size is capped, and the page says so', async ({ lab, page }) => {
  await fakeDevice(page, { [MAX_UNIFORM_BLOCK_SIZE]: 128 << 20 });
  await lab.open(PICTURE);
  expect(await batchesOf(lab, ['ubo'])).toEqual({ ubo: 1024 });
  await expectSamePictures(lab, { ubo: around(1024) });
  await lab.set({ ui: 'full', count: 10 });
  await expect(page.locator('[data-figure=pathBlock]')).toHaveText('134,217,728');
  await expect(page.locator('.facts')).toContainText('Only 65,536 bytes of the block are used');
});

test('a model of two sub-meshes looks the same by every method', async ({ lab }) => {
  await lab.open(`${PICTURE}&shape=tree`);
  await expectSamePictures(lab, Object.fromEntries(METHODS.slice(1).map((method) => [method, [300]])));
});

test('a model with 32-bit indices is merged correctly, up to the memory cap', async ({ lab, page }) => {
  await lab.open(PICTURE);
  await lab.element.evaluate((element) => {
    // Separate triangles that face the sun, so that few of them make more than 65,535 vertices.
    const lines = [];
    for (let index = 0; index < 22_000; index++) {
      const [x, z] = [index % 150, Math.floor(index / 150)];
      lines.push(`v ${x} 0 ${z}`, `v ${x} -1 ${z + 2}`, `v ${x + 2} 1 ${z}`, 'f -3 -2 -1');
    }
    return element.loadModel([new File([lines.join('\n')], 'scales.obj')]);
  });
  await expectSamePictures(lab, { merged: [3], feedback: [3] });

  await page.evaluate(() => {
    window.spy.recording = true;
  });
  const draws = drawsIn(await lab.callsOf({ method: 'merged', motion: 'static', count: 50, size: 1, ui: 'full' }));
  const UNSIGNED_INT = 0x1405;
  expect(draws.at(-1).args).toEqual([4, 66_000, UNSIGNED_INT, 0]);
  await expect(page.locator('.facts')).toContainText('draws only 40 of 50');
  await expect(page.locator('.facts')).toContainText('merging saves no draws');
});

test('the figures are those of the calls that the browser got', async ({ lab, page }) => {
  await lab.open(SCENE);
  const sent = (calls) =>
    calls
      .filter(({ name }) => /^(bufferSubData|texSubImage2D|uniformMatrix4fv)$/.test(name))
      .reduce((sum, { args }) => sum + args.at(-1).byteLength, 0);
  const camera = 64;
  // Bytes a rock in a steady frame: still, then orbiting. The mesh has 12 vertices.
  const expected = {
    attributes: [0, 64],
    loop: [64, 64],
    merged: [0, 12 * 48],
    uniforms: [64, 64],
    ubo: [0, 64],
    texture: [0, 64],
    feedback: [0, 0],
  };
  for (const method of METHODS) {
    for (const [index, motion] of ['static', 'orbit'].entries()) {
      await lab.set({ method, motion, count: 100 });
      const calls = await lab.callsOf();
      const bytes = 100 * expected[method][index];
      expect(sent(calls) - camera, `${method} ${motion}`).toBe(bytes);
      expect((await lab.stats()).uploadedBytes, `${method} ${motion}`).toBe(bytes);
      await expect(page.locator('[data-figure=pathDraws]')).toHaveText(String(drawsIn(calls).length));
    }
    await expect(page.locator('.code .file').first()).toHaveText(
      `${{ attributes: 'asteroids', texture: 'tbo' }[method] ?? method}.cpp`,
    );
    await expect(page.locator('.facts')).not.toContainText(/note\.|figure\./);
  }
  await expect(page.locator('.facts')).toContainText('This is not a storage buffer');
});
