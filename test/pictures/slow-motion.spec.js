// The panels that play slowly, held to what GL itself says.
import { SIDES, settingOf, usesWebGPU, withTheRest } from '../support/experiments.js';
import { drawsIn, expect, test } from '../support/fixtures.js';
import { pixelAt, shareDiffering, shareLit } from '../support/pixels.js';

const QUIET = 'guard=off&aa=off&time=0&detail=20&lang=en';

// With reduced motion a cursor is at its place at once.
test.use({ viewport: { width: 700, height: 800 }, contextOptions: { reducedMotion: 'reduce' } });

const SCENES = withTheRest(
  [
    { exp: 'calls', count: 100_000 },
    { exp: 'calls', count: 20, method: 'loop', draw: 7 },
    { exp: 'calls', indices: 'on', draw: 1 },
    { exp: 'divisor', divisor: 3, offsetdivisor: 0 },
    { exp: 'matrix', show: 'bytes', stride: 80, offset: 52, nodivisor: 4 },
    { exp: 'millions', count: 3000, view: 'inside' },
    { exp: 'practice', task: 'divisor' },
    ...settingOf('paths', 'method').choices.map((method) => ({ exp: 'paths', method, count: 300 })),
    ...settingOf('mistakes', 'mistake').choices.map((mistake) => ({ exp: 'mistakes', mistake })),
  ],
  300,
).filter(({ exp }) => !SIDES[exp].preview && !usesWebGPU(exp));

/** Runs in the page. The ring is drawn straight after the selected draw, with its state, so GL is asked then. */
function askGLAtTheRing() {
  const { spy } = window;
  spy.onCall = (name, [mode, vertex, count, instances], gl) => {
    if (name !== 'drawArraysInstanced' || mode !== gl.POINTS || count !== 1) {
      return;
    }
    spy.recording = false;
    const readers = {
      [gl.FLOAT]: Float32Array,
      [gl.UNSIGNED_BYTE]: Uint8Array,
      [gl.BYTE]: Int8Array,
      [gl.UNSIGNED_SHORT]: Uint16Array,
      [gl.SHORT]: Int16Array,
    };
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const used = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) }, (_, index) => {
      const input = gl.getActiveAttrib(program, index);
      const first = gl.getAttribLocation(program, input.name);
      return first < 0
        ? []
        : Array.from({ length: input.type === gl.FLOAT_MAT4 ? 4 : 1 }, (_, column) => first + column);
    });
    const locations = used.flat().toSorted((a, b) => a - b);
    const reads = locations.map((location) => {
      const ask = (what) => gl.getVertexAttrib(location, gl[`VERTEX_ATTRIB_ARRAY_${what}`]);
      // Chromium repeats the arguments of a pointer call that it refused.
      if (!ask('ENABLED') || !ask('BUFFER_BINDING') || ask('SIZE') > 4) {
        return { location };
      }
      const numbers = new readers[ask('TYPE')](ask('SIZE'));
      const element = ask('DIVISOR') ? Math.floor((instances - 1) / ask('DIVISOR')) : vertex;
      const offset = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER);
      const start = offset + element * (ask('STRIDE') || numbers.byteLength);
      gl.bindBuffer(gl.COPY_WRITE_BUFFER, ask('BUFFER_BINDING'));
      const fits = start + numbers.byteLength <= gl.getBufferParameter(gl.COPY_WRITE_BUFFER, gl.BUFFER_SIZE);
      if (fits) {
        gl.getBufferSubData(gl.COPY_WRITE_BUFFER, start, numbers);
      }
      gl.bindBuffer(gl.COPY_WRITE_BUFFER, null);
      const limit = ask('NORMALIZED')
        ? 256 ** numbers.BYTES_PER_ELEMENT / (/^Int/.test(numbers.constructor.name) ? 2 : 1) - 1
        : 1;
      const values = fits ? [...numbers].map((number) => number / limit + 0) : [];
      const starts = values.map((_, index) => start + index * numbers.BYTES_PER_ELEMENT);
      return { location, perInstance: ask('DIVISOR') > 0, starts, underCursor: values, values };
    });
    window.asked = { instance: instances - 1, vertex, reads };
    spy.recording = true;
  };
}

/** Runs in the page. A cursor is judged by the cells that it really covers on screen. */
function readDiagram(diagram) {
  const boxes = [...diagram.querySelectorAll('.input, .others .fault')];
  const reads = boxes.map((box) => {
    const location = Number(box.dataset.location);
    const strip = box.closest('.bytes');
    if (!strip) {
      return { location };
    }
    const cursor = strip.querySelector(`.cursor[data-location="${location}"]`).getBoundingClientRect();
    const covered = [...strip.querySelectorAll('.bytes-cells data')]
      .filter((cell) => {
        const { left, width } = cell.getBoundingClientRect();
        return left + width / 2 > cursor.left && left + width / 2 < cursor.right;
      })
      .sort((a, b) => a.dataset.start - b.dataset.start);
    return {
      location,
      perInstance: strip.matches('.per-instance'),
      starts: covered.map((cell) => Number(cell.dataset.start)),
      underCursor: covered.map((cell) => Number(cell.value)),
      values: [...box.querySelectorAll('data')].map((data) => Number(data.value)),
    };
  });
  const [instance, vertex] = ['instance', 'vertex'].map(
    (name) => diagram.querySelector(`[name=${name}]`).valueAsNumber,
  );
  return { instance, vertex, reads: reads.sort((a, b) => a.location - b.location) };
}

