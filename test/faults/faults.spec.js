// Every fault is made from outside the product, and ends in a picture or a message.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { expect, LabPage, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';
import { embedPage, replaceMethod, withMostPages } from '../support/sabotage.js';
import { DIST } from '../support/server.js';

const PLAIN = 'aa=off&time=0&ui=canvas';
const QUADS = `exp=divisor&divisor=3&count=12&${PLAIN}`;
const ROCKS = `exp=asteroids&count=200&detail=20&size=20&backdrop=off&view=top&${PLAIN}`;

test.use({ viewport: { width: 240, height: 180 } });

const alertOf = (lab) => lab.element.getByRole('alert');
const retry = (lab) => lab.element.getByRole('button', { name: 'Try again' }).click();
const mend = (lab) => lab.page.evaluate(() => window.mend());
const linkOf = (lab) => lab.element.evaluate((element) => element.query);
const visit = (lab, query) => lab.page.goto(`${lab.url}/?${query}`);

const healthy = new Map();
test.beforeAll(async ({ browser, site }) => {
  const page = await browser.newPage({ viewport: { width: 240, height: 180 }, locale: 'en-GB' });
  const lab = new LabPage(page, site.url);
  for (const query of [QUADS, ROCKS]) {
    await lab.open(query);
    healthy.set(query, { picture: await lab.capture(), link: await linkOf(lab) });
    expect(shareLit(healthy.get(query).picture)).toBeGreaterThan(0.02);
  }
  await page.close();
});

/** The picture and the settings are those of a load with no fault, and nothing covers them. */
async function expectHealthy(lab, query) {
  await expect(lab.element.locator('.cover')).toBeHidden();
  await lab.element.evaluate((element) => element.ready);
  expect(shareDiffering(await lab.capture(), healthy.get(query).picture)).toBe(0);
  expect(await linkOf(lab)).toBe(healthy.get(query).link);
}

/** The message is on show, and a script that waits for a picture gets the same one. */
async function expectMessage(lab, pattern) {
  await expect(alertOf(lab)).toBeVisible();
  await expect(alertOf(lab)).toHaveText(pattern);
  const rejection = await lab.element.evaluate((element) => element.capture().catch((error) => error.message));
  expect(rejection).toMatch(pattern);
}

// Runs in the page: loses the context at the first call of a method, and restores it.
function loseAt(method) {
  window.spy.onCall = (name, _, gl) => {
    if (name === method) {
      window.spy.onCall = undefined;
      const extension = gl.getExtension('WEBGL_lose_context');
      gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext(), 50));
      gl.canvas.addEventListener('webglcontextrestored', () => Object.assign(window, { restored: true }));
      extension.loseContext();
    }
  };
}

const loseForGood = (lab) => lab.page.evaluate(() => window.spy.gl.getExtension('WEBGL_lose_context').loseContext());

test.describe('a lost context', () => {
  const moments = {
    'at the first call': 'useProgram',
    'while shaders link': 'linkProgram',
    'while the instance buffer is made': 'getBufferParameter',
    'during an upload': 'bufferSubData',
    'with a frame in flight': 'flush',
  };
  for (const [moment, method] of Object.entries(moments)) {
    test(`${moment} comes back as it was`, async ({ lab, page }) => {
      await page.addInitScript(loseAt, method);
      await lab.open(ROCKS);
      expect(await page.evaluate(() => window.restored)).toBe(true);
      await expectHealthy(lab, ROCKS);
    });
  }

  test('that is never restored gives a message, and a new context on request', async ({ lab, page }) => {
    await lab.open(ROCKS);
    await loseForGood(lab);
    await expect(lab.element.getByText('Restoring the picture')).toBeVisible();
    await expectMessage(lab, /has not given it back/);
    await retry(lab);
    await expectHealthy(lab, ROCKS);
    expect(await page.evaluate(() => window.spy.contexts.length)).toBe(2);
  });

  test('that is restored late clears the message by itself', async ({ lab, page }) => {
    await lab.open(QUADS);
    const extension = await page.evaluateHandle(() => window.spy.gl.getExtension('WEBGL_lose_context'));
    await loseForGood(lab);
    await expectMessage(lab, /has not given it back/);
    await extension.evaluate((held) => held.restoreContext());
    await expectHealthy(lab, QUADS);
  });

  test('during a measurement lets the run finish', async ({ lab, page }) => {
    await lab.open('exp=measure&seconds=5&view=top&aa=off');
    const [before, link] = [await lab.capture(), await linkOf(lab)];
    await page.evaluate(loseAt, 'readPixels');
    await lab.element.getByRole('button', { name: 'Start measuring' }).click();
    await expect(lab.element.locator('.measure-results')).toBeVisible({ timeout: 120_000 });
    expect(await page.evaluate(() => window.restored)).toBe(true);
    await expect(lab.element.locator('.cover')).toBeHidden();
    expect(shareDiffering(await lab.capture(), before)).toBe(0);
    expect(await linkOf(lab)).toBe(link);
  });

  test('lowers the count the second time, and says so', async ({ lab }) => {
    await lab.open(ROCKS);
    await lab.loseAndRestore();
    await expectHealthy(lab, ROCKS);
    await lab.loseAndRestore();
    expect(await lab.values()).toMatchObject({ count: 50, view: 'top', size: 20 });
    expect((await lab.stats()).instances).toBe(50);
    await expect(lab.element.getByText('reset again, so the count is lowered to 50')).toBeVisible();
  });
});

