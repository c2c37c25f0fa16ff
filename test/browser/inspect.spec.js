import { createRequire } from 'node:module';
import { SIDES, settingOf, usesWebGPU, withTheRest } from '../support/experiments.js';
import { drawsIn, expect, test } from '../support/fixtures.js';
import { pixelAt, shareDiffering, shareLit } from '../support/pixels.js';

const QUIET = 'guard=off&aa=off&time=0&detail=20&lang=en';
const HOUSEKEEPING = /Query|Sync|^flush$|^getParameter$|^isContextLost$/;
test.use({ viewport: { width: 400, height: 640 } });

const METHODS = settingOf('paths', 'method').choices;
const SCENES = withTheRest(
  [
    { exp: 'calls', method: 'loop', count: 50 },
    { exp: 'calls', method: 'instanced' },
    { exp: 'instanceid' },
    { exp: 'divisor', divisor: 3 },
    { exp: 'mistakes', mistake: 'long-axis' },
    { exp: 'asteroids', count: 300, backdrop: 'off' },
    { exp: 'millions', count: 3000, view: 'inside' },
    ...METHODS.map((method) => ({ exp: 'paths', method, count: 300, view: 'overview', motion: 'orbit' })),
  ],
  300,
).filter(({ exp }) => !SIDES[exp].preview && !usesWebGPU(exp));

const settle = (lab) => lab.element.evaluate((element) => element.capture().then(() => {}));

async function turnTo(lab, name) {
  await lab.set({ panel: name });
}

async function step(lab, values) {
  for (const [name, value] of Object.entries(values)) {
    const input = lab.page.locator(`.stepper input[name=${name}]:visible`);
    await input.fill(String(value));
    await input.press('Enter');
    await settle(lab);
  }
}

/** Clicks a pixel of the main picture, and gives what the page says is there. */
async function pick(lab, x, y) {
  await lab.page.locator('.picture').click({ position: { x, y } });
  await settle(lab);
  const inputs = lab.page.locator('.fetch .stepper input');
  const [draw, instance, vertex] = await inputs.evaluateAll((all) => all.map((input) => input.valueAsNumber));
  return { draw, instance, vertex };
}

const fetchedOnPage = (page) =>
  page.locator('.fetch .locations tbody tr').evaluateAll((rows) =>
    rows.map((row) => ({
      location: Number(row.dataset.location),
      element: Number(row.querySelector('b').textContent.replaceAll(',', '')),
      bytes: row.querySelector('[data-field=bytes] span').textContent.replaceAll(',', ''),
      values: [...row.querySelectorAll('data')].map((data) => Number(data.value)),
    })),
  );

/** Asks GL itself what the bound vertex array gives a vertex of an instance. */
const fetchedByGL = (page, locations, instance, vertex) =>
  page.evaluate(
    ([locations, instance, vertex]) =>
      locations.map((location) => {
        const { gl } = window.spy;
        const ask = (name) => gl.getVertexAttrib(location, gl[`VERTEX_ATTRIB_ARRAY_${name}`]);
        const element = ask('DIVISOR') ? Math.floor(instance / ask('DIVISOR')) : vertex;
        const start = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER) + element * ask('STRIDE');
        const values = new Float32Array(ask('SIZE'));
        gl.bindBuffer(gl.COPY_WRITE_BUFFER, ask('BUFFER_BINDING'));
        gl.getBufferSubData(gl.COPY_WRITE_BUFFER, start, values);
        gl.bindBuffer(gl.COPY_WRITE_BUFFER, null);
        const bytes = `${start}–${start + values.byteLength - 1}`;
        return { location, element, bytes, values: [...values].map((value) => value + 0) };
      }),
    [locations, instance, vertex],
  );

/** Gives trace() and the spy's view of the same frame, in one form. */
const traceBothWays = (lab) =>
  lab.element.evaluate(async (element) => {
    window.spy.calls = [];
    const traced = await element.trace();
    const asSpied = (arg) => {
      if (Array.isArray(arg)) {
        return { byteLength: 4 * arg.length, values: arg.length <= 16 ? arg : undefined };
      }
      return arg?.kind ? `WebGL${arg.kind.replace('VertexArray', 'VertexArrayObject')}` : arg;
    };
    const spied = window.spy.calls.slice(window.spy.calls.findIndex(({ name }) => name === 'viewport'));
    // A trace has the length of what is read back, and not the bytes.
    for (const { args } of spied.filter(({ name }) => name === 'getBufferSubData')) {
      args[2].values = undefined;
    }
    return [traced.map(({ name, args }) => ({ name, args: args.map(asSpied) })), spied];
  });

