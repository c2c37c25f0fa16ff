import comments from '../../web/experiments/practice/comments.js';
import cpp from '../../web/experiments/practice/cpp.js';
import { listingOf } from '../../web/experiments/practice/listings.js';
import tasks from '../../web/experiments/practice/tasks.js';
import webgl from '../../web/experiments/practice/webgl.js';
import { settingOf } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';
import { shareDiffering } from '../support/pixels.js';
import { answer, earlierTexts } from '../support/practice.js';

const KEY = 'instancing-lab.practice';
const SOLUTION = listingOf('mat4', 'solution', 'cpp', 'en');
const ONE_DIVISOR = SOLUTION.replace('Divisor(3 + column', 'Divisor(3');
const editorOf = (page) => page.locator('textarea[name="answer"]');
const press = (page, name) => page.locator('.practice').getByRole('button', { name, exact: true }).click();

test('every task has its words and listings, and every comment its Chinese', () => {
  const ids = settingOf('practice', 'task').choices;
  expect([Object.keys(cpp), Object.keys(webgl)]).toEqual([ids, ids]);
  const keys = ids.flatMap((id) => [`choice.task.${id}`, `task.${id}.brief`, `task.${id}.hint`]);
  expect(Object.keys(tasks)).toEqual(expect.arrayContaining(keys));
  const used = [cpp, webgl].flatMap(Object.values).flatMap((code) => code.match(/(?<=\/\/ ).*/g) ?? []);
  expect(new Set(used)).toEqual(new Set(Object.keys(comments)));
});

test("answer() runs the reader's calls, and a refused text leaves the picture", async ({ lab, page }) => {
  await lab.open('exp=practice&task=mat4&lang=en&panel=array');
  const [wrong, right] = await lab.element.evaluate(
    (element, texts) => Promise.all(texts.map((text) => element.answer(text))),
    [ONE_DIVISOR, SOLUTION],
  );
  expect(wrong).toEqual({
    passed: false,
    message: expect.stringContaining('locations 4 to 6 still advance with every'),
  });
  expect(right.passed).toBe(true);
  await expect(editorOf(page)).toHaveValue(SOLUTION);
  await expect(page.locator('.dock')).toContainText('aInstanceMatrix');
  const trace = await lab.element.evaluate((element) => element.trace());
  const divisors = trace.filter(({ name }) => name === 'vertexAttribDivisor').map(({ args }) => args.join());
  expect(divisors).toEqual(Array(3).fill(['3,1', '4,1', '5,1', '6,1']).flat());
  const { drawCalls, backdrop, uploadedBytes } = await lab.stats();
  expect([drawCalls - backdrop.drawCalls, uploadedBytes]).toEqual([3, 0]);

  const picture = await lab.capture();
  for (const [text, cause] of [
    ['\nwhile (true) {}', 'Line 2: This loop does not end'],
    ['glBindVertexArray(0)；', 'Line 1: ； is full-width'],
    ['alert("<img src=x>");', 'Line 1: alert is unknown'],
    ['auto* modelMatrices = new glm::mat4[100000];', 'Your own modelMatrices hides'],
    ['x'.repeat(200_000), '20,000 characters at most'],
  ]) {
    expect(await answer(lab, text)).toEqual({ passed: false, message: expect.stringContaining(cause) });
    await expect(page.locator('.practice-verdict')).toContainText(cause);
  }
  expect(shareDiffering(await lab.capture(), picture)).toBe(0);

  await lab.set({ exp: 'divisor' });
  await expect(answer(lab, SOLUTION)).rejects.toThrow('no task');
});

test('a reader types, asks for help, passes, and finds it all again after a reload', async ({ lab, page }) => {
  await lab.open('exp=practice&task=divisor&lang=en');
  const [editor, verdict] = [editorOf(page), page.locator('.practice-verdict')];
  await expect(verdict).toBeEmpty();
  await press(page, 'Check');
  await expect(verdict).toContainText('still advances with every vertex');
  await expect(page.getByRole('button', { name: 'Solution' })).toHaveCount(0);
  await press(page, 'Hint');
  await press(page, 'Solution');
  await expect(page.locator('.practice-help')).toContainText('glVertexAttribDivisor(1, columns)');

  await editor.fill('glVertexAttribDivisor(2, 1);');
  await editor.press('Enter');
  await editor.pressSequentially('divis');
  await editor.press('Tab');
  await editor.pressSequentially('(1, columns);');
  const typed = 'glVertexAttribDivisor(2, 1);\nglVertexAttribDivisor(1, columns);';
  await expect(editor).toHaveValue(typed);
  await expect(verdict).toContainText('Passed');
  await press(page, 'Start over');
  await expect(editor).toHaveValue(listingOf('divisor', 'starter', 'cpp', 'en'));
  expect(await earlierTexts(page)).toEqual([typed]);
  await press(page, 'Next task');
  await expect(editor).toHaveValue(listingOf('grid', 'starter', 'cpp', 'en'));
  await expect(page.locator('.practice-help')).toBeEmpty();
  const recordAt = (key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
  expect(await recordAt(KEY)).toEqual({ version: 1, tasks: { divisor: { cpp: typed } } });
  expect(await recordAt(`${KEY}.passed.divisor`)).toEqual({ version: 1, passed: true });

  await lab.open('exp=practice&task=divisor&lang=zh');
  await expect(editor).toHaveValue(typed);
  await expect(verdict).toContainText('通过');
  await lab.set({ code: 'webgl' });
  await expect(editor).toHaveValue(listingOf('divisor', 'starter', 'webgl', 'zh'));
  await expect(verdict).toBeEmpty();
  await expect(page.locator('.practice-row .passed')).toHaveText('2');
});

test('a record keeps its other entries, a damaged one takes answers, and a later one is left alone', async ({
  lab,
  page,
}) => {
  await lab.open('exp=practice&task=draw&lang=en');
  const stored = () => page.evaluate((key) => localStorage.getItem(key), KEY);
  const store = (record) => page.evaluate((entry) => localStorage.setItem(...entry), [KEY, record]);
  await store('{"version":1,"tasks":{"mat4":{"passed":true,"cpp":"// a","webgl":"// b"},"other":{"cpp":"c"}}}');
  await lab.set({ task: 'mat4', code: 'webgl' });
  await expect(editorOf(page)).toHaveValue('// b');
  await editorOf(page).fill('// d');
  expect(JSON.parse(await stored()).tasks).toEqual({
    mat4: { passed: true, cpp: '// a', webgl: '// d' },
    other: { cpp: 'c' },
  });
  for (const damaged of ['{"version":1,"tas', 'null', '{"version":1,"tasks":{"mat4":{"webgl":7}}}']) {
    await store(damaged);
    await editorOf(page).fill(`// ${damaged}`);
    expect(JSON.parse(await stored())).toEqual({ version: 1, tasks: { mat4: { webgl: `// ${damaged}` } } });
  }
  await store('{"version":2}');
  await editorOf(page).fill('// e');
  expect(await stored()).toBe('{"version":2}');
});

test('where storage is refused, answers last as long as the page', async ({ lab, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('refused', 'SecurityError');
      },
    }),
  );
  await lab.open('exp=practice&task=mat4&lang=en');
  expect((await answer(lab, SOLUTION)).passed).toBe(true);
  await lab.set({ task: 'draw' });
  await lab.set({ task: 'mat4' });
  await expect(editorOf(page)).toHaveValue(SOLUTION);
  await expect(page.getByText('will not store your answers')).toBeVisible();
});
