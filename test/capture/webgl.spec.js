// WebGL pages, recorded by capture.js and opened in the Lab.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';
import { DIST, serve } from '../support/server.js';
import { BUGS, RIGHT } from './cases.js';
import { codesOf, examine, mendOn, openLab } from './reader.js';
import { shadersFor, WEBGL } from './shaders.js';

const SCRIPTS = {
  rocks: '<script src="/programs/rocks.js"></script>',
  quads: '<script src="/programs/quads.js"></script>',
  cubes: '<script src="/modules/twgl.js/dist/7.x/twgl-full.js"></script><script src="/programs/cubes.js"></script>',
  three: '<script type="module" src="/programs/three.js"></script>',
  babylon: '<script src="/modules/babylonjs/babylon.js"></script><script src="/programs/babylon.js"></script>',
};

const test = base.extend({
  /** Opens a program in a page of its own. That page is given back, with the program's frame and its picture. */
  record: async ({ browser }, use) => {
    const folders = {
      '/': DIST,
      '/programs/': join(import.meta.dirname, 'programs'),
      '/modules/': join(import.meta.dirname, 'node_modules'),
    };
    const [site, page] = [await serve(folders), await browser.newPage()];
    await use(async (program, name, { shaders = shadersFor(name, WEBGL), mend, amount, records = true } = {}) => {
      site.pages['/private/folder/page.html'] = `<!doctype html><canvas width="320" height="240"></canvas>
        ${records ? '<script src="/capture/capture.js"></script>' : ''}
        <script>const given = ${JSON.stringify({ name, shaders, amount })};</script>
        ${SCRIPTS[program]}<script>${mend ?? ''}</script>`;
      await page.goto(`${site.url}/private/folder/page.html`);
      const { text, pixels, errors } = await page.evaluate(async () => {
        // An engine may build its shaders for many frames before it draws one.
        await window.started;
        for (let frame = 0; frame < 5; frame++) {
          await new Promise(requestAnimationFrame);
        }
        const file = await window.instancingCapture?.();
        const copy = new OffscreenCanvas(320, 240).getContext('2d');
        copy.drawImage(document.querySelector('canvas'), 0, 0, 320, 240);
        const bytes = copy.getImageData(0, 0, 320, 240).data;
        return {
          text: await file?.text(),
          pixels: btoa(bytes.reduce((all, byte) => all + String.fromCharCode(byte), '')),
          errors: window.errors,
        };
      });
      await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => {} }));
      const picture = { width: 320, height: 240, data: Buffer.from(pixels, 'base64') };
      return { page, shaders, picture, errors, file: text && Buffer.from(text) };
    });
    await page.close();
    site.close();
  },
});
test.describe.configure({ mode: 'parallel', timeout: 400_000 });
test.beforeEach(({ lab }) => openLab(lab));

test('each bug is named first, and the mend that is shown clears it', async ({ lab, page, record }) => {
  const right = await record('rocks', 'plain');
  expect(shareLit(right.picture)).toBeGreaterThan(0.05);
  for (const [name, expected] of Object.entries(BUGS)) {
    const [cause, mends] = expected.split(' ');
    const wrong = await record('rocks', name);
    expect.soft((await examine(lab, wrong.file)).findings[0], name).toMatchObject({ level: 'fault', code: cause });
    expect(String(wrong.file)).not.toMatch(/private|127\.0/);
    if (mends) {
      const { lines, shaders } = await mendOn(page, wrong.shaders);
      const mend = `function mend() {\n${Object.values(lines).flat().join('\n')}\n}`;
      const mended = await record('rocks', name, { shaders, mend });
      // The refused call is still there, before the lines that replace it.
      const left = (await examine(lab, mended.file)).findings.filter(({ level }) => level === 'fault');
      expect.soft(left.length, `${name}: ${mend}: ${left[0]?.message}`).toBe(Number(name === 'size-16'));
      // A shader that multiplies in another order may round an edge's pixel the other way.
      expect.soft(shareDiffering(mended.picture, right.picture), name).toBeLessThan(0.0001);
    }
  }
});

test('a right page gets no finding, and draws and reads errors the same as with no recorder', async ({
  lab,
  record,
}) => {
  for (const name of [...RIGHT, 'stray-error', 'no-pointer']) {
    const [recorded, plain] = [await record('rocks', name), await record('rocks', name, { records: false })];
    if (!(name in BUGS)) {
      expect.soft(await examine(lab, recorded.file), name).toMatchObject({ findings: [], notes: [] });
    }
    expect.soft(shareDiffering(recorded.picture, plain.picture), name).toBe(0);
    expect.soft(new Set(recorded.errors), name).toEqual(new Set(plain.errors));
  }
});

