// Any link gives a working page.
import { textFor } from '../../web/page/texts.js';
import { labelOf } from '../../web/ui/text.js';
import { expect, test } from '../support/fixtures.js';
import { shareLit } from '../support/pixels.js';
import { replaceMethod } from '../support/sabotage.js';

test.use({ viewport: { width: 360, height: 480 } });

const LIGHT = 'detail=20&aa=off&time=0';
const MARKUP = '<img src=x onerror=window.injected=1><script>window.injected=1</script>';

const many = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join('&');

// A query, the values that it must give, and the keys that notes must name.
const LINKS = {
  'counts past every limit': [`count=1e99&${LIGHT}`, { count: 1_000_000 }, ['count']],
  'a count past what a number holds': ['exp=calls&method=loop&count=1e999&aa=off', { count: 100_000 }, ['count']],
  'numbers that are not': [
    `count=300&radius=NaN&spread=Infinity&size=-0x1p3&seed=1/0&zoom=%00&yaw=--1&${LIGHT}`,
    { count: 300, radius: 150, spread: 25, size: 'auto', seed: 1, zoom: 1, yaw: 0 },
    ['radius', 'spread', 'size', 'seed', 'zoom', 'yaw'],
  ],
  'everything at its least': [
    `count=-5&radius=-1e99&spread=-1&size=0&seed=-1&zoom=0&pitch=-1e9&${LIGHT}&time=-1`,
    { count: 1, radius: 20, spread: 0, size: 0.05, seed: 0, zoom: 0.4, pitch: -180, time: 0 },
    ['count', 'radius', 'spread', 'size', 'seed', 'zoom', 'pitch', 'time'],
  ],
  'everything at its most, in the tuned belt': [
    `exp=millions&count=1e99&radius=1e99&spread=1e99&size=1e99&seed=1e99&fly=on&motion=orbit&${LIGHT}&time=1e99`,
    { count: 10_000_000, radius: 500, spread: 100, size: 20, seed: 2 ** 32 - 1, time: 1e7 },
    ['count', 'radius', 'spread', 'size', 'seed', 'time'],
  ],
  'repeated keys, of which the last wins': [
    'exp=calls&exp=divisor&count=5&count=nonsense&count=7&DIVISOR=2&divisor=3',
    { exp: 'divisor', count: 7, divisor: 3 },
    [],
  ],
  markup: [
    `${many(5, (index) => `${['count', 'lang', 'theme', 'method', MARKUP][index]}=${encodeURIComponent(MARKUP)}`)}&exp=calls`,
    { exp: 'calls', count: 100, lang: 'en', theme: 'auto', method: 'instanced' },
    ['count', 'lang', 'theme', 'method'],
  ],
  "names from JavaScript's own objects, and broken escapes": [
    '__proto__=1&constructor=2&toString=3&=4&&%=%&%E4=%FF&exp=instanceid&controls=__proto__,count&scale=%E4%B8',
    { exp: 'instanceid', scale: true },
    ['scale', 'controls'],
  ],
  "another experiment's method": ['exp=calls&method=feedback&mistake=x', { method: 'instanced' }, ['method']],
  'a value of 100 KB': [`exp=divisor&count=${'9'.repeat(100_000)}`, { count: 24 }, ['count']],
  '100 KB of keys': [`exp=divisor&${many(10_000, (index) => `key${index}=1`)}`, { exp: 'divisor', count: 24 }, []],
};

/** The page answers a click, and draws what it asks for. */
async function expectWorking(lab) {
  await lab.element.evaluate((element) => element.set({ controls: null, exp: 'divisor', count: 6, divisor: 1 }));
  await lab.element.getByRole('slider').first().press('ArrowRight');
  await expect.poll(async () => (await lab.values()).divisor).toBe(2);
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.1);
}

for (const [name, [query, values, noted]] of Object.entries(LINKS)) {
  test(`a link with ${name}`, async ({ lab, page }) => {
    await page.addInitScript(() => Object.assign(window.spy, { recording: false }));
    await page.goto(`${lab.url}/?${query}`);
    // The guard may still be working up to a heavy count, with a picture already on show.
    await expect(lab.element.locator('.cover')).toBeHidden();
    await expect.poll(async () => (await lab.stats())?.drawCalls).toBeGreaterThan(0);
    expect(await lab.values()).toMatchObject(values);

    const notes = await lab.element.locator('.notes .warning').allTextContents();
    const names = noted.map(
      (key) => labelOf(textFor('en'), values.exp ?? new URLSearchParams(query).get('exp'), key) ?? key,
    );
    expect(notes.map((note) => note.split(':')[0]).sort()).toEqual(names.sort());
    expect(Math.max(...notes.map((note) => note.length))).toBeLessThan(120);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await expect.poll(() => page.url().length).toBeLessThan(300);
    await expectWorking(lab);
    expect(await page.evaluate(() => window.injected)).toBeUndefined();
  });
}

test('a model in the query is never fetched', async ({ lab, page, site }) => {
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  await lab.open(`model=${site.url}/planted.obj&count=10&${LIGHT}`);
  expect(paths).toContain('/main.wasm');
  expect(paths).not.toContain('/planted.obj');
});

// A GPU that is never seen to finish a million rocks, as a phone's might not. Really
// drawing them would leave the software renderer busy for the tests that follow.
const HANGING_GPU =
  replaceMethod('drawElementsInstanced', (original, ...args) => {
    window.heaviest = Math.max(window.heaviest ?? 0, args[4]);
    window.hung ||= args[4] >= 1e6;
    return window.hung || original(...args);
  }) + replaceMethod('fenceSync', (original, ...args) => (window.hung ? null : original(...args)));

test('a link with the guard off hits a reader only once', async ({ lab, page }) => {
  await page.addInitScript(HANGING_GPU);
  await page.goto(`${lab.url}/?guard=off&count=1e99&view=top&${LIGHT}`);
  await page.waitForFunction(() => window.hung);

  // The page still answers, and piles no further frame on the GPU.
  await page.evaluate(() => Object.assign(window.spy, { calls: [] }));
  await lab.element.getByRole('button', { name: '中文' }).click();
  await expect(page).toHaveURL(/guard=off/);
  await expect(page).toHaveURL(/lang=zh/);
  expect(await page.evaluate(() => window.spy.calls.filter((call) => call.name.startsWith('draw')))).toEqual([]);

  await page.evaluate(() => {
    window.spy.gl.canvas.addEventListener('webglcontextlost', () =>
      Object.assign(window, { hung: false, heaviest: 0 }),
    );
  });
  await lab.loseAndRestore();
  expect(await lab.values()).toMatchObject({ guard: true, count: 1_000_000, view: 'top' });
  await expect(page).not.toHaveURL(/guard/);
  await expect(lab.element.getByText('过载保护已重新开启')).toBeVisible();
  expect(shareLit(await lab.capture())).toBeGreaterThan(0.005);

  await page.reload();
  await expect.poll(() => page.evaluate(() => window.heaviest)).toBeLessThan(1e6);
  expect(await lab.values()).toMatchObject({ guard: true, count: 1_000_000 });
});