const forgiveGLErrors = (problems) =>
  expect(problems.splice(0).filter((each) => !/INVALID_|too many errors/.test(each))).toEqual([]);

test('the cursors and values are those of the buffers, in every experiment and mistake', async ({
  lab,
  page,
  problems,
}) => {
  await lab.open(`exp=calls&panel=diagram&${QUIET}`);
  await page.evaluate(askGLAtTheRing);
  for (const scene of SCENES) {
    for (const selection of [
      { instance: 1, vertex: 2 },
      { instance: 99_998, vertex: 17 },
    ]) {
      await lab.set({ draw: null, method: null, indices: null, ...scene, ...selection });
      const asked = await page.evaluate(() => window.asked);
      const shown = await page.locator('.page.diagram').evaluate(readDiagram);
      // A compiler may find that an input has no effect, and GL then no longer lists it.
      shown.reads = shown.reads.filter(({ location }) => asked.reads.some((read) => read.location === location));
      expect(asked.reads.length).toBeGreaterThan(0);
      expect(shown, JSON.stringify([scene, selection])).toEqual(asked);
    }
  }
  forgiveGLErrors(problems);
});

test('stepping runs through the vertices and then to the next instance, and the link follows', async ({
  lab,
  page,
}) => {
  await lab.open(`exp=divisor&divisor=2&panel=diagram&${QUIET}`);
  await expect(page.locator('.picked')).toBeHidden();
  await expect(page.getByRole('button', { name: 'Play or pause' })).toBeHidden();
  const starts = [];
  for (let run = 1; run <= 13; run++) {
    await page.getByRole('button', { name: 'One step forward' }).press('Enter');
    await lab.set();
    starts.push((await page.locator('.page.diagram').evaluate(readDiagram)).reads.map((read) => read.starts[0]).join());
  }
  expect([4, 5, 11, 12].map((index) => starts[index])).toEqual(['40,0,0', '0,0,8', '0,12,16', '8,12,16']);
  await expect(page).toHaveURL(/instance=2&vertex=1/);
  const selected = await lab.capture();
  await page.reload();
  expect(shareDiffering(await lab.capture(), selected)).toBe(0);
  await page.getByRole('button', { name: 'Close the panel' }).click();
  expect(await lab.values()).toMatchObject({ instance: null, vertex: null });
});

test('the picture is built up as far as the selection, looped or instanced', async ({ lab }) => {
  await lab.open(`exp=calls&ui=canvas&upto=on&${QUIET}`);
  const whole = shareLit(await lab.capture());
  for (const selection of [{ instance: 37 }, { method: 'loop', draw: 37, instance: null }]) {
    for (const [vertex, triangles] of [
      [1, 0],
      [2, 1],
      [4, 1],
      [5, 2],
    ]) {
      await lab.set({ ...selection, vertex });
      const picture = await lab.capture();
      const pitch = (0.92 * Math.min(picture.width, picture.height)) / 10;
      const isLit = (quad, aside) => {
        const [x, y] = [(quad % 10) - 4.5 + aside, Math.floor(quad / 10) - 4.5 - aside];
        return (
          Math.max(
            ...pixelAt(picture, Math.round(picture.width / 2 + x * pitch), Math.round(picture.height / 2 + y * pitch)),
          ) > 110
        );
      };
      const lit = Array.from({ length: 100 }, (_, quad) => Number(isLit(quad, -0.15)) + Number(isLit(quad, 0.15)));
      expect(lit, JSON.stringify([selection, vertex])).toEqual([...Array(37).fill(2), triangles, ...Array(62).fill(0)]);
    }
  }
  await lab.set({ draw: null, vertex: null });
  expect(shareLit(await lab.capture())).toBe(whole);
});