async function expectTrueTrace(lab, message) {
  const [traced, spied] = await traceBothWays(lab);
  expect(drawsIn(traced).length, message).toBeGreaterThan(0);
  expect(traced, message).toEqual(spied.filter(({ name }) => !HOUSEKEEPING.test(name)));
}

const litPixels = (picture) =>
  Array.from({ length: picture.width * picture.height }, (_, index) => [
    index % picture.width,
    Math.floor(index / picture.width),
  ]).filter(([x, y]) => Math.max(...pixelAt(picture, x, y)) > 110);

test('trace() is what the browser got, in every experiment', async ({ lab }) => {
  await lab.open(`exp=calls&${QUIET}`);
  for (const scene of SCENES) {
    await lab.set(scene);
    await expectTrueTrace(lab, JSON.stringify(scene));
  }
});

test('in every experiment a click marks what is there, and closing leaves no trace', async ({ lab, page }) => {
  // Code gives the picture the size that it has with any panel, and records nothing.
  await lab.open(`exp=calls&panel=code&${QUIET}`);
  const [closedPicture, closedCalls] = [await lab.capture(), (await traceBothWays(lab))[1]];
  await turnTo(lab, 'calls');
  expect(shareDiffering(await lab.capture(), closedPicture)).toBe(0);

  for (const scene of SCENES) {
    const message = JSON.stringify(scene);
    await lab.set(scene);
    await turnTo(lab, 'calls');
    const [plain, { drawCalls }] = [await lab.capture(), await lab.stats()];
    // Beside a reader's answer stands its goal, which keeps its calls to itself.
    const left = SIDES[scene.exp].answer ? plain.width / 2 : 40;
    const lit = litPixels(plain).filter(([x, y]) => x > left && x < plain.width - 60 && y > 50);
    const [x, y] = lit[Math.floor(0.6 * lit.length)];
    await pick(lab, x, y);
    await expect(page.locator('.picked'), message).toBeVisible();
    const marked = await lab.capture();
    const ring = litPixels(marked).filter((at) => pixelAt(marked, ...at).every((channel) => channel === 255));
    expect(
      ring.filter(([ringX, ringY]) => Math.hypot(ringX - x, ringY - y) < 65).length,
      `ring: ${message}`,
    ).toBeGreaterThan(20);
    expect((await lab.stats()).drawCalls, message).toBe(drawCalls);
  }
  await expectTrueTrace(lab, 'with a selection');

  await lab.set({ exp: 'calls', count: null, panel: 'fetch' });
  await page.getByRole('button', { name: 'Close the panel' }).press('Enter');
  await expect(page.locator('.inspector')).toBeEmpty();
  await turnTo(lab, 'code');
  expect(shareDiffering(await lab.capture(), closedPicture)).toBe(0);
  const drawing = (calls) => calls.filter(({ name }) => !HOUSEKEEPING.test(name));
  expect(drawing((await traceBothWays(lab))[1])).toEqual(drawing(closedCalls));
});

