// What a reader typed or made stays, and what they set in one step does not spoil another.
import { expect, test } from '../support/fixtures.js';
import { shareDiffering } from '../support/pixels.js';
import { earlierTexts } from '../support/practice.js';
import { paintGreen } from '../support/shaders.js';

test.use({ viewport: { width: 900, height: 640 } });

const QUIET = 'aa=off&time=0&detail=20';
const tab = (page, name) => page.locator(`.tabs [data-page=${name}]`);
const step = (page, exp) => page.locator(`[data-focus^="exp-${exp} "]`).dispatchEvent('click');
const isGreen = async (lab) => {
  const { data } = await lab.capture();
  return data.some((value, at) => at % 4 === 1 && value === 255 && data[at - 1] === 0 && data[at + 1] === 0);
};

test('a measurement may start while the timer still owes its answer', async ({ lab, page }) => {
  // The answer is owed for as long as the browser says that it is not available.
  await page.addInitScript(() => {
    const { getQueryParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getQueryParameter = function (query, name) {
      const answer = getQueryParameter.call(this, query, name);
      const isWithheld = window.owing && name === this.QUERY_RESULT_AVAILABLE;
      window.wasWithheld ||= isWithheld;
      return isWithheld ? false : answer;
    };
  });
  await lab.open('exp=measure&seconds=5');
  await page.getByLabel('Copies you need, as a number').fill('2000');
  await page.evaluate(() => Object.assign(window, { owing: true }));
  await lab.set();
  await page.waitForFunction(() => window.wasWithheld);
  await page.locator('[data-focus=measure]').click();
  await page.evaluate(() => Object.assign(window, { owing: false }));
  await expect(page.locator('[data-focus=measure]')).toHaveText('Measure again', { timeout: 90_000 });
  await lab.set();
  await expect(page.locator('.cover')).toBeHidden();
});

test('storage may be rebuilt again and again in mid-frame', async ({ lab }) => {
  await lab.open('exp=storage&method=read&count=20000&aa=off&backdrop=off&size=0.05&time=0');
  await lab.element.evaluate(async (element) => {
    for (let change = 0; change < 40; change++) {
      // A change of language asks for a report at once.
      element.set({ detail: change % 2 ? 20 : 80 });
      for (let task = 0; task < change % 4; task++) {
        await new Promise((resolve) => setTimeout(resolve));
        element.set({ lang: task % 2 ? 'en' : 'zh' });
      }
    }
    await element.set({ guard: false });
  });
  expect((await lab.stats()).triangles).toBe(20 * 20_000);
});

test('a shader edit draws until Reset, which can be undone', async ({ lab, page }) => {
  await lab.open(`exp=calls&panel=shaders&${QUIET}`);
  const { area, green } = await paintGreen(page);
  await tab(page, 'shaders').click();
  expect(await isGreen(lab)).toBe(true);
  await lab.set({ exp: 'divisor' });
  expect(await isGreen(lab)).toBe(false);
  await expect(page.locator('.notes .edited')).toHaveCount(0);
  await lab.set({ exp: 'calls' });
  expect(await isGreen(lab)).toBe(true);
  await page.locator('.notes .edited').getByRole('button').click();
  await expect(area).toHaveValue(green);

  await lab.set({ method: 'loop' });
  await expect(page.locator('.inspector')).toContainText('You edited calls with other settings');
  await lab.set({ method: 'instanced' });
  await page.getByRole('button', { name: 'Reset' }).click();
  expect(await isGreen(lab)).toBe(false);
  await page.getByText('Your earlier edits (1)').click();
  await page.getByRole('button', { name: 'Put it back' }).click();
  await page.getByRole('button', { name: 'Run it' }).click();
  expect(await isGreen(lab)).toBe(true);
});

test('after a reload an edit is offered back, and not run until the reader asks', async ({ lab, page }) => {
  await lab.open(`exp=calls&panel=shaders&${QUIET}`);
  const { area, green } = await paintGreen(page);
  await page.reload();
  await page.getByRole('button', { name: 'Put it back' }).click();
  await expect(area).toHaveValue(green);
  await lab.set({ lang: 'zh' });
  await expect(area).toHaveValue(green);
  const compiled = await page.evaluate(() => window.spy.calls.filter(({ name }) => name === 'shaderSource'));
  expect(compiled.length).toBeGreaterThan(1);
  expect(compiled.filter(({ args }) => args[1].includes('vec4(0, 1, 0,'))).toEqual([]);
  await page.getByRole('button', { name: '运行', exact: true }).click();
  expect(await isGreen(lab)).toBe(true);
});

test('a stored shader edit of version 1 opens, and its neighbours are left alone', async ({ lab, page }) => {
  const edit = { version: 1, experiment: 'calls', label: 'calls', vertex: '<b>v', fragment: 'f', time: 1e12 };
  const others = { 'instancing-lab.shader.cut': '{"version":1,"ver', 'instancing-lab.shader.later': '{"version":2}' };
  await page.addInitScript((items) => Object.assign(localStorage, items), {
    'instancing-lab.shader.1-2': JSON.stringify(edit),
    ...others,
  });
  await lab.open(`exp=calls&panel=shaders&${QUIET}`);
  await page.getByRole('button', { name: 'Put it back' }).click();
  await expect(page.locator('textarea[name=vertex]')).toHaveValue('<b>v');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(others);
});

test('the Embed dialog keeps what was entered, and names the still that was saved', async ({ lab, page }) => {
  await lab.open('count=50&detail=20&backdrop=off');
  const dialog = page.getByRole('dialog');
  const open = () => page.getByRole('button', { name: 'Embed' }).click();
  await open();
  await expect(dialog.getByLabel('Show it until')).toBeHidden();
  await dialog.getByLabel('Caption').fill('my words');
  await dialog.locator('[name=panel]').selectOption('array');
  await dialog.getByLabel('Statistics').uncheck();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Save an image' }).click(),
  ]);
  await page.keyboard.press('Escape');
  await lab.set({ count: 60 });
  await expect(page).toHaveURL(/count=60/);

  for (const between of [() => {}, () => page.reload()]) {
    await between();
    await open();
    for (const part of ['caption=my+words', 'panel=array', 'figures=off', 'count=60', download.suggestedFilename()]) {
      await expect(dialog.locator('pre')).toContainText(part);
    }
    await expect(dialog.getByText('saved this image with other settings')).toBeVisible();
  }
  await page.keyboard.press('Escape');
  await tab(page, 'code').click();
  await open();
  await expect(dialog.locator('pre')).toContainText('panel=code');
});

