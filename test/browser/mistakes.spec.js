import { createRequire } from 'node:module';
import { SYMPTOMS, suspectsFor, TASKS } from '../../web/experiments/mistakes/cases.js';
import { settingOf } from '../support/experiments.js';
import { drawsIn, expect, test } from '../support/fixtures.js';

const QUIET = 'guard=off&aa=off&time=0';
const MISTAKES = settingOf('mistakes', 'mistake').choices.slice(1);

test('every mistake has a symptom and a task, and is one of three suspects', () => {
  expect(new Set(Object.values(SYMPTOMS).flat())).toEqual(new Set(MISTAKES));
  expect(MISTAKES.filter((id) => !settingOf('practice', 'task').choices.includes(TASKS[id]))).toEqual([]);
  const places = MISTAKES.map((mistake) => suspectsFor(mistake, MISTAKES).indexOf(mistake));
  expect(new Set(places)).toEqual(new Set([0, 1, 2]));
  expect(MISTAKES.map((mistake) => suspectsFor(mistake, MISTAKES).length)).toEqual(MISTAKES.map(() => 3));
});

test('the figures count both halves, and say so', async ({ lab, page }) => {
  await lab.open(`exp=mistakes&mistake=no-divisor&lang=en&${QUIET}`);
  const draws = drawsIn(await lab.callsOf()).map(({ args: [, indices, , , cubes] }) => ({ indices, cubes }));
  const sum = (each) => draws.reduce((total, draw) => total + each(draw), 0);
  const counted = {
    drawCalls: draws.length,
    instances: sum(({ cubes = 0 }) => cubes),
    triangles: sum(({ indices, cubes = 1 }) => (cubes * indices) / 3),
  };
  for (const [figure, value] of Object.entries(counted)) {
    await expect(page.locator(`.figure.${figure} dd`)).toHaveText([String(value), 'both halves']);
  }
  await expect(page.locator('.figure.divisor .remark')).toContainText('right half');
  // There, a floor is an instance too.
  expect(await lab.stats()).toMatchObject({ ...counted, instances: sum(({ cubes = 1 }) => cubes) });
});

test('a symptom leads to a guess, and only then to the explanation', async ({ lab, page }) => {
  await lab.open(`exp=mistakes&lang=en&${QUIET}`);
  const panel = page.locator('.mistake');
  await panel.getByRole('button', { name: 'They do not move' }).click();
  await panel.getByRole('button', { name: 'All symptoms' }).click();
  await panel.getByRole('button', { name: 'All in one place' }).click();
  await expect(panel).toContainText('You see one cube, although all 24 are drawn.');
  await expect(page.locator('.halves .wrong')).toHaveText('✗ Something is wrong');
  await expect(page.locator('select[name=mistake]')).toBeHidden();
  await panel.getByRole('button', { name: 'Matrix transposed' }).click();
  await expect(panel.getByRole('status')).toContainText('No. That one looks different: All the cubes are piled up');

  // The question outlives a change of language.
  await lab.set({ lang: 'zh' });
  await expect(panel.locator('pre, [data-part=why]')).toHaveCount(0);
  await panel.getByRole('button', { name: '没有逐实例数据' }).press('Enter');
  await expect(panel.getByRole('heading')).toHaveText('7 / 11 · 猜对了：没有逐实例数据');
  await expect(panel.locator('[data-part=why]')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('heading')).toHaveText('8 / 11 · 猜猜错在哪里？');
  await panel.getByRole('button', { name: '直接看答案' }).click();
  await expect(panel.getByRole('heading')).toHaveText('8 / 11 · divisor 影响了下一次绘制');
  await panel.getByRole('button', { name: '自己动手修好它' }).click();
  expect(await lab.values()).toMatchObject({ exp: 'practice', task: 'floor' });
});

test('a link that names a mistake explains it, with the calls that the browser got', async ({ lab, page }) => {
  await lab.open(`exp=mistakes&mistake=first-column&lang=en&${QUIET}`);
  const lines = page.locator('.mistake code :is(del, ins)');
  await expect(lines).toHaveText(['glVertexAttribDivisor(3 + i, 1);', 'glVertexAttribDivisor(3, 1);']);
  await page.locator('.mistake').getByRole('radio', { name: 'WebGL' }).check();
  await expect(lines).toHaveText(['gl.vertexAttribDivisor(3 + i, 1);', 'gl.vertexAttribDivisor(3, 1);']);
  await expect(page.locator('.mistake').getByRole('radio', { name: 'WebGL' })).toBeFocused();

  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

  // Run as JavaScript, the card's set-up makes the right half's calls.
  const calls = await lab.callsOf({ mistake: 'stride-16' });
  const card = page.getByRole('group', { name: 'The right half, at set-up' }).locator('pre');
  await expect(card).toContainText('false, 16, 16 * i');
  const replayed = [];
  const gl = new Proxy(
    {},
    { get: (_, name) => ({ FLOAT: 0x1406 })[name] ?? ((...args) => replayed.push({ name, args })) },
  );
  const names = ['instanceVBO', 'modelMatrices', 'ringVAO', 'meshIndices', 'meshColors', 'meshVertices'];
  new Function('gl', ...names, await card.textContent())(gl);
  const attributes = (all) => all.filter(({ name }) => /ertexAttrib/.test(name));
  const built = attributes(
    calls.slice(
      0,
      calls.findIndex(({ name }) => name === 'viewport'),
    ),
  );
  expect(attributes(replayed)).toEqual(built.slice(built.length / 2));
});

test("the mended lines are whole within an iframe's height", async ({ lab, page, problems }) => {
  await lab.open(`exp=mistakes&ui=compact&lang=en&code=go&${QUIET}`);
  for (const mistake of MISTAKES) {
    await lab.set({ mistake });
    for (const width of [688, 360]) {
      await page.setViewportSize({ width, height: 560 });
      const fits = (lines) =>
        lines.clientHeight > 0 &&
        lines.scrollWidth <= lines.clientWidth &&
        lines.getBoundingClientRect().bottom + scrollY;
      const bottom = await page.locator('.mistake pre').evaluate(fits);
      expect.soft(bottom, `${mistake} at ${width}`).toBeLessThanOrEqual(560);
    }
  }
  await expect(page.getByRole('link', { name: 'Fix it' })).toHaveAttribute(
    'href',
    /\?exp=practice&task=stretched&lang=en&code=go$/,
  );
  expect(problems.splice(0).filter((problem) => !/INVALID_(VALUE|OPERATION)/.test(problem))).toEqual([]);
});