test('the calls are folded, and written in the language chosen', async ({ lab, page }) => {
  await lab.open(`exp=calls&method=loop&count=10000&${QUIET}`);
  await page.evaluate(() => Object.assign(window.spy, { recording: false }));
  await turnTo(lab, 'calls');
  await expect(page.locator('[data-calls=frame] .folded')).toHaveText(
    /glUniform2f\(callsOffset.*glDrawArrays.*× 10,000/,
  );
  await lab.set({ method: 'instanced', count: 100 });
  await expect(page.locator('[data-calls=setUp]')).toContainText('glBindBuffer(GL_ARRAY_BUFFER, instanceVBO);');
  await expect(page.locator('[data-calls=frame]')).toContainText('glDrawArraysInstanced(GL_TRIANGLES, 0, 6, 100);');
  await page.locator('.inspector').getByRole('radio', { name: 'WebGL' }).check();
  await expect(page.locator('[data-calls=frame]')).toContainText('gl.drawArraysInstanced(gl.TRIANGLES, 0, 6, 100);');
  await lab.set({ code: 'go' });
  await expect(page.locator('[data-calls=frame]')).toContainText('gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, 100)');
  await turnTo(lab, 'array');
  await expect(page.locator('.set-up li').last()).toContainText('gl.DrawArraysInstanced(');
});

test('fetched values are those in the buffers, for every divisor', async ({ lab, page }) => {
  await lab.open(`exp=divisor&${QUIET}`);
  await turnTo(lab, 'fetch');
  await step(lab, { instance: 16, vertex: 4 });
  await page.locator('.stepper input[name=instance]:visible').press('ArrowUp');
  for (let divisor = 0; divisor <= 8; divisor++) {
    await lab.set({ divisor, offsetdivisor: 8 - divisor });
    expect(await fetchedOnPage(page)).toEqual(await fetchedByGL(page, [0, 1, 2], 17, 4));
  }
});

test('a wrong set-up is shown as it is', async ({ lab, page }) => {
  await lab.open(`exp=mistakes&mistake=first-column&${QUIET}`);
  const column = (field) => page.locator(`.page:visible td[data-field=${field}]`);
  await turnTo(lab, 'array');
  await expect(page.locator('.page:visible [data-location="3"] [rowspan="4"] code')).toHaveText('mat4 model');
  await expect(column('divisor')).toHaveText(['0', '0', '1', '1', '0', '0', '0']);
  await lab.set({ mistake: 'mesh-bound' });
  await expect(column('buffer').last()).toHaveText('mesh.vertices');
  await lab.set({ mistake: 'short-buffer' });
  await turnTo(lab, 'fetch');
  await step(lab, { instance: 12 });
  await expect(column('values').last()).toHaveText('Past the end: the buffer has 768 bytes');
});

test('a click finds the quad at a known place, looped or instanced', async ({ lab }) => {
  await lab.open(`exp=calls&panel=calls&${QUIET}`);
  const { width, height } = await lab.capture();
  const pitch = (0.92 * Math.min(width, height)) / 10;
  const centreOf = (id) => [width / 2 + ((id % 10) - 4.5) * pitch, height / 2 + (Math.floor(id / 10) - 4.5) * pitch];
  for (const id of [0, 37, 99]) {
    expect(await pick(lab, ...centreOf(id))).toMatchObject({ draw: 0, instance: id });
  }
  await lab.set({ method: 'loop' });
  expect(await pick(lab, ...centreOf(62))).toMatchObject({ draw: 62, instance: 0 });
  await expect(lab.page.locator('.fetch .draw-call').first()).toHaveText('glUniform2f(callsOffset, -2.5, -1.5);');
  await pick(lab, 20, height / 2);
  await expect(lab.page.locator('.picked')).toBeHidden();
});

test('a click finds a rock among 100,000, and reads its matrix', async ({ lab, page }) => {
  await lab.open(`exp=asteroids&count=10&view=inside&backdrop=off&${QUIET}`);
  await turnTo(lab, 'calls');
  const calls = await lab.callsOf({ count: 100_000 });
  const camera = calls.findLast(({ name }) => name === 'uniformMatrix4fv').args[2].values;
  const { width, height } = await lab.capture();
  // The nearest rock that has nothing in front of it, and whose number takes three bytes.
  const nearest = await page.evaluate((camera) => {
    const { gl } = window.spy;
    const matrices = new Float32Array(16 * 100_000);
    gl.getBufferSubData(gl.ARRAY_BUFFER, 0, matrices);
    const rocks = Array.from({ length: 100_000 }, (_, instance) => {
      const centre = matrices.subarray(16 * instance + 12, 16 * instance + 16);
      const clip = (row) => centre.reduce((sum, value, column) => sum + value * camera[4 * column + row], 0);
      const scale = Math.hypot(...matrices.subarray(16 * instance, 16 * instance + 3));
      // The radius is generous, and in half heights of the picture.
      return { instance, x: clip(0) / clip(3), y: clip(1) / clip(3), depth: clip(3), radius: (4 * scale) / clip(3) };
    });
    const ahead = rocks.filter(({ depth }) => depth > 0.2).sort((a, b) => a.depth - b.depth);
    const aspect = gl.canvas.width / gl.canvas.height;
    const mayHide = (near, far) => Math.hypot(aspect * (near.x - far.x), near.y - far.y) < near.radius;
    const central = ({ x, y }) => Math.abs(x) < 0.7 && Math.abs(y) < 0.7;
    return ahead.find(
      (rock, rank) =>
        rock.instance > 65_536 && central(rock) && !ahead.slice(0, rank).some((near) => mayHide(near, rock)),
    );
  }, camera);

  const { instance, vertex } = await pick(lab, ((1 + nearest.x) * width) / 2, ((1 - nearest.y) * height) / 2);
  expect(instance).toBe(nearest.instance);
  expect(await fetchedOnPage(page)).toEqual(await fetchedByGL(page, [0, 1, 2, 3, 4, 5, 6], instance, vertex));
});

test('a drag orbits without picking, and a selection holds the belt still', async ({ lab, page }) => {
  await lab.open('exp=asteroids&count=200&detail=20&backdrop=off&aa=off&lang=en');
  await turnTo(lab, 'calls');
  await page.locator('.picture').hover({ position: { x: 100, y: 90 } });
  await page.mouse.down();
  await page.locator('.picture').hover({ position: { x: 160, y: 90 } });
  await page.mouse.up();
  await lab.set({});
  expect((await lab.values()).yaw).not.toBe(0);
  // A pick of empty space would open no panel, but it would read a pixel.
  expect(await page.evaluate(() => window.spy.calls.filter(({ name }) => name === 'readPixels'))).toEqual([]);
  await expect(page.locator('[data-page=calls]')).toHaveAttribute('aria-pressed', 'true');

  await turnTo(lab, 'fetch');
  const held = await lab.capture();
  await lab.set({});
  expect(shareDiffering(await lab.capture(), held)).toBe(0);
  await page.getByRole('button', { name: 'Deselect' }).click();
  const released = await lab.capture();
  await expect.poll(async () => shareDiffering(await lab.capture(), released)).toBeGreaterThan(0);
});

test('shaders can be edited, broken and reset', async ({ lab, page }) => {
  await lab.open(`exp=calls&panel=code&${QUIET}`);
  const original = await lab.capture();
  await turnTo(lab, 'shaders');
  await expect(page).toHaveURL(/panel=shaders/);
  const address = page.url();
  const area = page.locator('textarea[name=fragment]');
  const status = page.locator('.page:visible [role=status]');
  const green = (await area.inputValue()).replace('vec4(color,', 'vec4(0, 1, 0,').replaceAll('fragColor', 'mine');
  const paintGreen = async () => {
    await area.fill(green);
    await expect(status).toContainText('uses your version');
    const picture = await lab.capture();
    expect(new Set(litPixels(picture).map((at) => pixelAt(picture, ...at).join()))).toEqual(new Set(['0,255,0']));
    return picture;
  };

  const edited = await paintGreen();
  expect(page.url()).toBe(address);
  await area.fill(green.replace('mine =', 'oops ='));
  const line = green.split('\n').findIndex((text) => text.includes('mine =')) + 1;
  await expect(page.locator('.problems li').first()).toHaveText(new RegExp(`^Line ${line}.*oops`));
  await expect(page.locator('.editor .faulty')).toHaveAttribute('data-line', String(line));
  // The link to the line leaves the caret at its end, where a key adds to it.
  await page.locator('.problems li button').first().click();
  await page.keyboard.type(' ');
  await expect(area).toHaveValue(green.replace(/mine =.*/, '$& ').replace('mine =', 'oops ='));
  await lab.set({ lang: 'zh' });
  await lab.set({ lang: 'en' });
  expect(shareDiffering(await lab.capture(), edited)).toBe(0);
  expect(await pick(lab, edited.width / 2 + 10, edited.height / 2 + 10)).toMatchObject({ instance: 55 });

  await turnTo(lab, 'shaders');
  await page.getByRole('button', { name: 'Reset' }).click();
  expect(shareDiffering(await lab.capture(), original)).toBe(0);

  await paintGreen();
  await lab.loseAndRestore();
  await expect(status).toContainText('context was lost');
  expect(shareLit(await lab.capture())).toBe(shareLit(original));
  await expect(area).toHaveValue(green);
});

test('no page has an accessibility fault, or is wider than a phone', async ({ lab, page }) => {
  await lab.open(`exp=mistakes&mistake=stride-16&${QUIET}`);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  for (const [index, name] of ['timeline', 'diagram', 'calls', 'array', 'fetch', 'shaders'].entries()) {
    await lab.set(index % 2 ? { lang: 'en', theme: 'dark' } : { lang: 'zh', theme: 'light' });
    await turnTo(lab, name);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
    await expect(page.locator('.inspector')).not.toContainText('inspect.');
  }
});
