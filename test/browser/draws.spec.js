// What the four basic experiments really ask of WebGL, and what comes out.
import { drawsIn, expect, test } from '../support/fixtures.js';
import { findSquares, pixelAt, shareDiffering, shareLit } from '../support/pixels.js';

const STILL = 'ui=canvas&guard=off&time=0';
const named = (calls, name) => calls.filter((call) => call.name === name);
const uploadsIn = (calls) => calls.filter((call) => /^(buffer|tex)(Sub)?(Data|Image)/.test(call.name));

test('100,000 rocks are one drawElementsInstanced, from matrices uploaded once', async ({ lab, page }) => {
  await lab.open('exp=asteroids&count=100000&guard=off&rotate=off&ui=canvas');
  const calls = await page.evaluate(() => window.spy.calls);
  const indexed = drawsIn(calls).filter((call) => call.name !== 'drawArrays');
  expect(indexed).toEqual([{ name: 'drawElementsInstanced', args: [4, 240, 0x1403, 0, 100_000] }]);
  expect(named(calls, 'vertexAttribDivisor').map((call) => call.args)).toEqual([3, 4, 5, 6].map((at) => [at, 1]));
  const streamed = named(calls, 'bufferSubData').reduce((sum, call) => sum + call.args[2].byteLength, 0);
  expect(streamed).toBe(64 * 100_000);

  const attributes = await page.evaluate(() => {
    const { gl } = window.spy;
    const read = (at, name) => gl.getVertexAttrib(at, gl[`VERTEX_ATTRIB_ARRAY_${name}`]);
    return [0, 1, 2, 3, 4, 5, 6].map((at) => [read(at, 'SIZE'), read(at, 'DIVISOR')].join());
  });
  expect(attributes).toEqual(['3,0', '3,0', '2,0', '4,1', '4,1', '4,1', '4,1']);
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.1);
});

test('the loop issues one draw for each rock, and gives the same picture', async ({ lab }) => {
  await lab.open(`${STILL}&count=1500`);
  const instanced = await lab.capture();
  const calls = await lab.callsOf({ method: 'loop' });
  expect(named(calls, 'drawElements')).toHaveLength(1500);
  expect(named(calls, 'drawElementsInstanced')).toHaveLength(0);
  expect(shareDiffering(await lab.capture(), instanced, 2)).toBeLessThan(0.0005);
});

test('a steady frame uploads nothing, animated or not', async ({ lab, page }) => {
  await lab.open('count=300&guard=off&ui=canvas');
  const first = await lab.capture();
  await page.evaluate(() => {
    window.spy.calls = [];
  });
  await page.waitForFunction(() => window.spy.calls.filter((call) => call.name === 'drawElementsInstanced').length > 8);
  expect(uploadsIn(await page.evaluate(() => window.spy.calls))).toEqual([]);
  expect((await lab.stats()).uploadedBytes).toBe(0);
  expect(shareDiffering(await lab.capture(), first)).toBeGreaterThan(0.01);
  expect(uploadsIn(await lab.callsOf({ time: 3, size: 2, zoom: 1.5, count: 200 }))).toEqual([]);
});

test('the figures shown are those of the real calls', async ({ lab, page }) => {
  await lab.open('guard=off&time=0&exp=calls');
  for (const values of [
    { exp: 'calls', count: 1234, method: 'loop' },
    { method: 'instanced' },
    { exp: 'instanceid', count: 7 },
    { exp: 'divisor' },
    { exp: 'asteroids', count: 300 },
    { method: 'loop' },
    { exp: 'millions', count: 2000, view: 'inside' },
  ]) {
    const draws = drawsIn(await lab.callsOf(values));
    const instancesOf = ({ name, args }) => (name.endsWith('Instanced') ? args.at(-1) : 1);
    const verticesOf = ({ name, args }) => args[name.startsWith('drawArrays') ? 2 : 1];
    const total = (each) => draws.reduce((sum, call) => sum + each(call), 0);
    const backdrop = Number((await page.locator('.drawCalls .remark').textContent()).replace(/\D/g, ''));
    expect(backdrop).toBe((await lab.values()).backdrop ? 3 : 0);
    await expect(page.locator('[data-figure=drawCalls]')).toHaveText((draws.length - backdrop).toLocaleString('en'));
    expect(await lab.stats()).toMatchObject({
      drawCalls: draws.length,
      instances: total(instancesOf),
      triangles: total((call) => (call.args[0] === 4 ? (verticesOf(call) / 3) * instancesOf(call) : 0)),
    });
  }
});

test('quads are square and apart, and the same by either method', async ({ lab }) => {
  await lab.open(`${STILL}&exp=calls&aa=off`);
  for (const count of [1, 7, 100, 5000]) {
    await lab.set({ count, method: 'instanced' });
    const instanced = await lab.capture();
    const squares = findSquares(instanced);
    expect(squares).toHaveLength(count);
    expect(squares.filter(({ width, height }) => Math.abs(width - height) > 1)).toEqual([]);
    expect(named(await lab.callsOf({ method: 'loop' }), 'drawArrays')).toHaveLength(count);
    expect(shareDiffering(await lab.capture(), instanced)).toBe(0);
  }
});

