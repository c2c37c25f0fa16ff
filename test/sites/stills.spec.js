// A picture for every reader: with no script, with no context to spare, and on paper.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import {
  CHEAP,
  expect,
  expectDrawn,
  GAP,
  liveContexts,
  openDialog,
  QUADS,
  ready,
  snippetsOf,
  test,
} from '../support/pages.js';
import { shareLit } from '../support/pixels.js';

/** The share of an element's box that is bright, as the reader sees it. */
async function shareSeen(locator) {
  const png = (await locator.screenshot()).toString('base64');
  const page = await locator.page().context().browser().newPage();
  const data = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${bytes}`)).blob());
    const small = new OffscreenCanvas(96, 64).getContext('2d');
    small.drawImage(image, 0, 0, 96, 64);
    return Array.from(small.getImageData(0, 0, 96, 64).data);
  }, png);
  await page.close();
  const colourful = data.filter(
    (_, at) => at % 4 === 0 && Math.max(...data.slice(at, at + 3)) - Math.min(...data.slice(at, at + 3)) > 60,
  );
  return colourful.length / (96 * 64);
}

const keptShare = async (lab) =>
  shareLit({
    data: await lab.locator('.kept').evaluate((canvas) => {
      const small = new OffscreenCanvas(48, 32).getContext('2d');
      small.drawImage(canvas, 0, 0, 48, 32);
      return Array.from(small.getImageData(0, 0, 48, 32).data);
    }),
  });

test.use({ viewport: { width: 704, height: 600 } });

for (const [name, way, isPath] of [
  ['an element', 'script', true],
  ['an iframe of the site', 'iframe', true],
  ['an iframe with a full address', 'iframe', false],
]) {
  test(`the saved still stands for ${name} until the Lab draws`, async ({ page, host, browser, problems }) => {
    const dialog = await openDialog(page, `${host.url}/lab/?exp=divisor&divisor=3&aa=off`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('button', { name: 'Save an image' }).click(),
    ]);
    host.pages[`/lab/${download.suggestedFilename()}`] = readFileSync(await download.path());
    const { head = '', body } = await snippetsOf(dialog, { way, folder: isPath ? '/lab/' : `${host.url}/lab/` });
    const box = (each) => each.locator('body > *');

    host.pages['/lab/instancing-lab.js'] = (_, response) => response.writeHead(403).end();
    await host.open(body, { head });
    expect(await shareSeen(box(page)), 'a blocked script').toBeGreaterThan(0.2);
    await expect(page.locator('a:has(img)')).toHaveAttribute(
      'href',
      /\/lab\/index.html\?exp=divisor&divisor=3&aa=off$/,
    );
    delete host.pages['/lab/instancing-lab.js'];
    problems.splice(0);

    const scriptless = await browser.newPage({ javaScriptEnabled: false, viewport: page.viewportSize() });
    await scriptless.goto(page.url());
    expect(await shareSeen(box(scriptless)), 'no scripts').toBeGreaterThan(0.2);
    // A feed reader keeps links and images, and little else.
    await scriptless.setContent(
      `<base href="${host.url}">${body.replace(/<\/?(iframe|instancing-lab|div)[^>]*>| style="[^"]*"/g, '')}`,
    );
    expect(await shareSeen(scriptless.locator('img')), 'a feed').toBeGreaterThan(0.2);
    await scriptless.close();

    const held = new Promise((resolve) => page.route('**/main.wasm*', resolve));
    await page.reload();
    const lab = (head ? page : page.frameLocator('iframe')).locator('instancing-lab');
    await expect(lab.getByRole('progressbar')).toBeVisible();
    expect(await shareSeen(box(page)), 'loading').toBeGreaterThan(0.2);
    await (await held).continue();
    await expectDrawn(lab);
    await expect(page.locator('img')).toBeHidden();
    await lab.getByRole('button', { name: 'Details' }).click();
    expect((await box(page).boundingBox()).height).toBeGreaterThanOrEqual(560);
  });
}

test("30 embeds in view all have a picture, and the host's canvas lives", async ({ page, host }) => {
  const small = `<td width="100"><instancing-lab exp="calls" ui="canvas" count="9" ${CHEAP}></instancing-lab>`;
  const labs =
    await host.open(`<canvas></canvas><script>own = document.querySelector('canvas').getContext('webgl2')</script>
    <table>${`<tr>${small.repeat(6)}`.repeat(5)}</table>`);
  await labs.evaluateAll((all) => Promise.all(all.map((lab) => lab.ready)));
  await expect(page.locator('.kept')).toHaveCount(24);
  const waiting = labs.filter({ has: page.locator('.kept') });
  for (const lab of await waiting.all()) {
    expect(await keptShare(lab)).toBeGreaterThan(0.1);
  }
  const touched = labs.nth(
    await labs.evaluateAll((all) => all.findIndex((lab) => lab.shadowRoot.querySelector('.kept'))),
  );
  await touched.hover();
  await expectDrawn(touched);
  await labs.evaluateAll((all) => Promise.all(all.map((lab) => lab.set({ count: 4 }))));
  expect(await labs.evaluateAll((all) => all.map((lab) => lab.stats.instances))).toEqual(Array(30).fill(4));
  expect(await liveContexts(page)).toBe(6 + 1);
  expect(await page.evaluate(() => [window.own.isContextLost(), window.events.filter(({ code }) => code)])).toEqual([
    false,
    [],
  ]);
});

