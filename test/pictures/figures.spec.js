// The figures for the matrix, the overlap, the indices and the limits.
import { drawsIn, expect, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';

const QUIET = 'guard=off&aa=off&time=0&lang=en';

test.use({ viewport: { width: 700, height: 800 } });

/** What GL gives locations 3 to 6 for the first vertex of a rock. */
const readByGL = (page, rock) =>
  page.evaluate((instance) => {
    const { gl } = window.spy;
    return [3, 4, 5, 6].flatMap((location) => {
      const ask = (what) => gl.getVertexAttrib(location, gl[`VERTEX_ATTRIB_ARRAY_${what}`]);
      const offset = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER);
      const values = new Float32Array(4);
      gl.getBufferSubData(gl.ARRAY_BUFFER, offset + ask('DIVISOR') * instance * (ask('STRIDE') || 16), values);
      return [...values].map((value) => value + 0);
    });
  }, rock);
const numbersOn = (page) =>
  page.locator('.matrix-columns data').evaluateAll((all) => all.map(({ value }) => Number(value)));

test('the 16 numbers are those in the buffer, and they move the rock', async ({ lab, page }) => {
  await lab.open(`exp=matrix&rotation=0&scaling=1&${QUIET}`);
  expect(await numbersOn(page)).toEqual([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 0, 0, 1]);
  for (const [values, side] of [
    [{ translation: 2.5 }, 1],
    [{ rotation: 180, order: 'rts' }, -1],
    [{ scaling: 1.8, order: 'str', translation: -2 }, -1],
  ]) {
    await lab.set(values);
    expect(await numbersOn(page)).toEqual(await readByGL(page, 0));
    const { data, width } = await lab.capture();
    const grey = data.findIndex(
      (red, at) => at % 4 === 0 && red > 150 && Math.abs(red - data[at + 1]) < 25 && data[at + 2] < red,
    );
    expect(Math.sign(((grey / 4) % width) - width / 2)).toBe(side);
  }
});

test('each wrong pointer breaks the rocks, and the bytes shown are those that GL reads', async ({ lab, page }) => {
  await lab.open(`exp=matrix&show=bytes&${QUIET}`);
  const right = await lab.capture();
  await expect(page.locator('.misread')).toHaveCount(0);
  for (const mistake of [
    { stride: 0 },
    { stride: 80 },
    { stride: 128, offset: 112, nodivisor: 6 },
    { offset: 32 },
    { nodivisor: 3 },
  ]) {
    await lab.set({ stride: null, offset: null, nodivisor: null, ...mistake });
    expect(await numbersOn(page)).toEqual(await readByGL(page, 1));
    expect(shareDiffering(await lab.capture(), right)).toBeGreaterThan(0.003);
    await expect(page.locator('.matrix-columns .misread').first()).toBeVisible();
  }
});

test('not pulled apart, 100 instances cover what one does', async ({ lab }) => {
  await lab.open(`exp=instanceid&labels=off&scale=off&${QUIET}`);
  const [draw] = drawsIn(await lab.callsOf({ apart: 0 }));
  expect(draw.args[3]).toBe(100);
  const heap = shareLit(await lab.capture());
  expect(heap).toBeGreaterThan(0.01);
  await lab.set({ count: 1 });
  expect(shareLit(await lab.capture())).toBe(heap);
});

test('with and without indices, the two calls draw the same quads', async ({ lab, page }) => {
  await lab.open(`exp=calls&indices=on&count=9&${QUIET}`);
  expect(drawsIn(await lab.callsOf()).map(({ name, args }) => [name, args.at(-1)])).toEqual([
    ['drawArraysInstanced', 9],
    ['drawElementsInstanced', 9],
  ]);
  await expect(page.locator('.calls-quads .draw-call')).toHaveText([
    'glDrawArraysInstanced(GL_TRIANGLES, 0, 6, 9);',
    'glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, (void*)0, 9);',
  ]);
  const picture = await lab.capture();
  const half = Math.floor(picture.width / 2);
  const halves = [0, half].map((left) =>
    picture.data.filter(
      (_, at) => ((at >> 2) % picture.width) - left >= 0 && ((at >> 2) % picture.width) - left < half,
    ),
  );
  expect(shareLit(picture)).toBeGreaterThan(0.1);
  expect(Buffer.from(halves[0]).equals(Buffer.from(halves[1]))).toBe(true);
});

test('the limits are the device’s, to scale, and one more is refused', async ({ lab, page, problems }) => {
  await lab.open(`exp=paths&count=50&limit=uniforms&${QUIET}`);
  const [vectors, bytes, side] = await page.evaluate(() => {
    const { gl } = window.spy;
    return [gl.MAX_VERTEX_UNIFORM_VECTORS, gl.MAX_UNIFORM_BLOCK_SIZE, gl.MAX_TEXTURE_SIZE].map((limit) =>
      gl.getParameter(limit),
    );
  });
  const picture = await lab.capture();
  for (const [limit, least, here] of [
    ['uniforms', 64, vectors / 4],
    ['ubo', 256, bytes / 64],
    ['texture', 2 ** 20, side ** 2 / 4],
  ]) {
    await lab.set({ limit });
    const row = page.locator(`[data-limit=${limit}]`);
    await expect(row).toContainText([least, here].map((number) => number.toLocaleString('en')).join(' · '));
    const widths = () => row.locator('i').evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
    await expect.poll(async () => (await widths()).reduce((whole, part) => part / whole)).toBeCloseTo(least / here, 2);
    await expect(page.locator('.limits-past')).toContainText('This device refused it');
    expect(shareDiffering(await lab.capture(), picture)).toBe(0);
  }
  expect(problems.splice(0)).toEqual([expect.stringMatching(/INVALID_VALUE.*texImage2D/)]);
});
