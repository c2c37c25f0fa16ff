// The Embed dialog, and its snippets pasted into plain pages.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, expectDrawn, openDialog, snippetsOf, test, valuesOf } from '../support/pages.js';
import { DIST } from '../support/server.js';

const AXE = createRequire(import.meta.url).resolve('axe-core');
const QUERY = 'exp=divisor&divisor=3&aa=off';
const framed = (page) => page.frameLocator('iframe').locator('instancing-lab');

test('the snippets show the settings of the moment', async ({ page, host }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?${QUERY}&theme=dark`);
  await page.keyboard.press('Escape');
  await page.locator('input[name=divisor]').fill('5');
  await page.getByRole('button', { name: 'Embed' }).click();
  const pasted = [];
  for (const way of ['iframe', 'script', 'file']) {
    pasted.push(await snippetsOf(dialog, { way }));
  }
  expect(pasted[1].body).toBe('<instancing-lab exp="divisor" divisor="5" aa="off"></instancing-lab>');
  expect(pasted[2].body).toContain('/lab/instancing.html?');

  for (const { head = '', body } of pasted) {
    const element = await host.open(body, { head });
    const lab = head ? element : framed(page);
    await expectDrawn(lab);
    expect(await valuesOf(lab)).toMatchObject({ exp: 'divisor', divisor: 5, ui: 'compact', theme: 'auto' });
    expect(await lab.evaluate(() => document.body.scrollHeight)).toBe(560);
  }
});

test('the options reach the snippet', async ({ page, host }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?${QUERY}`);
  await dialog.getByLabel("Follow the site's").uncheck();
  await dialog.getByLabel('Load on click').check();
  await dialog.getByText('Controls to show').click();
  await dialog.locator('[name=control][value=offsetdivisor]').uncheck();
  await dialog.getByLabel('Antialiasing').check();
  const { head, body } = await snippetsOf(dialog, { way: 'script' });
  expect((await snippetsOf(dialog, { ui: 'canvas' })).body).toMatch(/start="click" ui="canvas">/);

  const lab = await host.open(body, { head, root: 'lang="zh" class="dark"' });
  await lab.getByRole('button', { name: 'Start' }).click();
  await expectDrawn(lab);
  await expect(lab.locator('.lab')).toHaveAttribute('data-theme', 'light');
  await expect(lab.locator('.core input[name=divisor]')).toBeVisible();
  await expect(lab.locator('.core input[name=aa]')).toBeVisible();
  await expect(lab.locator('.core input[name=offsetdivisor]')).toHaveCount(0);
});

test('odd characters in the address survive being pasted', async ({ page, host }) => {
  const folder = `/it's "here" &amp; <there>\\/`;
  const dialog = await openDialog(page, `${host.url}/lab/?${QUERY}`);
  const sourceIn = (markup) =>
    page.evaluate(
      (text) =>
        new DOMParser().parseFromString(text, 'text/html').querySelector('[src]:last-child').getAttribute('src'),
      markup,
    );
  const frame = await snippetsOf(dialog, { folder });
  expect(await sourceIn(frame.body)).toBe(`${folder}index.html?${QUERY}&ui=compact`);
  const plain = await snippetsOf(dialog, { way: 'script' });
  expect(await sourceIn(plain.head)).toBe(`${folder}instancing-lab.js`);
  const { config } = await snippetsOf(dialog, { site: 'vitepress' });
  const { default: parsed } = await import(`data:text/javascript,${encodeURIComponent(config)}`);
  expect(parsed.head[2][1].src).toBe(`${folder}instancing-lab.js`);
  const tidied = await snippetsOf(dialog, { folder: ' /lab/index.html?exp=calls ' });
  expect(tidied.config).toContain("'/lab/instancing-lab.js'");
});

test('works by keyboard on a phone, copies, and passes axe', async ({ page, context, host }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${host.url}/lab/?${QUERY}`);
  const [button, dialog] = [page.getByRole('button', { name: 'Embed' }), page.getByRole('dialog')];
  await button.press('Enter');
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'ArrowRight']) {
    await page.keyboard.press(key);
  }
  const snippets = await snippetsOf(dialog, {});
  expect(Object.keys(snippets)).toEqual(['install', 'config', 'theme', 'article']);
  await dialog.getByRole('button', { name: 'Copy' }).last().press('Enter');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(snippets.article);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await page.addScriptTag({ path: AXE });
  expect(await dialog.evaluate(async (box) => (await window.axe.run(box)).violations)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(button).toBeFocused();
});

test('the single file draws the belt from a disk, and offers itself', async ({ page }) => {
  const address = pathToFileURL(join(DIST, 'instancing.html')).href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url().split('?')[0]));
  const dialog = await openDialog(page, `${address}?count=300&detail=20&time=0&aa=off&guard=off`);
  expect((await snippetsOf(dialog, {})).body).toContain('https://example.com/lab/instancing.html?exp=asteroids');
  await dialog.getByRole('button', { name: 'Close' }).click();
  const lab = page.locator('instancing-lab');
  await expectDrawn(lab);
  expect(await lab.evaluate(({ stats }) => stats.instances - stats.backdrop.instances)).toBe(300);
  await lab.evaluate((element) => element.set({ count: 77 }));
  await expect(page).toHaveURL(/count=77/);
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([address]);
});