test("Back leaves the other steps' settings alone", async ({ lab, page }) => {
  await lab.open(`count=50&${QUIET}`);
  await lab.set({ radius: 220, view: 'top' });
  await step(page, 'divisor');
  await step(page, 'asteroids');
  await page.goBack();
  await expect.poll(async () => (await lab.values()).exp).toBe('divisor');
  await page.locator('.next-step').click();
  await page.locator('.next-step').click();
  expect(await lab.values()).toMatchObject({ exp: 'asteroids', count: 50, radius: 220, view: 'top' });
});

test("the forest's edits outlast a visit to another step", async ({ lab, page }) => {
  await lab.open(`exp=forest&question=edit&count=300&view=overview&${QUIET}`);
  const before = await lab.capture();
  await page.locator('.own').getByRole('button', { name: /Cut/ }).click();
  const edited = await lab.capture();
  expect(shareDiffering(edited, before)).toBeGreaterThan(0);
  await lab.set({ exp: 'divisor' });
  await lab.set({ exp: 'forest' });
  expect(shareDiffering(await lab.capture(), edited)).toBe(0);
});

test("a belt's switches and camera do not reach the forest", async ({ lab }) => {
  await lab.open(`exp=forest&count=300&${QUIET}`);
  const own = await lab.capture();
  await lab.set({ exp: 'millions', count: 300, tint: true, cull: false, impostors: false, pitch: -60, zoom: 4 });
  await lab.set({ exp: 'forest' });
  expect(shareDiffering(await lab.capture(), own)).toBe(0);
});

test('Fetch stays behind, and a selection says that it holds the picture', async ({ lab, page }) => {
  await lab.open('exp=divisor&panel=fetch&aa=off&detail=20&rotate=off');
  await expect(page.locator('.picked')).toHaveText('instance 0 · vertex 0');
  await step(page, 'paths');
  await lab.set({ count: 200, motion: 'orbit' });
  await expect(page.locator('.picked')).toBeHidden();
  const first = await lab.capture();
  await expect.poll(async () => shareDiffering(await lab.capture(), first)).toBeGreaterThan(0);
  await tab(page, 'fetch').click();
  await expect(page.locator('.picked')).toContainText('motion paused');
});

test('the diagram has the runs of the draw that was made', async ({ lab, page }) => {
  await lab.open(`exp=calls&count=2&panel=diagram&${QUIET}`);
  await expect(page.locator('.runs')).toContainText('each vertex of each instance: 2 × 6.');
  await lab.set({ method: 'loop' });
  await expect(page.locator('.bytes.per-instance')).toHaveCount(0);
  await expect(page.locator('.others')).toContainText('vec2 offset is a uniform');

  const calls = await lab.callsOf({ exp: 'paths', method: 'merged', count: 10 });
  const { args } = calls.findLast(({ name }) => name === 'drawElements');
  // A closed mesh has two more vertices than half its triangles.
  await expect(page.locator('.runs')).toContainText(`This draw has one instance, with ${args[1] / 6 + 20} vertices.`);
});