test('in two dimensions too the cause comes first, and what may be meant is only to be checked', async ({
  lab,
  page,
  record,
}) => {
  for (const [name, cause, words] of [
    ['plain', undefined, 'no fault'],
    ['pass', undefined, 'no fault'],
    ['three-rows', undefined, 'no fault'],
    ['shared-start', undefined, 'same first triangle'],
    ['doubles', undefined, 'huge or tiny'],
    ['three-floats', undefined, 'exactly three'],
    ['bytes-not-normalized', undefined, 'up to 255'],
    ['bytes-as-floats', 'type', '(1, 4, gl.UNSIGNED_BYTE, true, 0, 0)'],
    ['short-indices', 'type', '6, gl.UNSIGNED_INT, 0, 20)'],
    ['index-pointer', 'short-buffer', '6, gl.UNSIGNED_INT, 0, 20)'],
    ['swapped', 'short-buffer', '0, 6, 20)'],
    ['past-the-record', 'layout', 'false, 20, 8)'],
    ['mat3-by-rows', 'transposed', 'transpose(aPlace)'],
    ['no-program', 'gl-error', 'gl.useProgram(program)'],
    ['off-screen-pass', 'unseen', 'beyond the edges'],
  ]) {
    expect.soft(codesOf(await examine(lab, (await record('quads', name)).file))[0], name).toBe(cause);
    expect.soft(await page.locator('.capture-verdict').textContent(), name).toContain(words);
  }
});

test('the line is the wrong one, and what was not recorded is said', async ({ lab, page, record }) => {
  await examine(lab, (await record('rocks', 'stride-16')).file);
  const [file, line] = (await page.locator('.capture-site code').first().textContent()).split(':');
  expect(readFileSync(join(import.meta.dirname, 'programs', file), 'utf8').split('\n')[line - 1]).toContain(
    'vertexAttribPointer(3 + column',
  );
  expect((await examine(lab, (await record('rocks', 'multi')).file)).notes.join()).toContain('multi-draw');
  expect(codesOf(await examine(lab, (await record('rocks', 'uploads-again')).file))).toEqual(['needless-upload']);
});

test('the button saves a frame, of a page that draws only once too', async ({ lab, record }) => {
  for (const name of ['plain', 'once']) {
    const { page } = await record('rocks', name);
    await page.reload();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save a frame' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('instancing-capture.json');
    expect(await examine(lab, await download.path())).toEqual({ draws: 1, findings: [], notes: [] });
  }
});

test("with twgl, the instanced version of a loop draws the loop's picture", async ({ lab, page, record }) => {
  const loop = await record('cubes', 'loop');
  expect(await examine(lab, loop.file)).toMatchObject({
    draws: 40,
    findings: [{ level: 'advice', code: 'could-instance' }],
  });
  const { lines, shaders } = await mendOn(page, loop.shaders);
  const [once, before, each, after] = ['once', 'beforeLoop', 'inLoop', 'afterLoop'].map((place) =>
    lines[place].join('\n'),
  );
  const mend = `${once}\nfunction mend() {\n${before}\nfor (const { model, color, height } of cubes) {\n${each}\n}\n${after}\n}`;
  const instanced = await record('cubes', 'loop', { shaders, mend });
  const { draws, findings } = await examine(lab, instanced.file);
  expect([draws, findings.filter(({ level }) => level === 'fault')]).toEqual([1, []]);
  expect(shareLit(loop.picture)).toBeGreaterThan(0.03);
  expect(shareDiffering(instanced.picture, loop.picture)).toBeLessThan(0.001);

  const vertex = loop.shaders.vertex.replace('uniform mat4 view, model;', 'uniform mat4 view;\nin mat4 model;');
  for (const [name, codes] of Object.entries({ twgl: [], 'twgl-no-divisor': ['per-vertex'] })) {
    const { file } = await record('cubes', name, { shaders: { ...loop.shaders, vertex } });
    expect(codesOf(await examine(lab, file)).slice(0, 1), name).toEqual(codes);
  }
});

for (const [program, cases] of Object.entries({
  three: { right: undefined, 'too-many': 'short-buffer', transposed: 'transposed', 'never-set': 'same-place' },
  babylon: { right: undefined, 'half-filled': 'bad-values', transposed: 'transposed' },
})) {
  test(`with ${program}, the cause comes first, or no fault`, async ({ lab, record }) => {
    for (const [name, cause] of Object.entries(cases)) {
      const recorded = await record(program, name);
      const { draws, findings, notes } = await examine(lab, recorded.file);
      expect(draws).toBeGreaterThan(1);
      expect
        .soft(findings.find(({ level }) => level === 'fault')?.code, `${name}: ${findings[0]?.message}`)
        .toBe(cause);
      if (!cause) {
        expect.soft(notes).toEqual([]);
        expect(shareDiffering(recorded.picture, (await record(program, name, { records: false })).picture)).toBe(0);
      }
    }
  });
}
