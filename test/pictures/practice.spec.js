// Every task's answers, judged on real pixels. Any GL error would fail a test, as a console warning.
import practice from '../../web/experiments/practice/index.js';
import { listingOf } from '../../web/experiments/practice/listings.js';
import { settingOf } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';
import { answer, halfOf, samplesOf } from '../support/practice.js';

const TASKS = settingOf('practice', 'task').choices;

const STARTERS = {
  offsets: 'location 2 is not enabled',
  divisor: 'location 1 still advances with every vertex',
  grid: 'gl_InstanceID',
  mat4: 'locations 3 to 6 are not enabled',
  draw: 'not instanced',
  interleaved: 'location 1 is not enabled',
  loop: '24 draw calls, but needs only 1',
  update: 'still reads its old',
  floor: 'the divisor of location 1 is 1',
  heap: 'transposed',
  stretched: 'does not normalise',
  repair: "the mesh's own buffer",
};

/** Matches the English message of an outcome such as "hidden stride@4 3-6". */
function messageOf(outcome) {
  const [, hidden, code, line] = outcome.match(/^(hidden |first |second )?([\w.]+)(?:@(\d+))?/);
  const wordings = ['', '.several', '.none'].flatMap((form) => practice.text[`problem.${code}${form}`]?.en ?? []);
  const patterns = wordings.map((wording) =>
    wording
      .replaceAll('`', '')
      .replace(/[.*+?()[\]]/g, '\\$&')
      .replace(/\{([\w ]+\|[\w ]+)\}/g, '($1)')
      .replace(/\{\w+\}/g, '.+'),
  );
  return new RegExp(
    `^${hidden ? '(This picture|The first frame) is right.* ' : ''}${line ? `Line ${line}: ` : ''}(${patterns.join('|')})( (If your compiler|The code may well) .*Your program.*)?$`,
  );
}

test.use({ viewport: { width: 700, height: 600 } });

for (const task of TASKS) {
  test(`${task}: right answers pass, and wrong ones are told why`, async ({ lab }) => {
    await lab.open(`exp=practice&task=${task}&lang=en&aa=off&ui=canvas`);
    const goal = halfOf(await lab.capture(), 'left');
    expect(shareLit(goal)).toBeGreaterThan(0.03);
    const halves = async () => {
      const picture = await lab.capture();
      expect(shareDiffering(halfOf(picture, 'left'), goal), 'the goal').toBe(0);
      return shareDiffering(halfOf(picture, 'right'), goal, 12);
    };

    for (const [language, lang] of [
      ['cpp', 'zh'],
      ['webgl', 'en'],
    ]) {
      const started = await answer(lab, listingOf(task, 'starter', language, lang));
      expect(started).toEqual({ passed: false, message: expect.stringContaining(STARTERS[task]) });
      // This one starts with the right picture.
      expect((await halves()) > 0.002).toBe(task !== 'loop');
      expect((await answer(lab, listingOf(task, 'solution', language, lang))).passed).toBe(true);
      expect(await halves()).toBeLessThan(0.0002);
    }
    for (const { outcome, name, text } of [...samplesOf(task), { outcome: 'empty', text: ' \n' }]) {
      const passed = outcome === 'pass';
      const message = expect.stringMatching(passed ? /^Passed/ : messageOf(outcome));
      expect.soft(await answer(lab, text), name).toEqual({ passed, message });
    }
    await halves();
  });
}

test('a second frame is the same as the first, whatever an answer changes after its draw', async ({ lab }) => {
  await lab.open('exp=practice&task=update&aa=off&ui=canvas');
  const draw = 'glDrawElementsInstanced(GL_TRIANGLES, 36, GL_UNSIGNED_INT, 0, amount);';
  await answer(lab, draw);
  const first = await lab.capture();
  await answer(
    lab,
    `${draw} glBindBuffer(GL_ARRAY_BUFFER, buffer); glBufferData(GL_ARRAY_BUFFER, 64, NULL, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 4, 0); glVertexAttribDivisor(6, 0); glDisableVertexAttribArray(1);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0); shader.setMat4("view", projection); glUseProgram(0); glBindVertexArray(0);`,
  );
  await lab.set();
  expect(shareDiffering(await lab.capture(), first)).toBe(0);
});

test('the goal survives a lost context and an edited shader', async ({ lab, page }) => {
  await lab.open('exp=practice&task=mat4&lang=en&aa=off&panel=shaders');
  await answer(lab, listingOf('mat4', 'solution', 'cpp', 'en'));
  const solved = await lab.capture();
  await lab.loseAndRestore();
  expect(shareDiffering(await lab.capture(), solved)).toBe(0);

  const editor = page.locator('textarea[name="vertex"]');
  await editor.fill((await editor.inputValue()).replace('fColor = aColor', 'fColor = aColor.bgr'));
  await expect.poll(async () => shareDiffering(await lab.capture(), solved)).toBeGreaterThan(0.005);
  expect(shareDiffering(halfOf(await lab.capture(), 'left'), halfOf(solved, 'left'))).toBe(0);
});

for (const [width, lang] of [
  [360, 'en'],
  [360, 'zh'],
  [688, 'en'],
  [688, 'zh'],
]) {
  test(`no task is clipped in an embed ${width} pixels wide, in ${lang}`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height: 560 });
    await lab.open(`exp=practice&ui=compact&lang=${lang}`);
    // This takes in the text area, which overflows if it wraps otherwise than the coloured copy under it.
    const clipped = () =>
      page.locator('.practice').evaluate((panel) => {
        const scrolls = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
        return [...panel.querySelectorAll('*')]
          .filter((part) => part.checkVisibility())
          .filter(
            (part) =>
              part.getBoundingClientRect().right > innerWidth ||
              (part.matches('.editor, .editor-sheet, textarea') && scrolls(part)),
          )
          .map((part) => part.outerHTML.slice(0, 80));
      });
    for (const task of TASKS) {
      await lab.set({ task });
      expect.soft(await clipped(), task).toEqual([]);
    }
    await lab.set({ task: 'mat4' });
    expect(await page.evaluate(() => document.body.scrollHeight), 'a short starter keeps the room reserved').toBe(560);
  });
}

test('a wrong grid is told where an instance landed, and where it belongs', async ({ lab }) => {
  await lab.open('exp=practice&task=grid&lang=en&aa=off&ui=canvas');
  const swapped = listingOf('grid', 'solution', 'cpp', 'en')
    .replace('vec2 cell = ', 'vec2 cell = 2 * ')
    .replace('cell * ', 'cell.yx * ');
  expect((await answer(lab, swapped)).message).toBe(
    'Instance 1 lands in column 0, row 2. It should be in column 1, row 0. Both count from 0, at the bottom left.',
  );
});

for (const ui of ['full', 'compact']) {
  test(`code that is not run is named, and leads to Your program, in ${ui}`, async ({ lab, page }) => {
    await lab.open(`exp=practice&task=offsets&lang=en&aa=off&ui=${ui}`);
    const lead = page.locator('.practice-lead');
    await answer(lab, 'glBindVertexArray(quadVAO)');
    await expect(lead).toBeHidden();
    const { message } = await answer(lab, 'GLuint b;\nglCreateBuffers(1, &b);');
    expect(message).toMatch(
      /^Line 2: Practice does not run direct state access \(glCreateBuffers\).*may well be right/,
    );
    if (ui === 'full') {
      await lead.click();
      expect((await lab.values()).exp).toBe('own');
      await expect(page.locator('[data-focus=contents]')).toBeFocused();
    } else {
      await expect(lead).toHaveAttribute('href', /index.html\?exp=own/);
    }
  });
}