test("opening a panel keeps the other method's row", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await lab.open(`exp=calls&method=loop&${QUIET}`);
  await lab.set({ method: 'instanced' });
  const { width, height } = await lab.capture();
  await lab.set({ panel: 'code' });
  expect((await lab.capture()).width).toBeLessThan(width);
  await expect(page.locator('.comparison tbody tr').last().locator('td').nth(2)).toHaveText('100');
  await expect(page.locator('.comparison .resized')).toContainText(`(${width} × ${height})`);
});

test('the look stored by the first release opens whole', async ({ lab, page }) => {
  await page.addInitScript(() => {
    localStorage['instancing-lab:look'] = '{"version":1,"lang":"zh","theme":"dark"}';
  });
  await lab.open('exp=calls');
  expect(await page.locator('.lab').evaluate(({ lang, dataset }) => [lang, dataset.theme])).toEqual(['zh-CN', 'dark']);
});

test('Tab leaves a selection alone, and a text that is typed over can be had back', async ({ lab, page }) => {
  await lab.open('exp=practice');
  const area = page.locator('textarea[name=answer]');
  await area.fill('// precious\n');
  await area.pressSequentially('glDraw');
  await area.press('ControlOrMeta+a');
  await area.press('Tab');
  await expect(area).toHaveValue('// precious\nglDraw');
  await area.press('ControlOrMeta+a');
  await area.press('Delete');
  await lab.set({ lang: 'zh' });
  await page.locator('[data-focus=earlier]').click();
  await page.locator('[data-focus=earlier-text]').first().click();
  await expect(area).toHaveValue('// precious\nglDraw');

  // The editor writes a new line itself, for the sake of its indentation.
  await area.pressSequentially(' too');
  await area.press('ControlOrMeta+a');
  await area.press('Enter');
  expect(await earlierTexts(page)).toContain('// precious\nglDraw too');
});

test('Back keeps what was set in a later step that shares the key', async ({ lab, page }) => {
  await lab.open(`count=50&spread=10&${QUIET}`);
  await step(page, 'paths');
  await lab.set({ count: 60, radius: 220, view: 'top', yaw: 30, code: 'webgl' });
  await page.goBack();
  await expect.poll(() => lab.values()).toMatchObject({ exp: 'asteroids', count: 50, spread: 10 });
  await expect(page).toHaveURL(/exp=asteroids.*radius=220/);
  await step(page, 'paths');
  expect(await lab.values()).toMatchObject({ count: 60, radius: 220, view: 'top', yaw: 30, code: 'webgl' });
});

test("an edit goes back into its own program, and another tab's stays stored", async ({ lab, page, context }) => {
  await lab.open(`exp=calls&method=loop&panel=shaders&${QUIET}`);
  const { green } = await paintGreen(page);
  const other = await context.newPage();
  await other.goto(page.url().replace('method=loop', 'method=instanced'));
  await other.getByRole('button', { name: 'Put it back' }).click();
  await expect(other.locator('textarea[name=fragment]')).toHaveValue(green);
  await expect(other).toHaveURL(/method=loop/);
  await other.locator('textarea[name=fragment]').pressSequentially('// other');
  await other.close();
  const stored = await page.evaluate(() => Object.values(localStorage).map((record) => JSON.parse(record).fragment));
  expect(stored).toContain(green);
});

test('the diagram says when GL refuses the draw', async ({ lab, page, problems }) => {
  await lab.open('exp=mistakes&mistake=one-attribute&panel=diagram');
  await expect(page.locator('.runs')).toContainText('GL refuses this draw');
  await expect.poll(() => problems.join()).toContain('INVALID_OPERATION');
  await page.goto('about:blank');
  problems.length = 0;
});

test('a shader edit can be read while an answer builds no program', async ({ lab, page }) => {
  await lab.open(`exp=practice&task=divisor&panel=shaders&lang=en&${QUIET}`);
  const area = page.locator('textarea[name=vertex]');
  await expect(area).toHaveValue(/main/);
  await area.press('ControlOrMeta+End');
  await area.pressSequentially('// mine');
  await page.locator('textarea[name=answer]').fill('not code');
  await page.reload();
  await page.getByRole('button', { name: 'Put it back' }).click();
  await expect(area).toHaveValue(/\/\/ mine$/);
});
