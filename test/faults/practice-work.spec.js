// What a reader has typed in Practice stays, and never keeps its task from opening.
import { listingOf } from '../../web/experiments/practice/listings.js';
import { expect, LabPage, test } from '../support/fixtures.js';
import { shareDiffering } from '../support/pixels.js';
import { answer, earlierTexts } from '../support/practice.js';
import { replaceMethod } from '../support/sabotage.js';

const KEY = 'instancing-lab.practice';
const TASK = 'exp=practice&task=divisor&lang=en&aa=off';
const STARTER = listingOf('divisor', 'starter', 'cpp', 'en');
const SOLUTION = listingOf('divisor', 'solution', 'cpp', 'en');
const RIGHT = 'glVertexAttribDivisor(2, 1);\nglVertexAttribDivisor(1, columns);';
// The tests break the browser's side of this call.
const FATAL = 'glVertexAttribDivisor(9, 1);';
const breaking = (action) =>
  replaceMethod('vertexAttribDivisor', `(call, at, divisor) => { if (at === 9) { ${action} } call(at, divisor); }`);

const LOSING = breaking(`window.runs = (window.runs ?? 0) + 1;
  const canvas = document.querySelector('instancing-lab').shadowRoot.querySelector('.picture canvas');
  window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context') ?? window.loser;
  window.loser.loseContext();`);

const editorOf = (root) => root.locator('textarea[name="answer"]');
const verdictOf = (root) => root.locator('.practice-verdict');
const press = (root, name) => root.locator('.practice').getByRole('button', { name, exact: true }).click();
const store = (page, record) => page.evaluate((entry) => localStorage.setItem(...entry), [KEY, record]);
const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));

test.use({ viewport: { width: 700, height: 900 } });

async function twoTabs(lab) {
  const other = new LabPage(await lab.page.context().newPage(), lab.url);
  await lab.open(TASK);
  await other.open(TASK);
  return [lab.page, other.page];
}

async function twoEmbeds({ page }, site) {
  const embed = '<instancing-lab exp="practice" task="divisor" aa="off"></instancing-lab>';
  site.pages['/two.html'] =
    `<!doctype html><html lang="en"><script type="module" src="instancing-lab.js"></script>${embed}${embed}`;
  await page.goto(`${site.url}/two.html`);
  await page.locator('instancing-lab').evaluateAll((labs) => Promise.all(labs.map((each) => each.ready)));
  return page.locator('instancing-lab').all();
}

test('a panic is told as the fault of the Lab, and the last picture stays', async ({ lab, page }) => {
  await page.addInitScript(breaking("throw new Error('broken');"));
  await lab.open(`${TASK}&ui=canvas`);
  await answer(lab, RIGHT);
  const picture = await lab.capture();
  // The first panics in a frame, and the second while it is judged.
  for (const text of [FATAL, FATAL + RIGHT]) {
    expect(await answer(lab, text)).toEqual({ passed: false, message: expect.stringContaining('may be correct') });
    expect(shareDiffering(await lab.capture(), picture)).toBe(0);
  }
  await lab.open(TASK);
  await expect(editorOf(page)).toHaveValue(FATAL + RIGHT);
  await expect(verdictOf(page)).toContainText('may be correct');
});

test('a text whose run never finished opens, and runs only when asked', async ({ lab, page }) => {
  await page.addInitScript(LOSING);
  await lab.open(TASK);
  await editorOf(page).fill(FATAL + RIGHT);
  await page.waitForFunction(() => window.runs);

  for (const text of [FATAL + RIGHT, `${FATAL + RIGHT} `]) {
    await lab.open(TASK);
    await expect(editorOf(page)).toHaveValue(text);
    await expect(page.getByText('did not finish')).toBeVisible();
    await editorOf(page).fill(`${text} `);
    expect(await verdictOf(page).getAttribute('class'), 'no verdict is on its way').not.toContain('stale');
    expect((await lab.stats()).backdrop.instances).toBe(64);
    expect(await page.evaluate(() => window.runs)).toBeUndefined();
  }
  await page.evaluate(() => window.mend());
  await press(page, 'Check');
  await expect(verdictOf(page)).toContainText('Passed');
  await expect(page.getByText('did not finish')).toBeHidden();
  await editorOf(page).fill(RIGHT);
  await lab.open(TASK);
  await expect(verdictOf(page)).toContainText('Passed');
});

async function restoreContext(page) {
  await expect(page.getByText('Restoring the picture')).toBeVisible();
  await page.evaluate(() => window.loser.restoreContext());
  await expect(page.getByText('Restoring the picture')).toBeHidden();
}