test('a null context gives advice in the language asked for', async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = () => null;
    window.mend = () => Object.assign(HTMLCanvasElement.prototype, { getContext });
  });
  await visit(lab, `${QUADS}&lang=zh`);
  await expectMessage(lab, /请开启硬件加速/);
  await visit(lab, QUADS);
  await expectMessage(lab, /did not provide WebGL2/);
  await expect(lab.element.evaluate((element) => element.ready)).rejects.toThrow(/did not provide WebGL2/);
  await mend(lab);
  await retry(lab);
  await expectHealthy(lab, QUADS);
});

test.describe('a shader that does not link', () => {
  const breakLinks = replaceMethod('shaderSource', (original, shader, source) =>
    original(shader, source.includes('fragColor') ? source.replace(/\bcolor\b/g, 'unmatched') : source),
  );

  test("shows the driver's log once, and can be tried again", async ({ lab, page }) => {
    await page.addInitScript(breakLinks);
    await page.addInitScript(() => {
      window.errors = [];
      addEventListener('lab-error', (event) => window.errors.push(event.detail.code));
    });
    await visit(lab, QUADS);
    await expectMessage(lab, /could not build a shader.*unmatched/s);
    await mend(lab);
    await retry(lab);
    await expectHealthy(lab, QUADS);
    expect(await page.evaluate(() => window.errors)).toEqual(['shader']);
  });

  test('is reported when it follows a frame in flight, and other settings still work', async ({ lab, page }) => {
    await page.addInitScript(`${breakLinks}; mend();`);
    await lab.open(ROCKS);
    await lab.element.evaluate((element) => {
      window.broken = true;
      window.spy.onCall = (name) => {
        if (name === 'flush') {
          window.spy.onCall = undefined;
          queueMicrotask(() => element.set({ exp: 'calls' }));
        }
      };
      element.set();
    });
    await expectMessage(lab, /could not build a shader/);
    await mend(lab);
    await lab.set({ exp: 'asteroids' });
    await expectHealthy(lab, ROCKS);
  });
});

test.describe('out of memory', () => {
  // As a device does it: the buffer keeps no storage, and getError says why.
  const refuseOverLimit =
    replaceMethod('bufferData', (original, target, size, usage) => {
      window.refused = size > window.mostBytes;
      return original(target, window.refused ? 0 : size, usage);
    }) + replaceMethod('getError', (original) => (window.refused ? WebGL2RenderingContext.OUT_OF_MEMORY : original()));

  test('on the GPU gives a smaller belt and a note', async ({ lab, page }) => {
    await page.addInitScript(`window.mostBytes = 64 * 300; ${refuseOverLimit}`);
    await lab.open(ROCKS.replace('count=200', 'count=800&guard=off'));
    await expect(lab.element.getByText(/ran out of memory.* lowered to 200/)).toBeVisible();
    expect(shareDiffering(await lab.capture(), healthy.get(ROCKS).picture)).toBe(0);
  });

  test('at any count gives a message and keeps the count', async ({ lab, page }) => {
    await page.addInitScript(`window.mostBytes = 0; ${refuseOverLimit}`);
    await visit(lab, ROCKS);
    await expectMessage(lab, /out of memory/);
    await mend(lab);
    await retry(lab);
    await expectHealthy(lab, ROCKS);
    await expect(lab.element.getByText('lowered to')).toBeHidden();
  });

  test('in WebAssembly ends the runtime, and trying again starts another', async ({ lab, page, problems }) => {
    // The same module, but with a memory that may not grow past 16 MiB.
    const wasm = withMostPages(await readFile(join(DIST, 'main.wasm')), 256);
    await page.route('**/main.wasm*', (route) => route.fulfill({ body: wasm }));
    await lab.open(ROCKS);
    await expect(lab.set({ method: 'loop', count: 250_000, guard: 'off' })).rejects.toThrow(/ran out of memory/);
    await expectMessage(lab, /ran out of memory/);
    expect(problems.splice(0)).toEqual(['exit code: 2']);
    await lab.element.evaluate((element) => void element.set({ method: null, count: 200, guard: null }));
    await retry(lab);
    await expectHealthy(lab, ROCKS);
    expect(await page.evaluate(() => window.spy.runtimes)).toBe(2);
  });
});

