// The page as a reader uses it.

import { existsSync } from 'node:fs';
import course from '../../web/experiments/course-text.js';
import { textFor, topics } from '../../web/page/texts.js';
import { formatBytes } from '../../web/ui/format.js';
import { IDS, SIDES } from '../support/experiments.js';
import { drawsIn, expect, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';

const LIGHT = 'guard=off&time=0&aa=off&count=60&backdrop=off';

test.use({ viewport: { width: 1280, height: 800 }, permissions: ['clipboard-read', 'clipboard-write'] });

test('every sentence is in both languages, with the same blanks', () => {
  const blanks = (sentence) => (sentence.match(/\{\w+\}/g) ?? []).sort();
  const entries = Object.assign({}, ...topics);
  for (const [key, { en, zh }] of topics.flatMap(Object.entries)) {
    expect(entries[key], `${key} has two wordings`).toEqual({ en, zh });
    expect(Boolean(en && zh), key).toBe(true);
    expect(new Set(blanks(zh)), key).toEqual(new Set(blanks(en)));
  }
});

test('an English noun agrees with the number before it', () => {
  const text = textFor('en');
  expect([0, 1, 2, 1001].map((total) => text('inspect.frame', { total }).split(': ')[1])).toEqual([
    '0 calls',
    '1 call',
    '2 calls',
    '1,001 calls',
  ]);
  expect(text('model.more-warnings', { detail: '1' })).toBe('1 more warning is not listed.');
  expect(text('measure.bridge', { count: 1, triangles: 20 })).toContain('With 1 copy of 20 triangles,');
  expect(text('measure.bridge', { count: 20, triangles: 1 })).toContain('With 20 copies of 1 triangle,');
});

test('no English sentence has a fixed plural after a blank', () => {
  // A word that ends in s, straight after a blank or one word later.
  const suspects = /\{\w+\}(?: \w+)?? \w+s\b(?: as many)?/g;
  const notCounted = / (is|was|has|as|its|this|ms|needs|reads|takes|moves|lands|advances|times as many)$/;
  const fixed = topics
    .flatMap(Object.entries)
    .flatMap(([key, { en }]) => (en.match(suspects) ?? []).map((words) => `${key}: ${words}`))
    .filter((found) => !notCounted.test(found));
  expect(fixed).toEqual([]);
});

test('each experiment has its side of the page, with the words and styles that it declares', () => {
  expect(Object.keys(SIDES)).toEqual(IDS.toSorted());
  for (const id of IDS) {
    const parts = ['name', 'title', 'lead', 'try', 'notice', 'hint', 'picture'].map((part) => `${id}.${part}`);
    expect(Object.keys({ ...course, ...SIDES[id].text })).toEqual(expect.arrayContaining(parts));
    expect(existsSync(new URL(`../../web/experiments/${id}/style.css`, import.meta.url)), id).toBe(
      Boolean(SIDES[id].styled),
    );
  }
});

test('with no GPU, the landing page lowers the count and shows a belt', async ({ lab, page }) => {
  await lab.open();
  const { count, exp } = await lab.values();
  expect(exp).toBe('asteroids');
  expect(count).toBeLessThan(100_000);
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.04);
  await lab.set({ rotate: 'off' });
  await expect(page.getByLabel('Count, as a number')).toHaveValue((await lab.values()).count.toLocaleString('en'));
  expect(page.url()).not.toContain('count');
});