test('the set-up is replayed from the calls made, and a pointer takes the buffer that is bound', async ({
  lab,
  page,
}) => {
  await lab.open(`exp=calls&panel=array&code=webgl&${QUIET}`);
  const arrowFrom = (from) => page.locator(`.arrows [data-from="${from}"]`);
  for (const [mistake, buffer] of [
    ['none', 'instanceVBO'],
    ['mesh-bound', 'mesh.vertices'],
  ]) {
    const made = (await lab.callsOf({ exp: 'mistakes', mistake })).map(({ name, args }) => `${name}(${args[0]}`);
    const lines = await page.locator('.set-up li').allTextContents();
    let at = 0;
    for (const line of lines) {
      const [, name, first] = line.match(/^gl\.(\w+)\((\d*)/);
      at = made.findIndex((call, index) => index >= at && call.startsWith(`${name}(${first}`)) + 1;
      expect(at, line).toBeGreaterThan(0);
    }
    const slider = page.getByRole('slider', { name: 'Call of the set-up' });
    await slider.fill(String(lines.findIndex((line) => line.startsWith('gl.vertexAttribPointer(3,')) - 1));
    await expect(arrowFrom('ARRAY_BUFFER')).toHaveAttribute('data-buffer', buffer);
    await expect(arrowFrom(3)).toHaveCount(0);
    await page.getByRole('button', { name: 'One step forward' }).click();
    await expect(page.locator('.set-up [aria-current=true]')).toContainText('gl.vertexAttribPointer(3,');
    await expect(arrowFrom(3)).toHaveAttribute('data-buffer', buffer);
    await expect(page.locator('.step-says')).toContainText(`bound now: ${buffer}`);
    await slider.press('End');
  }
});

test('the timeline has the draws that the browser got, and the times of the figures', async ({
  lab,
  page,
  problems,
}) => {
  await lab.open(`exp=calls&panel=timeline&${QUIET}`);
  for (const scene of SCENES) {
    await lab.set({ method: null, indices: null, ...scene, draw: null });
    const draws = drawsIn(await lab.callsOf()).slice((await lab.stats()).backdrop.drawCalls);
    const { method } = await lab.values();
    const shown = page.locator(method && !scene.indices ? `.lanes[data-method=${method}]` : '.lanes');
    await expect(shown.locator('.lanes-name'), JSON.stringify(scene)).toContainText(` ${draws.length} draw call`);
    await expect(shown.locator('.timed')).toContainText(
      `CPU ${await page.locator('[data-figure=submit]').textContent()},`,
    );
  }
  forgiveGLErrors(problems);

  await lab.set({ exp: 'calls', count: 100_000, method: null, indices: null });
  await expect(page.locator('.lanes-name')).toHaveText([
    'Loop 100,000 draw calls · 600,000 vertices sent',
    'Instanced 1 draw call · 600,000 vertices sent',
  ]);
  await expect(page.locator('.on-gpu')).toHaveText([/waits/, /is drawing/]);
  await page.evaluate(() => Object.assign(window.spy, { calls: [] }));
  await page.getByRole('slider', { name: 'Moment in the frame' }).fill('950');
  await expect(page.locator('.on-gpu').last()).toHaveText('The GPU has finished. Drawn: 100,000 of 100,000');
  await expect(page.locator('.on-gpu').first()).not.toContainText('100,000 of');
  expect(drawsIn(await page.evaluate(() => window.spy.calls))).toEqual([]);
});

test('Play moves on by itself, and a closed panel reads no buffer', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await lab.open(`exp=calls&panel=diagram&instance=0&vertex=4&${QUIET}`);
  await page.getByRole('button', { name: 'Play or pause' }).click();
  await expect.poll(async () => (await lab.values()).instance).toBeGreaterThan(0);
  await lab.set({ panel: null });
  const names = (await lab.callsOf()).map(({ name }) => name);
  expect(names.filter((name) => /getBufferSubData|uniform4i|drawArrays/.test(name))).toEqual(['drawArraysInstanced']);
  expect((await lab.values()).instance).toBe(null);
});

test('the timeline counts no copy that is not drawn, or not whole', async ({ lab, page, problems }) => {
  await lab.open(`exp=mistakes&mistake=one-attribute&panel=timeline&${QUIET}`);
  await page.getByRole('slider', { name: 'Moment in the frame' }).press('End');
  await expect(page.locator('.lanes .fault')).toHaveText(/GL refuses 2 draws/);
  await expect(page.locator('.on-gpu')).toHaveText(/Work done: 100%/);
  await lab.set({ exp: 'asteroids', shape: 'tree', count: 100 });
  await expect(page.locator('.on-gpu')).toHaveText([/Work done: \d+%/, /Work done: \d+%/]);
  forgiveGLErrors(problems);
});

test('a selection stays with its object, and what belongs to Diagram ends with it', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await lab.open(`exp=calls&count=24&panel=diagram&instance=10&vertex=2&upto=on&${QUIET}`);
  const expectValues = (values) => expect.poll(() => lab.values()).toMatchObject(values);
  await lab.set({ method: 'loop' });
  await expectValues({ draw: 10, instance: 0, vertex: 2 });
  await lab.set({ method: 'instanced' });
  await expectValues({ draw: null, instance: 10, vertex: 2 });

  await page.getByRole('button', { name: 'Play or pause' }).click();
  await page.getByRole('button', { name: 'Deselect' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Play or pause' })).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByRole('slider', { name: 'gl_VertexID' })).toBeFocused();
  await lab.set({ panel: 'fetch' });
  await expectValues({ upto: false });

  await lab.set({ exp: 'matrix', show: 'bytes', panel: 'fetch', instance: 3 });
  await expect(page.locator('.matrix-columns small').first()).toHaveText('bytes 192–207');
});
