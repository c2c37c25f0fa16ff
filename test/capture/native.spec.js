// C and C++ programs, recorded on llvmpipe and opened in the Lab.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, STRICT } from '../examples/native.js';
import { test as base, expect } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';
import { ROOT } from '../support/server.js';
import { BUGS, NATIVE_BUGS, NATIVE_RIGHT, RIGHT } from './cases.js';
import { openWorkshop } from './native.js';
import { codesOf, examine, mendOn, openLab } from './reader.js';

const test = base.extend({
  workshop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find a fixture's needs
    async ({}, use) => {
      const workshop = await openWorkshop();
      await use({ ...workshop, rocks: workshop.build('rocks.c', ['-DCAPTURE']), bare: workshop.build('rocks.c') });
      workshop.close();
      rmSync(workshop.root, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});
test.describe.configure({ mode: 'parallel', timeout: 400_000 });
test.beforeEach(({ lab }) => openLab(lab));

const asPicture = ({ picture }) => ({ width: 320, height: 240, data: picture });

test('each bug is named first, and the mend that is shown clears it', async ({ lab, page, workshop }) => {
  const { build, record, rocks } = workshop;
  const right = record(rocks, 'plain');
  expect(shareLit(asPicture(right))).toBeGreaterThan(0.05);
  for (const [name, expected] of Object.entries({ ...BUGS, ...NATIVE_BUGS })) {
    const [cause, mends] = expected.split(' ');
    const wrong = record(rocks, name);
    const { findings } = await examine(lab, wrong.file);
    expect.soft(findings[0], name).toMatchObject({ level: 'fault', code: cause });
    if (mends) {
      const { lines, shaders } = await mendOn(page, wrong.shaders);
      // The program has a plain array where the Lab's line has a GLM matrix.
      const mend = Object.values(lines).flatMap((each) => each.map((line) => line.replace('&view[0][0]', 'view')));
      const mended = record(mend.length > 0 ? build('rocks.c', ['-DCAPTURE'], { mend }) : rocks, name, { shaders });
      // The refused call is still there, before the lines that replace it.
      const left = (await examine(lab, mended.file)).findings.filter(({ level }) => level === 'fault');
      expect.soft(left.length, `${name}: ${mend}: ${left[0]?.message}`).toBe(Number(name === 'size-16'));
      expect.soft(mended.picture && shareDiffering(asPicture(mended), asPicture(right)), name).toBe(0);
    }
  }
});

test('a right program gets no finding, and nothing to check', async ({ lab, workshop }) => {
  for (const name of [...RIGHT, ...NATIVE_RIGHT]) {
    // With 4 there are as many instances as vertices, which leaves the buffers' lengths no clue.
    for (const amount of [60, 4]) {
      const { findings, notes } = await examine(lab, workshop.record(workshop.rocks, name, { amount }).file);
      expect.soft(findings, `${name} ${amount}`).toEqual([]);
      expect
        .soft(amount === 4 ? [] : notes, name)
        .toEqual(name === 'geometry' && amount > 4 ? [expect.stringContaining('no positions')] : []);
    }
  }
});

test('the sentence has the program’s names, and the line is the wrong one', async ({ lab, page, workshop }) => {
  const { findings, draws } = await examine(lab, workshop.record(workshop.rocks, 'last-divisor').file);
  const message = 'aInstanceMatrix takes locations 3 to 6, and there is no divisor at location 6.';
  expect([draws, findings[0]]).toEqual([1, { level: 'fault', code: 'per-vertex', draw: 0, message }]);
  await examine(lab, workshop.record(workshop.rocks, 'stride-16').file);
  const [file, line] = (await page.locator('.capture-site code').first().textContent()).split(':');
  expect(readFileSync(join(import.meta.dirname, 'programs', file), 'utf8').split('\n')[line - 1]).toContain(
    'glVertexAttribPointer(3 + column',
  );
  await examine(lab, workshop.record(workshop.rocks, 'typo').file);
  await expect(page.locator('.capture-mend del')).toContainText('aNorml');
});

test('what was not recorded is said, and bytes that are sent again get advice', async ({ lab, page, workshop }) => {
  const { findings, notes } = await examine(lab, workshop.record(workshop.rocks, 'indirect').file);
  expect([findings, notes]).toEqual([
    [],
    [expect.stringContaining('could not examine'), expect.stringContaining('1 indirect draw')],
  ]);
  await expect(page.locator('[data-outcome]')).toHaveText('not examined');
  const again = await examine(lab, workshop.record(workshop.rocks, 'uploads-again').file);
  expect(again.findings).toMatchObject([{ level: 'advice', code: 'needless-upload' }]);
});

test('a program draws and reads errors the same with the recorder as without', ({ workshop }) => {
  const { build, record, rocks, bare } = workshop;
  const pairs = [
    [rocks, bare],
    [build('rocks.c', ['-DCAPTURE', '-DUSE_GLEW', '-DUSE_SDL']), build('rocks.c', ['-DUSE_GLEW', '-DUSE_SDL'])],
  ];
  for (const name of [
    ...RIGHT,
    ...NATIVE_RIGHT,
    'stray-error',
    'debug-callback',
    'typo',
    'no-vertex-array',
    'no-view',
  ]) {
    for (const pair of pairs) {
      const [recorded, plain] = pair.map((program) => record(program, name));
      expect([recorded.status, plain.status], `${name}: ${recorded.stderr}${plain.stderr}`).toEqual([0, 0]);
      expect(recorded.stdout, name).toBe(plain.stdout);
      expect(recorded.picture.equals(plain.picture), name).toBe(true);
      expect(readFileSync(recorded.file, 'utf8')).not.toMatch(/"[^"]*\/[^"]*\.c:/);
    }
  }
  expect(record(rocks, 'stray-error').stdout).toBe('error 500\nframe\n'.repeat(4));
});

test('it records under GLEW and SDL, and with only OpenGL 3.3', async ({ lab, workshop }) => {
  const program = workshop.build('rocks.c', ['-DCAPTURE', '-DUSE_GLEW', '-DUSE_SDL']);
  const hidden = ['ARB_vertex_attrib_binding', 'KHR_debug', 'ARB_transform_feedback2'].map((name) => `-GL_${name}`);
  for (const env of [{}, { MESA_GL_VERSION_OVERRIDE: '3.3', MESA_EXTENSION_OVERRIDE: hidden.join(' ') }]) {
    for (const [name, codes] of [
      ['plain', []],
      ['no-divisor', ['per-vertex']],
      ['no-view', ['uniform']],
    ]) {
      expect(codesOf(await examine(lab, workshop.record(program, name, { env }).file)).slice(0, 1), name).toEqual(
        codes,
      );
    }
  }
});

for (const flags of [[], ['-DUSE_GLEW']]) {
  test(`the instanced version of a loop draws the loop's picture ${flags}`, async ({ lab, page, workshop }) => {
    const loop = workshop.record(workshop.build('cubes.cpp', flags), 'loop');
    expect(await examine(lab, loop.file)).toMatchObject({
      draws: 40,
      findings: [{ level: 'advice', code: 'could-instance' }],
    });
    await expect(page.locator('.capture-draws li')).toHaveText([/× 40.*mesh\.cpp:\d+$/]);
    const { lines, shaders } = await mendOn(page, loop.shaders);
    const instanced = workshop.record(workshop.build('cubes.cpp', [...flags, '-DINSTANCED'], lines), 'loop', {
      shaders,
    });
    const { draws, findings } = await examine(lab, instanced.file);
    expect([draws, findings.filter(({ level }) => level === 'fault')]).toEqual([1, []]);
    expect(shareLit(asPicture(loop))).toBeGreaterThan(0.03);
    expect(shareDiffering(asPicture(instanced), asPicture(loop))).toBeLessThan(0.001);
  });
}

test('past a limit, the recorder keeps what fits and says so', async ({ lab, workshop }) => {
  const loop = await examine(
    lab,
    workshop.record(workshop.build('cubes.cpp', ['-O1']), 'loop', { amount: 100_001 }).file,
  );
  expect([loop.draws, codesOf(loop), loop.notes]).toEqual([
    100_000,
    ['could-instance'],
    [expect.stringContaining('first 100,000')],
  ]);
  const large = workshop.record(workshop.rocks, 'plain', { amount: 1_000_000 });
  expect(statSync(large.file).size).toBeLessThanOrEqual(128 * 2 ** 20);
  expect(await examine(lab, large.file)).toEqual({
    draws: 1,
    findings: [],
    notes: [expect.stringContaining('only the first instances')],
  });
});

test('the header compiles as C99 and C++11, with each loader, and for Windows', ({ workshop }) => {
  const { root, glad, includes } = workshop;
  const body =
    '#include "instancing_capture.h"\nvoid NAME(void) { glDrawArrays(GL_POINTS, 0, 1); instancingCaptureFrame(); }\n';
  const oldest = [...glad('glad33', '3.3'), '-I', join(ROOT, 'dist/capture')];
  const write = (name, loader) =>
    writeFileSync(join(root, name), `#include <${loader}>\n${body.replace('NAME', name.replace('.', '_'))}`);
  for (const [loader, paths] of [
    ['glad/gl.h', includes],
    ['glad/gl.h', oldest],
    ['GL/glew.h', includes],
  ]) {
    write('part.c', loader);
    write('part.cpp', loader);
    for (const prefix of loader.startsWith('glad') ? ['', 'x86_64-w64-mingw32-'] : ['']) {
      const flags = [...STRICT, '-Wconversion', '-O2', ...paths, '-c'];
      run(`${prefix}gcc`, ['-std=c99', ...flags, 'part.c', '-o', 'c.o'], { cwd: root });
      run(`${prefix}g++`, ['-std=c++11', ...flags, 'part.cpp', '-o', 'cpp.o'], { cwd: root });
      run(`${prefix}ld`, ['-r', 'c.o', 'cpp.o', '-o', 'both.o'], { cwd: root });
      // The two files share one recorder.
      expect(run(`${prefix}nm`, ['both.o'], { cwd: root }).match(/ icap$/gm)).toHaveLength(1);
    }
  }
});
