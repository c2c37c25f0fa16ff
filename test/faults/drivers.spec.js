// What real drivers do differently from a software renderer, held from outside. docs/drivers.md has each fact.
import { IDS, lightly, settingOf, usesWebGPU } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';

const QUIET = 'time=0&aa=off&guard=off&detail=320';

test('no two indirect draws of a pass share a buffer, which can hang Safari', async ({ lab, page }) => {
  await page.addInitScript(() => {
    window.passes = [];
    window.spy.onCall = (name, [buffer]) => {
      if (name === 'beginRenderPass') {
        window.passes.push([]);
      } else if (/^draw.*Indirect$/.test(name)) {
        window.passes.at(-1).push(buffer);
      }
    };
  });
  await lab.open(`exp=storage&count=300&${QUIET}`);
  await lab.set({ method: 'compute' });
  const passes = await page.evaluate(() => window.passes.map((buffers) => [buffers.length, new Set(buffers).size]));
  expect(new Set(passes.filter(([draws]) => draws > 0).map(String))).toEqual(new Set(['3,3']));
});

test('a frame ends on a queue that, like that of Firefox, moves only at a submit', async ({ lab, page }) => {
  await page.addInitScript(() => {
    const held = [];
    for (const [owner, name] of [
      [GPUBuffer, 'mapAsync'],
      [GPUQueue, 'onSubmittedWorkDone'],
    ]) {
      const original = owner.prototype[name];
      owner.prototype[name] = function (...args) {
        return original.apply(this, args).then(() => new Promise((resolve) => held.push(resolve)));
      };
    }
    window.spy.onCall = (name) => name === 'submit' && held.splice(0).map((resolve) => resolve());
  });
  await lab.open(`exp=storage&method=read&count=300&${QUIET}`);
  await lab.set({ method: 'compute' });
  expect((await lab.stats()).triangles).toBeGreaterThan(0);
  const afterwards = await page.evaluate(async () => {
    window.spy.calls = [];
    await new Promise((resolve) => setTimeout(resolve, 200));
    return window.spy.calls;
  });
  expect(afterwards).toEqual([]);
});

test('no large buffer is one that Direct3D streams again for every draw', async ({ lab, page }) => {
  await page.addInitScript(() => {
    window.largest = new Map();
    window.spy.onCall = (name, [target, data, usage], gl) => {
      if (name === 'bufferData' && target === gl.ARRAY_BUFFER) {
        window.largest.set(usage, Math.max(window.largest.get(usage) ?? 0, data.byteLength ?? data));
      }
    };
  });
  await lab.open(`exp=calls&backdrop=off&size=0.05&${QUIET}&detail=20`);
  for (const exp of IDS.filter((id) => !usesWebGPU(id))) {
    for (const method of settingOf(exp, 'method')?.choices ?? [null]) {
      await lab.set({ ...lightly(exp, 1000), method });
    }
  }
  const [kept, ...streamed] = await page.evaluate(() =>
    ['STATIC_DRAW', 'DYNAMIC_DRAW', 'STREAM_DRAW'].map((usage) => window.largest.get(window.spy.gl[usage]) ?? 0),
  );
  expect(kept).toBeGreaterThan(64_000);
  expect(Math.max(...streamed)).toBeLessThan(4096);
});

test('flat varyings come from the first vertex where the browser offers that, after a loss too', async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => {
    window.conventions = [];
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_provoking_vertex'
        ? { provokingVertexWEBGL: (convention) => window.conventions.push(convention) }
        : getExtension.call(this, name);
    };
  });
  await lab.open('exp=instanceid');
  await lab.loseAndRestore();
  const firstVertex = 0x8e4d;
  expect(await page.evaluate(() => window.conventions)).toEqual([firstVertex, firstVertex]);
});