test('a count too heavy is drawn in part, and says so', async ({ lab, page }) => {
  await lab.open('count=1M&detail=320&time=0&aa=off');
  const drawn = (await lab.stats()).instances - 3;
  expect(drawn).toBeLessThan(1e6);
  expect((await lab.values()).count).toBe(1e6);
  // So far beyond what it has timed, the guard can state no time to within a factor of 2.
  await expect(page.getByText(`Drawing ${drawn.toLocaleString('en')} of 1,000,000: all of them could`)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Draw all anyway' })).toBeVisible();
});

test('controls change the picture, the address and the copied link', async ({ lab, page }) => {
  await lab.open('exp=calls');
  await page.getByLabel('Quads, as a number').fill('2k');
  await page.keyboard.press('Enter');
  await page.getByRole('slider', { name: 'Quads' }).press('ArrowRight');
  await expect(page.locator('[data-figure=instances]')).toHaveText('2,500');
  await page.getByRole('radio', { name: 'Loop' }).check();
  await expect(page.locator('.comparison tbody tr')).toHaveText([
    /^Instanced2,50015,0001.* ms/,
    /^Loop2,50015,0002,500.* ms/,
  ]);
  await expect(page.locator('.code')).toContainText('glDrawArrays(GL_TRIANGLES, 0, 6);');
  await expect(page).toHaveURL(/\?exp=calls&count=2500&method=loop$/);

  await page.getByRole('button', { name: 'Copy link' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  const before = await lab.capture();
  await page.reload();
  expect(shareDiffering(await lab.capture(), before)).toBe(0);

  await page.getByLabel('Quads, as a number').fill('<b>lots');
  await page.keyboard.press('Enter');
  await expect(page.locator('.notes .warning')).toHaveText('Quads: “<b>lots” is not understood, so 2500 is used.');
});

test('mouse, wheel, keyboard and touch orbit and zoom', async ({ lab, page }) => {
  await lab.open(LIGHT);
  const first = await lab.capture();
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(300, 340);
  await page.mouse.up();
  expect(await lab.values()).toMatchObject({ yaw: 30, pitch: 12 });
  expect(shareDiffering(await lab.capture(), first)).toBeGreaterThan(0.005);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await lab.values()).zoom).toBeGreaterThan(1.1);

  await page.keyboard.press('Home');
  expect(shareDiffering(await lab.capture(), first)).toBe(0);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('+');
  expect(await lab.values()).toMatchObject({ yaw: 5, zoom: 1.25 });

  const touch = await page.context().newCDPSession(page);
  const fingers = (type, ...xs) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 300, id })) });
  await fingers('touchStart', 350, 450);
  await fingers('touchMove', 300, 500);
  await fingers('touchEnd');
  await expect.poll(async () => (await lab.values()).zoom).toBeCloseTo(2.5, 1);
});

test('the largest count fits its field, and bytes round up to the next unit', async ({ lab, page }) => {
  await lab.open('exp=storage&method=read&count=100M&time=0');
  const field = page.getByLabel('Count, as a number');
  await expect(field).toHaveValue('100,000,000');
  expect(await field.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  await expect(page.getByText('one storage binding holds 2,097,152')).toBeVisible();
  expect([999_400, 999_980].map(formatBytes)).toEqual(['999 kB', '1 MB']);
});

test('a still picture draws nothing, and leaves a selection alone', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await lab.open('count=100&guard=off');
  expect((await lab.values()).rotate).toBe(false);
  await page.locator('.code pre').first().selectText();
  await page.evaluate(async () => {
    window.spy.calls = [];
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
    }
  });
  expect(drawsIn(await page.evaluate(() => window.spy.calls))).toEqual([]);
  await lab.set({ count: 50 });
  expect(await lab.element.evaluate((element) => String(element.shadowRoot.getSelection()))).toContain(
    'VertexAttribDivisor',
  );
});

test('the frame and a progress bar show before the wasm arrives', async ({ lab, page }) => {
  let release;
  await page.route('**/main.wasm*', async (route) => {
    await new Promise((resolve) => {
      release = resolve;
    });
    await route.continue();
  });
  await page.goto(`${lab.url}/?lang=zh&exp=calls`);
  await expect(page.getByRole('heading', { name: '实例化实验室' })).toBeVisible();
  await expect(page.getByRole('progressbar', { name: '正在加载实验室…' })).toBeVisible();
  await expect.poll(() => release).toBeDefined();
  release();
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.1);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test.describe('on a Chinese phone', () => {
  test.use({ viewport: { width: 390, height: 700 }, deviceScaleFactor: 3, locale: 'zh-CN', colorScheme: 'dark' });

  test('it is sharp, in Chinese and dark, and the picture stays in view', async ({ lab, page }) => {
    await lab.open(LIGHT);
    const { width } = await page.locator('canvas').boundingBox();
    expect((await lab.capture()).width).toBe(3 * width);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(page.locator('.lab')).toHaveAttribute('data-theme', 'dark');
    const paper = () =>
      page.locator('.lab').evaluate((root) => Number(getComputedStyle(root).backgroundColor.match(/\d+/)[0]));
    expect(await paper()).toBeLessThan(64);
    await page.locator('.advanced summary').click();
    await page
      .getByRole('slider', { name: '小行星大小' })
      .evaluate((slider) => slider.scrollIntoView({ block: 'end' }));
    await expect(page.locator('canvas')).toBeInViewport({ ratio: 1 });

    await page.getByRole('button', { name: 'English' }).click();
    await page.getByRole('button', { name: 'Switch between light and dark' }).click();
    await expect(page.locator('.lab')).toHaveAttribute('data-theme', 'light');
    expect(await paper()).toBeGreaterThan(192);
    await expect(page).toHaveURL(/lang=en&theme=light/);
  });
});