test('gl_InstanceID colours, scales and labels the quads', async ({ lab }) => {
  await lab.open(`${STILL}&exp=instanceid&aa=off&count=12&labels=off&scale=off`);
  const plain = await lab.capture();
  expect(new Set(findSquares(plain).map(({ x, y }) => pixelAt(plain, x, y).join())).size).toBe(12);

  await lab.set({ labels: 'on' });
  expect(shareLit(await lab.capture())).toBeLessThan(0.97 * shareLit(plain));
  await lab.set({ labels: 'off', scale: 'on' });
  const widths = findSquares(await lab.capture()).map((square) => square.width);
  expect(widths).toEqual(widths.toSorted((a, b) => a - b));
  expect(widths[11]).toBeGreaterThan(2 * widths[0]);
});

test('each divisor reads the elements that the strip says', async ({ lab, page }) => {
  await lab.open('guard=off&exp=divisor&aa=off');
  const colors = async () => {
    const picture = await lab.capture();
    return findSquares(picture).map(({ x, y }) => pixelAt(picture, x, y).join());
  };
  const palette = await colors();
  expect(new Set(palette).size).toBe(24);
  for (let divisor = 2; divisor <= 8; divisor++) {
    await lab.set({ divisor, offsetdivisor: 1 });
    expect(await colors()).toEqual(palette.map((_, instance) => palette[Math.floor(instance / divisor)]));
    await expect(page.locator('.strip ol').first().locator('li').nth(1)).toHaveText(`1${divisor}–${2 * divisor - 1}`);
    await lab.set({ divisor: 1, offsetdivisor: divisor });
    expect(await colors()).toHaveLength(Math.ceil(24 / divisor));
  }

  // At 0 the corners of one quad differ, and all quads are alike.
  await lab.set({ divisor: 0, offsetdivisor: 1 });
  const picture = await lab.capture();
  const [first, ...rest] = findSquares(picture);
  const near = (a, b) => a.every((channel, index) => Math.abs(channel - b[index]) < 24);
  const inside = first.width / 2 - 2;
  expect(
    near(pixelAt(picture, first.x - inside, first.y - inside), pixelAt(picture, first.x + inside, first.y + inside)),
  ).toBe(false);
  expect(
    rest.every(({ x, y }) => near(pixelAt(picture, x - 9, y + 9), pixelAt(picture, first.x - 9, first.y + 9))),
  ).toBe(true);
});

test('the planet is shaded, and its shadow crosses the belt', async ({ lab }) => {
  await lab.open(`${STILL}&count=3000&view=top&size=10&aa=off&detail=20`);
  const picture = await lab.capture();
  const brightness = (x, y, reach) => {
    let total = 0;
    for (let index = 0; index < 4 * reach * reach; index++) {
      total += pixelAt(picture, 240 + x - reach + (index % (2 * reach)), 160 + y - reach + index / (2 * reach))[0];
    }
    return total;
  };
  // From above, the sun is toward the lower left.
  expect(brightness(-18, 10, 4)).toBeGreaterThan(5 * brightness(18, -10, 4));
  const beside = (brightness(60, 104, 12) + brightness(-60, -104, 12)) / 2;
  expect(beside).toBeGreaterThan(2 * brightness(104, -60, 12));
});

test('a million rocks need under 64 MB of wasm memory, and are made a slice at a time', async ({ lab, page }) => {
  await page.addInitScript(() => {
    // The GPU's part would take this renderer minutes, and is not what is checked.
    for (const name of ['drawElementsInstanced', 'drawElements', 'uniformMatrix4fv']) {
      WebGL2RenderingContext.prototype[name] = () => {};
    }
  });
  await lab.open(`${STILL}&count=1`);
  for (const method of ['instanced', 'loop']) {
    const { memory, largestSlice, total } = await lab.element.evaluate(async (element, chosen) => {
      const { spy } = window;
      const slices = [];
      let open = false;
      spy.onCall = (name, args) => {
        if (name === 'bufferSubData') {
          if (!open) {
            open = true;
            slices.push(0);
            queueMicrotask(() => {
              open = false;
            });
          }
          slices[slices.length - 1] += args[2].byteLength / 64;
        }
      };
      await element.set({ count: 1e6, method: chosen });
      return {
        memory: spy.memory.buffer.byteLength,
        largestSlice: Math.max(0, ...slices),
        total: slices.reduce((a, b) => a + b, 0),
      };
    }, method);
    expect(memory).toBeLessThan(64e6);
    expect(total).toBe(method === 'loop' ? 0 : 999_999);
    expect(largestSlice).toBeLessThan(500_000);
  }
});
