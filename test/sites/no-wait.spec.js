// What a reader sees while the wasm is on its way, and when its download starts.
import { IDS } from '../support/experiments.js';
import { article, expect, expectDrawn, GAP, passFrames, ready, test } from '../support/pages.js';

/** Holds the requests for a file. The function that it gives lets them go. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

const expectStill = (lab, name = '') =>
  expect
    .poll(() => lab.locator('.shipped').evaluate((image) => (image.naturalWidth ? image.src : '')))
    .toContain(`/stills/${name}`);

test.describe.configure({ mode: 'parallel' });
test.use({ viewport: { width: 704, height: 700 }, reducedMotion: 'reduce' });

for (const [ui, width, height, lang] of [
  ['full', 1366, 768, 'en'],
  ['full', 1000, 700, 'zh'],
  ['full', 390, 664, 'zh'],
  ['full', 688, 900, 'en'],
  ['compact', 688, 560, 'zh'],
  ['compact', 375, 560, 'en'],
  ['figure', 342, 380, 'en'],
]) {
  test(`${ui} at ${width} px: each step's picture takes the very place of its still`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    const lab = page.locator('instancing-lab');
    const moved = [];
    for (const exp of IDS) {
      const [script, wasm] = [await hold(page, '**/instancing-lab.js'), await hold(page, '**/main.wasm*')];
      await page.goto(`${host.url}/lab/?exp=${exp}&ui=${ui}&lang=${lang}&aa=off`, { waitUntil: 'commit' });
      await expectStill(lab, `${exp}-`);
      await expect(lab.getByRole('status')).toContainText(
        lang === 'zh' ? '静态图 · 正在加载' : 'Still image · Loading',
      );
      await expect(lab.locator('.title:visible, .caption p').first()).not.toBeEmpty();
      const boxes = [await lab.locator('.shipped').boundingBox()];
      script();
      await page.evaluate(() => customElements.whenDefined('instancing-lab').then(() => {}));
      await expectStill(lab, `${exp}-`);
      boxes.push(await lab.locator('.shipped').boundingBox());
      wasm();
      await expect(lab.locator('.cover')).toBeHidden();
      boxes.push(await lab.locator('.stage').boundingBox());
      if (boxes.some((box) => Object.keys(box).some((key) => Math.abs(box[key] - boxes[0][key]) > 1))) {
        moved.push(`${exp}: ${boxes.map((box) => Object.values(box).map(Math.round)).join(' to ')}`);
      }
      await page.unrouteAll();
    }
    expect(moved).toEqual([]);
  });
}

test('a still is never shown for other settings, a model or the single file', async ({ page, host }) => {
  await hold(page, '**/main.wasm*');
  const others = ['count="9"', 'method="loop"', 'time="3"', 'query="indices=on"', 'model="a.obj"'];
  const labs = await host.open(
    ['lang="zh" theme="dark" count="100" method="instanced"', ...others]
      .map((more) => `<instancing-lab exp="calls" ui="canvas" ${more}></instancing-lab>`)
      .join(''),
  );
  await expectStill(labs.first(), 'calls-');
  await expect(labs.locator('.shipped')).toHaveCount(1);
  await labs.first().evaluate((lab) => lab.setAttribute('exp', 'divisor'));
  // That step's own count is not 100, and it has no methods.
  await expect(labs.locator('.shipped')).toHaveCount(0);
  await labs.first().evaluate((lab) => ['count', 'method'].map((name) => lab.removeAttribute(name)));
  await expectStill(labs.first(), 'divisor-');
  await labs.first().evaluate((lab) => lab.setAttribute('divisor', '3'));
  await expect(labs.locator('.shipped')).toHaveCount(0);

  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`${host.url}/lab/instancing.html?exp=calls`);
  await expectDrawn(labs);
  expect(asked.filter((url) => url.includes('webp'))).toEqual([]);
});

test('the page asks for the wasm before its main script has come, and only once', async ({ page, host }) => {
  const script = await hold(page, '**/instancing-lab.js');
  await page.goto(`${host.url}/lab/?exp=calls`, { waitUntil: 'commit' });
  await expect.poll(() => host.wasm).toHaveLength(1);
  script();
  await expectDrawn(page.locator('instancing-lab'));
  expect(host.wasm).toHaveLength(1);
});

for (const [name, head] of Object.entries({
  'with preview.js': undefined,
  'without it': '<script type="module" src="/lab/instancing-lab.js"></script>',
})) {
  test(`an article ${name} fetches the wasm while the reader reads, unless asked not to`, async ({ page, host }) => {
    const far = (more) => `${GAP}<instancing-lab exp="calls" ${more}></instancing-lab>`;
    const lab = await host.open(far('start="click"'), { head });
    await passFrames(page);
    expect(host.wasm).toEqual([]);
    await host.open(far(''), { head });
    await expect.poll(() => page.evaluate(() => window.spy.runtimes)).toBe(1);
    expect(await page.evaluate(() => window.spy.contexts.length)).toBe(0);
    expect(host.wasm.splice(0)).toHaveLength(1);

    await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
    await page.reload();
    await passFrames(page);
    expect(host.wasm).toEqual([]);
    await lab.scrollIntoViewIfNeeded();
    await ready(lab);
    expect(host.wasm).toHaveLength(1);
  });
}

test('with the main script missing, the still gives way to the advice', async ({ page, host, problems }) => {
  host.pages['/lab/instancing-lab.js'] = (_, response) => response.writeHead(404).end();
  await page.goto(`${host.url}/lab/?exp=calls`);
  await expect(page.getByText("The page's scripts have not run")).toBeVisible();
  await expect(page.locator('.shipped')).toHaveCount(0);
  expect(problems.splice(0).filter((problem) => !problem.includes('404'))).toEqual([]);
});

test('before the main script has come, a link in the prose and an attribute are followed', async ({ page, host }) => {
  const script = await hold(page, '**/instancing-lab.js');
  host.pages['/early.html'] = article(`<instancing-lab id="quads" ui="figure" exp="calls"></instancing-lab>
    <a href="/lab/?exp=divisor&amp;divisor=4" data-lab="quads" target="_blank">Four</a>`);
  await page.goto(`${host.url}/early.html`, { waitUntil: 'commit' });
  const lab = page.locator('instancing-lab');
  await expectStill(lab, 'calls-');
  await lab.evaluate((element) => element.setAttribute('exp', 'divisor'));
  await expectStill(lab, 'divisor-');
  await page.getByRole('link', { name: 'Four' }).click();
  await expect(lab.locator('.shipped')).toHaveCount(0);
  script();
  await ready(lab);
  expect(await lab.evaluate((element) => element.values)).toMatchObject({ divisor: 4, ui: 'figure' });
  expect(page.context().pages()).toHaveLength(1);
});
