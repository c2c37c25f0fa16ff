// What lasts: over a link, Back, the next visit, and a change of language.
import { expect, test } from '../support/fixtures.js';

test.use({ viewport: { width: 900, height: 600 } });

test('the query carries the angle that auto-rotation has reached', async ({ lab, page }) => {
  await lab.open('count=50&backdrop=off&yaw=10');
  const yaw = async () => Number(new URLSearchParams(await lab.element.evaluate((each) => each.query)).get('yaw'));
  await expect.poll(yaw).toBeGreaterThan(11);
  expect(new URL(page.url()).searchParams.get('yaw')).toBe('10');
});

test('Back returns to the earlier experiment, as it was', async ({ lab, page }) => {
  await lab.open('exp=calls');
  const entries = await page.evaluate(() => history.length);
  await lab.set({ count: 7 });
  await lab.element.evaluate((each) => [each.set({ method: 'loop' }), each.set({ exp: 'divisor', divisor: 3 })].length);
  await page.getByRole('button', { name: '中文' }).click();
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);

  await page.goBack();
  await expect.poll(() => lab.values()).toMatchObject({ exp: 'calls', count: 7, method: 'loop', lang: 'zh' });
  await page.goForward();
  await expect.poll(() => lab.values()).toMatchObject({ exp: 'divisor', divisor: 3, lang: 'zh' });
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
});

test('a chosen language and theme are remembered, and a link overrides them for one visit', async ({ lab, page }) => {
  const look = async (query) => {
    await lab.open(`exp=calls&${query}`);
    return page.locator('.lab').evaluate(({ lang, dataset }) => `${lang} ${dataset.theme}`);
  };
  expect(await look('')).toBe('en light');
  await page.locator('.button.theme').click();
  await page.getByRole('button', { name: '中文' }).click();
  expect(await page.evaluate(() => JSON.parse(localStorage['instancing-lab:look']))).toEqual({
    version: 1,
    lang: 'zh',
    theme: 'dark',
  });
  expect([await look('lang=en&theme=light'), await look('')]).toEqual(['en light', 'zh-CN dark']);
});

test('a note names the control, not its key', async ({ lab, page }) => {
  await lab.open('exp=divisor&offsetdivisor=99');
  const label = await page.locator('input[type=range][name=offsetdivisor]').getAttribute('aria-label');
  await expect(page.locator('.notes .warning')).toHaveText(`${label}: 99 is out of range, so 8 is used.`);
});

test('a shader that does not compile yet is kept, and one too long is refused', async ({ lab, page }) => {
  await lab.open('exp=calls&panel=shaders');
  const area = page.locator('textarea[name=vertex]');
  await expect(area).toHaveValue(/main/);
  const draft = `${await area.inputValue()}\n${'unfinished;\n'.repeat(500)}`;
  await area.fill(draft);
  await lab.set({ lang: 'zh' });
  await expect(area).toHaveValue(draft);
  await lab.set({ method: 'loop' });
  await expect(area).toHaveValue(/#define LOOP/);
  await lab.set({ method: 'instanced', lang: 'en' });
  await expect(area).toHaveValue(draft);
  await expect(area).toHaveAttribute('aria-invalid', 'true');

  await area.fill(draft.replace(/\}\s*unfinished/, `${'missing();'.repeat(300)}}//`).replaceAll('unfinished;', ''));
  await expect(page.locator('.problems li')).toHaveCount(20);
  const before = await area.inputValue();
  await area.fill('x'.repeat(70_000));
  await expect(area).toHaveValue(before);
  await expect(page.getByRole('alert')).toContainText('64,000 characters');
});

test('the editor colours only the lines that change, and its copy stays the text', async ({ lab, page }) => {
  await lab.open('exp=calls&panel=shaders');
  const area = page.locator('textarea[name=vertex]');
  await expect(area).toHaveValue(/main/);
  const { rowsMade, mismatches } = await area.evaluate((element) => {
    const copy = element.previousElementSibling;
    const observer = new MutationObserver(() => {});
    observer.observe(copy, { childList: true });
    element.focus();
    document.execCommand('insertText', false, '// note\n'.repeat(40));
    const made = observer.takeRecords().flatMap(({ addedNodes }) => [...addedNodes]).length;

    let seed = 1;
    const below = (limit) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % limit;
    };
    const wrong = [];
    for (let edit = 0; edit < 60; edit++) {
      const start = below(element.value.length + 1);
      element.setSelectionRange(start, start + below(30));
      document.execCommand('insertText', false, ['', 'x', '\n', '\n\n', '// note\n', 'a;\nb'][below(6)]);
      const shown = Array.from(copy.children, (row) => `${row.dataset.line} ${row.textContent}`);
      if (String(shown) !== String(element.value.split('\n').map((line, index) => `${index + 1} ${line}`))) {
        wrong.push(edit);
      }
    }
    return { rowsMade: made, mismatches: wrong };
  });
  // A line's text and its end each change one or two rows.
  expect(rowsMade).toBeGreaterThanOrEqual(40);
  expect(rowsMade).toBeLessThanOrEqual(3 * 40);
  expect(mismatches).toEqual([]);
});

test('a capture just after a loss waits for the picture', async ({ lab }) => {
  await lab.open('exp=calls');
  const lit = await lab.element.evaluate(async (each) => {
    const extension = window.spy.gl.getExtension('WEBGL_lose_context');
    extension.loseContext();
    setTimeout(() => extension.restoreContext(), 200);
    return (await each.capture()).data.filter((value, at) => at % 4 < 3 && value > 48).length;
  });
  expect(lit).toBeGreaterThan(1000);
});

test('the figures and the diagram are those of the calls', async ({ lab, page }) => {
  const figures = (...keys) => Promise.all(keys.map((key) => page.locator(`[data-figure=${key}]`).textContent()));
  await lab.open('count=500&shape=tree&time=0&detail=20');
  await lab.set({ shape: 'rock' });
  expect(await figures('drawCalls', 'instances', 'divisor')).toEqual(['1', '500', '1']);
  await expect(page.locator('.figure.drawCalls .remark')).toHaveText('+ 3 background');
  await lab.set({ shape: 'tree' });
  expect([await figures('instances'), (await lab.stats()).instances]).toEqual([['500'], 1003]);

  for (const [mistake, divisor, drawn] of [
    ['no-divisor', '0', 'instanceVBO divisor 0: 64 bytes on after each vertex'],
    ['first-column', '1·0·0·0', 'instanceVBO divisor 0: 64 bytes on after each vertex'],
    ['mesh-bound', '1', 'mesh.vertices divisor 1: 64 bytes on after each instance'],
    ['stride-16', '1', 'instanceVBO divisor 1: 16 bytes on after each instance'],
  ]) {
    await lab.set({ exp: 'mistakes', mistake, panel: 'diagram' });
    expect(await figures('instances', 'divisor')).toEqual(['48', divisor]);
    await expect(page.locator('.bytes-name').last()).toHaveText(drawn);
  }

  await lab.set({ panel: null });
  await lab.set({ exp: 'millions', count: 300_000, shape: null, view: 'top', guard: false });
  const numbers = async (locator) => (await locator.allTextContents()).map((each) => Number(each.replaceAll(',', '')));
  const [submitted] = await numbers(page.locator('[data-figure=submitted]'));
  const levels = await numbers(page.locator('.levels li:not([hidden]) b'));
  expect(submitted).toBeGreaterThan(100_000);
  expect([
    levels.reduce((sum, rocks) => sum + rocks),
    ...(await numbers(page.locator('[data-figure=instances]'))),
  ]).toEqual([submitted, submitted]);
});
