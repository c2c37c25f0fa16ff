// How an embed behaves towards the page around it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHEAP, expect, expectDrawn, GAP, HEAD, QUADS, ready, test, valuesOf } from '../support/pages.js';
import { DIST } from '../support/server.js';

const BELT = `<instancing-lab count="200" detail="20" ${CHEAP}></instancing-lab>`;
const FRAME = '<iframe src="/lab/?exp=calls&ui=compact&aa=off" width="100%" height="560"></iframe>';
const setOnRoot = (page, name, value) =>
  page.evaluate((given) => document.documentElement.setAttribute(...given), [name, value]);

for (const width of [688, 360]) {
  test(`keeps the room reserved before its script came, at ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width: width + 16, height: 600 });
    const tags = [QUADS, ...['ui="canvas"', 'controls="exp,count"'].map((more) => QUADS.replace('>', ` ${more}>`))];
    const labs = await host.open(tags.join(''), { head: HEAD.replace(/<script.*/, '') });
    const boxes = () => labs.evaluateAll((all) => all.map((lab) => lab.getBoundingClientRect().toJSON()));
    const reserved = await boxes();
    expect(reserved.map(({ height }) => height)).toEqual([560, width / 1.6, 560]);
    await page.addScriptTag({ type: 'module', url: '/lab/instancing-lab.js' });
    expect(await boxes()).toEqual(reserved);
    await labs.evaluateAll((all) => Promise.all(all.map((lab) => lab.set({}))));
    expect(await boxes()).toEqual(reserved);

    for (const exp of ['instanceid', 'divisor', 'asteroids']) {
      await labs.first().evaluate((lab, values) => lab.set(values), { exp, count: 50, detail: 20 });
      const overflow = await labs
        .first()
        .locator('.core')
        .evaluate((core) => [core.scrollWidth - core.clientWidth, core.scrollHeight - core.clientHeight]);
      expect(overflow, exp).toEqual([0, 0]);
    }
  });
}

test('shows the controls that the author chose', async ({ host }) => {
  const lab = await host.open(BELT.replace('>', ' controls="radius, rotate">'));
  const shown = () => lab.locator('.core input[name]').evaluateAll((inputs) => inputs.map(({ name }) => name).sort());
  await expect.poll(shown).toEqual(['radius', 'rotate']);
  await lab.evaluate((element) => element.setAttribute('controls', 'none'));
  await expect.poll(shown).toEqual([]);
});

test("leaves the host's address, globals, styles, scrolling and shortcuts alone", async ({ page, host }) => {
  await page.setViewportSize({ width: 480, height: 600 });
  const snapshot = () =>
    page.evaluate(() => ({
      address: location.href,
      history: history.length,
      globals: Object.keys(window),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      markup: document.documentElement.outerHTML,
      scrollY,
    }));
  const lab = await host.open(BELT.replace('>', ' start="click">') + GAP);
  const before = await snapshot();
  await lab.getByRole('button', { name: 'Start' }).click();
  await ready(lab);
  await page.evaluate(() => document.addEventListener('keydown', ({ key }) => window.events.push({ key })));
  const field = lab.getByRole('textbox').first();
  await field.fill('30');
  await field.pressSequentially('0/');
  await field.press('Backspace');
  await field.press('Enter');
  expect((await valuesOf(lab)).count).toBe(300);
  expect(await page.evaluate(() => window.events.filter(({ key }) => key))).toEqual([]);
  expect(await snapshot()).toEqual(before);

  await lab.locator('.picture').hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(lab.locator('.picture')).toHaveCSS('touch-action', 'pan-y');
  await expect(lab.getByRole('link', { name: 'Full page' })).toHaveAttribute('href', /\/lab\/index.html\?.*count=300/);
});

for (const [way, body] of Object.entries({ 'an element': QUADS, 'a same-origin iframe': FRAME })) {
  test(`follows the host's language and theme, live, as ${way}`, async ({ page, host }) => {
    await host.open(`<main>${body}</main>`, { root: 'lang="zh-CN"' });
    const lab = (body === FRAME ? page.frameLocator('iframe') : page).locator('instancing-lab');
    const expectTheme = (theme) => expect(lab.locator('.lab')).toHaveAttribute('data-theme', theme);
    await expect(lab.getByRole('button', { name: '展开详情' })).toBeVisible();
    await page.locator('main').evaluate((main) => main.setAttribute('lang', 'en-US'));
    await expect(lab.getByRole('button', { name: 'Details' })).toBeVisible();

    await expectTheme('light');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectTheme('dark');
    await page.emulateMedia({ colorScheme: 'light' });
    await expectTheme('light');
    await setOnRoot(page, 'class', 'dark');
    await expectTheme('dark');
    await setOnRoot(page, 'saved-theme', 'light');
    await expectTheme('light');

    await lab.evaluate((element) => element.set({ theme: 'dark', lang: 'zh' }));
    await expectTheme('dark');
    await expect(lab.getByRole('button', { name: '展开详情' })).toBeVisible();
  });
}

test('works under a strict policy and a wrong MIME type, and contacts no other host', async ({ page, host }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const send = (name, headers) => (_, response) => response.writeHead(200, headers).end(readFileSync(join(DIST, name)));
  host.pages['/lab/main.wasm'] = send('main.wasm', { 'content-type': 'text/plain' });
  host.pages['/lab/index.html'] = send('index.html', {
    'content-type': 'text/html',
    'content-security-policy': policy,
  });
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));

  await page.setViewportSize({ width: 480, height: 1200 });
  const lab = await host.open(BELT + FRAME, { head: meta + HEAD });
  await expectDrawn(lab);
  await expectDrawn(page.frameLocator('iframe').locator('instancing-lab'));
  await lab.getByRole('button', { name: 'Details' }).click();
  await expect(lab.locator('.lab')).toHaveCSS('border-radius', '12px');
  expect([...origins]).toEqual([host.url]);
});