for (const task of ['divisor', 'grid']) {
  test(`a text that loses the context is not run again once ${task} is restored`, async ({ lab, page }) => {
    await page.addInitScript(LOSING);
    await lab.open(TASK);
    await editorOf(page).fill(FATAL + RIGHT);
    await expect(page.getByText('Restoring the picture')).toBeVisible();
    const runs = await page.evaluate(() => window.runs);
    await Promise.all([lab.set({ task }), restoreContext(page)]);
    await lab.set({ task: 'divisor' });
    await expect(page.getByText('did not finish')).toBeVisible();
    await expect(verdictOf(page)).toHaveClass('practice-verdict');
    expect(await page.evaluate(() => window.runs)).toBe(runs);

    await page.evaluate(() => window.mend());
    await press(page, 'Check');
    await expect(verdictOf(page)).toContainText('Passed');
    await lab.loseAndRestore();
    await expect(verdictOf(page)).toContainText('Passed');
  });
}

test("a script's answer that loses the context is told so", async ({ lab, page }) => {
  await page.addInitScript(LOSING);
  await lab.open(`${TASK}&ui=canvas`);
  const [outcome] = await Promise.all([answer(lab, FATAL + RIGHT), restoreContext(page)]);
  expect(outcome).toEqual({ passed: false, message: expect.stringContaining('GPU was reset') });
});

test('a text that waits for Check runs once another tab has finished it', async ({ lab, page }) => {
  await page.addInitScript(LOSING);
  await lab.open(TASK);
  await editorOf(page).fill(FATAL + RIGHT);
  await page.waitForFunction(() => window.runs);
  const [one, other] = await twoTabs(lab);
  await one.evaluate(() => window.mend());
  await expect(other.getByText('did not finish')).toBeVisible();
  await press(one, 'Check');
  await expect(verdictOf(other)).toContainText('Passed');
  await expect(other.getByText('did not finish')).toBeHidden();
});

for (const [kind, open] of Object.entries({ tabs: twoTabs, embeds: twoEmbeds })) {
  test(`two ${kind} follow each other's text, verdict and passes`, async ({ lab, site }) => {
    const [one, other] = await open(lab, site);
    await editorOf(one).fill('glVertexAttribDivisor(1, columns);');
    await expect(editorOf(other)).toHaveValue('glVertexAttribDivisor(1, columns);');
    await press(one, 'Check');
    await expect(verdictOf(other)).toContainText('still advances with every vertex');

    await editorOf(one).press('Control+End');
    await editorOf(other).press('Control+Home');
    await editorOf(other).pressSequentially('glVertexAttribDivisor(2, 1); ');
    await expect(editorOf(one)).toHaveValue(RIGHT.replace('\n', ' '));
    await expect(verdictOf(one)).toContainText('Passed');
    await expect(one.locator('.practice-row .passed')).toHaveText('2');
    const caretOf = (root) => editorOf(root).evaluate((area) => area.selectionStart);
    expect([await caretOf(one), await caretOf(other)]).toEqual([RIGHT.length, RIGHT.indexOf('\n') + 1]);
    expect(await earlierTexts(one)).toEqual([]);
  });
}

test('if two tabs change a text before either hears of the other, both texts stay', async ({ lab }) => {
  const [one, other] = await twoTabs(lab);
  await other.evaluate(() => {
    // Its view of the storage lags, as that of another process does.
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = () => null;
    addEventListener('input', () => Object.assign(Storage.prototype, { getItem }));
  });
  await editorOf(one).fill('// one');
  await editorOf(other).fill('// other');
  await expect(editorOf(one)).toHaveValue('// other');
  await expect.poll(async () => JSON.stringify(await everythingStored(other))).toMatch(/earlier[^\]]*\/\/ one/);
  await other.close();
  await lab.open(TASK);
  expect(await earlierTexts(one)).toEqual(['// one']);

  // A page is not told of its own write, so the editor is now stale.
  await store(one, '{"version":1,"tasks":{"divisor":{"cpp":"// unseen"}}}');
  await editorOf(one).fill('// typed');
  expect(await earlierTexts(one)).toContain('// unseen');
});

test('a pass in a tab that lags does not undo what was typed since', async ({ lab }) => {
  const [one, other] = await twoTabs(lab);
  await other.evaluate(
    ([key, text]) => {
      // It is busy with this text, and hears of no later one.
      const { getItem } = Storage.prototype;
      const seen = JSON.stringify({ version: 1, tasks: { divisor: { cpp: text } } });
      Storage.prototype.getItem = function (name) {
        return name === key ? seen : getItem.call(this, name);
      };
    },
    [KEY, RIGHT],
  );
  await editorOf(one).fill('// typed since');
  await expect(verdictOf(other)).toContainText('Passed');
  await expect(one.locator('.practice-row .passed')).toHaveText('2');
  expect(await editorOf(one).inputValue()).toBe('// typed since');
});

test('a faulty line is marked again after a key that was taken back', async ({ lab, page }) => {
  await lab.open(TASK);
  const marked = page.locator('.editor-lines .faulty');
  await editorOf(page).fill('bogus(1);');
  await expect(marked).toHaveText('bogus(1);');
  await page.keyboard.type('x');
  await page.keyboard.press('Backspace');
  await expect(marked).toHaveText('bogus(1);');
});