test('frames of one site share the limit on contexts', async ({ page, host }) => {
  await host.open('<iframe src="/lab/?exp=calls&ui=canvas&aa=off" width="150" height="100"></iframe>'.repeat(8), {
    head: '',
  });
  const frames = page.frames().slice(1);
  await Promise.all(frames.map((frame) => ready(frame.locator('instancing-lab'))));
  const live = await Promise.all(frames.map(liveContexts));
  expect(live.toSorted()).toEqual([0, 0, 1, 1, 1, 1, 1, 1]);
});

test('on paper, an embed is its last picture or else its title and address', async ({ page, host }) => {
  const labs = await host.open(
    `${QUADS}${GAP}<p id="middle">Middle</p>${GAP}<instancing-lab exp="paths" method="ubo"></instancing-lab>`,
  );
  await ready(labs.first());
  await page.locator('#middle').scrollIntoViewIfNeeded();
  await expect.poll(() => liveContexts(page)).toBe(0);
  await page.emulateMedia({ media: 'print' });
  await expect(labs.first().locator('.kept')).toBeVisible();
  expect(await keptShare(labs.first())).toBeGreaterThan(0.1);
  await expect(labs.last().locator('.label')).toContainText('Data paths · UBO');
  await expect(labs.last().getByRole('link')).toHaveText(`${host.url}/lab/index.html?exp=paths&method=ubo`);
  await expect(labs.last().locator('.label strong')).toHaveCSS('color', 'rgb(0, 0, 0)');
  for (const lab of await labs.all()) {
    await expect(lab).toHaveCSS('break-inside', 'avoid');
  }
});

test('a still that is saved on a phone is sharp, and has its labels and its caption', async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const dialog = await openDialog(page, `${host.url}/lab/?exp=mistakes&mistake=no-divisor`);
  const save = async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('button', { name: 'Save an image' }).click(),
    ]);
    return PNG.sync.read(readFileSync(await download.path()));
  };
  const rows = ({ width, height, data }, from, to = height) => ({
    data: data.subarray(4 * width * from, 4 * width * to),
  });
  const plain = await save();
  expect(plain.width).toBeGreaterThanOrEqual(1376);
  // The scene leaves the top of the picture dark.
  expect(shareLit(rows(plain, 30, 110)), 'the labels').toBeGreaterThan(0.02);
  await dialog.locator('[name=caption]').fill('Without the divisor, each vertex reads another matrix.');
  await expect(dialog.getByText('saved this image with other settings')).toBeVisible();
  const captioned = await save();
  expect(shareLit(rows(captioned, plain.height)), 'the caption').toBeGreaterThan(0.01);
});

for (const folder of ['/lab/', 'http://localhost/lab/']) {
  test(`a frame at ${folder} shows its whole still, with scripts off and before Start`, async ({
    page,
    host,
    browser,
  }) => {
    const dialog = await openDialog(page, `${host.url}/lab/?exp=divisor&divisor=3&aa=off`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('button', { name: 'Save an image' }).click(),
    ]);
    host.pages[`/lab/${download.suggestedFilename()}`] = readFileSync(await download.path());
    await dialog.locator('[name=click]').check();
    const address = folder.replace('localhost', `localhost:${new URL(host.url).port}`);
    const { body } = await snippetsOf(dialog, { way: 'iframe', folder: address });
    await page.setViewportSize({ width: 1400, height: 600 });
    await host.open(body, { head: '' });
    const lab = page.frameLocator('iframe').locator('instancing-lab');
    await expect(lab.getByRole('button', { name: 'Start' })).toBeVisible();
    expect(await shareSeen(page.locator('body > *')), 'before Start').toBeGreaterThan(0.15);
    const [image, cover] = [await lab.locator('img').boundingBox(), await lab.locator('.has-still slot').boundingBox()];
    expect(image.height, 'not cropped').toBeLessThanOrEqual(cover.height + 1);

    const scriptless = await browser.newPage({ javaScriptEnabled: false, colorScheme: 'dark' });
    await scriptless.goto(page.url());
    expect(await shareSeen(scriptless.locator('body > *')), 'no scripts').toBeGreaterThan(0.15);
    await scriptless.close();
  });
}