test.describe('a wasm that is', () => {
  const answers = {
    missing: [(route) => route.fulfill({ status: 404 }), /could not be downloaded \(HTTP 404\)/],
    unreachable: [(route) => route.abort(), /could not be downloaded/],
    empty: [(route) => route.fulfill({ body: '' }), /incomplete or damaged/],
    truncated: [(route, wasm) => route.fulfill({ body: wasm.subarray(0, 1 << 20) }), /incomplete or damaged/],
    'an HTML page': [(route) => route.fulfill({ body: '<!doctype html>' }), /HTML page.*optimizeDeps\.exclude/],
  };
  for (const [fault, [answer, message]] of Object.entries(answers)) {
    test(`${fault} gives a message, and can be fetched again`, async ({ lab, page, problems }) => {
      const wasm = await readFile(join(DIST, 'main.wasm'));
      await page.route('**/main.wasm*', (route) => answer(route, wasm), { times: 1 });
      await visit(lab, QUADS);
      await expectMessage(lab, message);
      await retry(lab);
      await expectHealthy(lab, QUADS);
      expect(problems.splice(0).filter((problem) => !problem.startsWith('Failed to load resource'))).toEqual([]);
    });
  }

  test('still on its way shows the frame and a progress bar', async ({ lab, page }) => {
    const held = new Promise((resolve) => page.route('**/main.wasm*', resolve));
    await visit(lab, QUADS.replace('ui=canvas', 'ui=full'));
    await expect(lab.element.getByRole('heading', { name: 'Instancing Lab' })).toBeVisible();
    await expect(lab.element.getByRole('progressbar', { name: 'Loading the Lab' })).toBeVisible();
    await (await held).continue();
    await lab.element.evaluate((element) => element.set({ ui: 'canvas' }));
    await expectHealthy(lab, QUADS);
  });
});

test('the page opened from file:// says what to open instead', async ({ page, problems }) => {
  await page.goto(`file://${DIST}/index.html`);
  await expect(page.getByText('open the single-file')).toBeVisible();
  expect(problems.splice(0).join()).toContain('CORS');
});

test.describe('a box', () => {
  const restyle = (page, style) =>
    page.locator('.box').evaluate((box, given) => box.setAttribute('style', given), style);

  for (const style of ['display: none', 'width: 0', 'height: 0']) {
    test(`with ${style} draws once it is shown`, async ({ lab, page, site }) => {
      await page.goto(embedPage(site, [QUADS], style));
      await restyle(page, '');
      await expectHealthy(lab, QUADS);

      // A script is not kept waiting for a box that may never be shown again.
      await restyle(page, style);
      await lab.set({ divisor: 1 });
      expect(shareLit(await lab.capture())).toBeGreaterThan(0.1);
      await lab.set({ divisor: 3 });
      await restyle(page, '');
      await expectHealthy(lab, QUADS);
    });
  }

  test('that changes size and pixel ratio while it animates stays sharp', async ({ lab, page, site }) => {
    await page.goto(embedPage(site, [ROCKS.replace('&time=0', '')]));
    await lab.element.evaluate((element) => element.ready);
    const sizeOf = () => lab.element.locator('canvas').evaluate(({ width, height }) => [width, height]);
    const device = await page.context().newCDPSession(page);
    for (const ratio of [2, 1.5, 1]) {
      // Emulation tells media queries of a new ratio only if the window changes too. The box does not.
      const metrics = { width: 300 * ratio, height: 300, deviceScaleFactor: ratio, mobile: false };
      await device.send('Emulation.setDeviceMetricsOverride', metrics);
      await expect.poll(sizeOf).toEqual([240 * ratio, 180 * ratio]);
    }
    for (const [width, height] of [
      [100, 280],
      [3, 1],
      [240, 180],
    ]) {
      await restyle(page, `width: ${width}px; height: ${height}px`);
      await expect.poll(sizeOf).toEqual([width, height]);
    }
    await lab.set({ time: 0 });
    await expectHealthy(lab, ROCKS);
  });
});

for (const [kind, thrown] of Object.entries({ 'an error': "new Error('on purpose')", 'a string': "'on purpose'" })) {
  test(`a panic from ${kind} stops one embed while another keeps drawing`, async ({ page, site }) => {
    await page.setViewportSize({ width: 240, height: 360 });
    await page.goto(embedPage(site, [QUADS, ROCKS.replace('&time=0', '')]));
    const [broken, other] = [0, 1].map((index) =>
      Object.assign(new LabPage(page, site.url), { element: page.locator('instancing-lab').nth(index) }),
    );
    await other.element.evaluate((element) => element.ready);
    await expectHealthy(broken, QUADS);

    // Only the quads set a colour's divisor to 3.
    await page.evaluate(
      `window.spy.onCall = (name, args) => { if (name === 'vertexAttribDivisor' && args[1] === 3) throw ${thrown}; }`,
    );
    await expect(broken.set({})).rejects.toThrow(/internal error/);
    await expectMessage(broken, /internal error.*on purpose/);
    const before = await other.capture();
    await expect.poll(async () => shareDiffering(await other.capture(), before)).toBeGreaterThan(0.005);

    await page.evaluate('window.spy.onCall = undefined');
    await retry(broken);
    await expectHealthy(broken, QUADS);
    expect(await page.evaluate(() => window.spy.runtimes)).toBe(1);
  });
}