test('every text that was replaced can be had back, after another task and a reload', async ({ lab, page }) => {
  await lab.open(TASK);
  await expect(page.locator('[data-focus="earlier"]')).toBeHidden();
  await editorOf(page).fill('// first <b>');
  for (const name of ['Hint', 'Solution', 'Put it in the editor', 'Start over']) {
    await press(page, name);
  }
  await expect(editorOf(page)).toHaveValue(STARTER);
  await editorOf(page).fill('// second');
  await answer(lab, '// third');
  await answer(lab, RIGHT);
  await lab.set({ task: 'grid' });
  expect(await earlierTexts(page)).toEqual([]);
  await lab.open(TASK);
  await expect(page.locator('.practice-earlier code').last()).toHaveText('// first <b>');
  expect(await earlierTexts(page)).toEqual(['// first <b>', SOLUTION, '// second', '// third']);
  expect(await earlierTexts(page)).toEqual([RIGHT, '// first <b>', SOLUTION, '// second']);
});

test("the first release's record opens whole, and its tabs can lose nothing of it", async ({ lab, page, site }) => {
  const released =
    '{"version":1,"tasks":{"divisor":{"cpp":"glVertexAttribDivisor(2, 1);\\nglVertexAttribDivisor(1, columns);",' +
    '"passed":true,"webgl":"// 除数 \\"2\\"\\n"},"mat4":{"passed":true},"draw":{},"grid":{"cpp":""}}}';
  const old = await page.context().newPage();
  site.pages['/blank.html'] = '<!doctype html>';
  await old.goto(`${site.url}/blank.html`);
  await store(old, released);
  await lab.open(TASK);
  await expect(editorOf(page)).toHaveValue(RIGHT);
  await expect(verdictOf(page)).toContainText('Passed');
  await expect(page.locator('.practice-row .passed')).toHaveText(['2', '4']);
  await lab.set({ code: 'webgl' });
  await expect(editorOf(page)).toHaveValue('// 除数 "2"\n');
  await lab.set({ code: 'cpp', task: 'grid' });
  await expect(editorOf(page)).toHaveValue('');
  expect((await everythingStored(page))[KEY]).toBe(released);

  // That release writes a stale editor's text over the answer.
  await lab.set({ task: 'divisor' });
  await store(old, released.replace(JSON.stringify(RIGHT), '"// stale"'));
  await expect(editorOf(page)).toHaveValue('// stale');
  await lab.open(TASK);
  expect(await earlierTexts(page)).toEqual([RIGHT]);
});

test('a damaged record is read as far as it goes, and kept', async ({ lab, page }) => {
  const sound = '"mat4":{"passed":true,"cpp":"// \\"cpp\\":\\n"}';
  const records = {
    [`{"version":1,"tasks":{${sound},"divisor":{"cpp":"// cut\\`]: '// cut',
    [`{"version":1,"tasks":{"draw":7,${sound},"divisor":{"webgl":[1],"cpp":"// odd"}}}`]: '// odd',
    [`{"tasks":[{${sound},"divisor":null}]}`]: STARTER,
  };
  await lab.open(TASK);
  for (const [record, text] of Object.entries(records)) {
    await store(page, record);
    await lab.open(TASK);
    await expect(editorOf(page)).toHaveValue(text);
    await editorOf(page).fill('// new');
    expect(JSON.parse((await everythingStored(page))[KEY]).tasks).toEqual({
      mat4: { passed: true, cpp: '// "cpp":\n' },
      divisor: { cpp: '// new' },
    });
  }
  expect(Object.values(await everythingStored(page))).toEqual(expect.arrayContaining(Object.keys(records)));

  await press(page, 'Start over');
  await page.evaluate((key) => {
    localStorage[key] = localStorage[key].slice(0, -9);
  }, `${KEY}.history.divisor.cpp`);
  await lab.open(TASK);
  expect(await earlierTexts(page)).toEqual(['// cut', '// odd', '// new']);
});

test('a very long text is kept, and full storage is told of and loses nothing stored', async ({ lab, page }) => {
  const long = `// ${'long '.repeat(30_000)}`;
  await lab.open(TASK);
  await answer(lab, long);
  await lab.open(TASK);
  expect((await editorOf(page).inputValue()) === long).toBe(true);
  const warning = page.getByText('will not store your answers');
  await expect(warning).toBeHidden();

  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size > 0; ) {
      try {
        localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await answer(lab, `${long}and more`);
  await expect(warning).toBeVisible();
  await lab.set({ task: 'grid' });
  await lab.set({ task: 'divisor' });
  expect((await editorOf(page).inputValue()) === `${long}and more`).toBe(true);
  await expect(page.locator('[data-focus="earlier"]')).toHaveText('Earlier versions (1)');
  await lab.open(TASK);
  expect((await editorOf(page).inputValue()) === long).toBe(true);
});
