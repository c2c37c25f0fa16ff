// Loads that are slow, endless or overtaken, and where their messages go.
import { expect, test } from '../support/fixtures.js';
import { load, sheet } from '../support/models.js';

const QUIET = 'guard=off&time=0&rotate=off&backdrop=off&count=1&lang=en';

async function openArticle({ lab, page, site }, model) {
  site.pages['/two.obj'] = sheet(1);
  site.pages['/article.html'] = `<!doctype html><script type="module" src="instancing-lab.js"></script>
    <instancing-lab model="${model}" count="1" guard="off" time="0" backdrop="off" lang="en"></instancing-lab>`;
  await page.goto(`${site.url}/article.html`);
  await lab.element.evaluate((element) => element.ready);
}

/** Answers with a model of 8 triangles, after a wait. */
const slowly = (_, response) => setTimeout(() => response.end(sheet(2)), 400);

/** Sets the attribute, then gives the triangles of the picture that set() resolves on. */
const trianglesAfter = (lab, model, remount = false) =>
  lab.element.evaluate(
    async (element, [address, leaves]) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
      element.setAttribute('model', address);
      if (leaves) {
        await pause();
        element.remove();
        await pause();
        document.body.append(element);
      }
      await element.set({});
      return element.stats.triangles;
    },
    [model, remount],
  );

test('the model last asked for is the one that shows', async ({ lab, page, site }) => {
  Object.assign(site.pages, {
    '/slow.obj': slowly,
    '/bad.obj': (_, response) => setTimeout(() => response.end('v x'), 400),
  });
  await openArticle({ lab, page, site }, 'two.obj');
  expect(await trianglesAfter(lab, 'slow.obj')).toBe(8);
  expect(await trianglesAfter(lab, 'two.obj')).toBe(2);
  expect(await trianglesAfter(lab, 'slow.obj', true)).toBe(8);

  // The last good model outlives both a refusal and its player.
  expect(await trianglesAfter(lab, 'bad.obj', true)).toBe(8);
  await expect(page.locator('.model-status')).toContainText('“x” is not a number');

  await lab.element.evaluate((element) => element.setAttribute('model', 'slow.obj'));
  expect((await load(lab, { 'own.obj': sheet(3) })).triangles).toBe(18);
  await page.waitForTimeout(500);
  await lab.set({});
  expect((await lab.stats()).triangles).toBe(18);
});

test('a download is dropped as soon as it is known to pass the limit', async ({ lab, page, site }) => {
  const megabyte = Buffer.alloc(2 ** 20, '#\n');
  let sent;
  const pour = (headers) => (_, response) => {
    let megabytes = 0;
    sent = new Promise((resolve) => response.on('close', () => resolve(megabytes)));
    const more = () => {
      megabytes++;
      response.write(megabyte);
    };
    response.writeHead(200, headers).on('drain', more);
    more();
  };
  Object.assign(site.pages, {
    '/endless.obj': pour({}),
    '/declared.glb': pour({ 'content-length': 500e6 }),
    '/endless.mtl': pour({}),
    '/linked.obj': `mtllib endless.mtl\n${sheet(2)}`,
  });
  await openArticle({ lab, page, site }, 'two.obj');
  // The sockets' buffers hold some more than the page has read.
  for (const [model, named, most] of [
    ['declared.glb', 'declared.glb', 50],
    ['endless.obj', 'endless.obj', 150],
    ['linked.obj', 'endless.mtl', 150],
  ]) {
    expect(await trianglesAfter(lab, model)).toBe(2);
    await expect(page.locator('.model-status')).toContainText(`${named}: the file is over the limit of 100 MiB`);
    expect(await sent).toBeLessThan(most);
  }
});

test('on a phone a refusal shows by the picker, and stays behind in its experiment', async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 640 });
  await lab.open(QUIET);
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Use your own model' }).click();
  await (await chooser).setFiles({ name: 'a.obj', mimeType: '', buffer: Buffer.from('404: Not Found') });
  const message = page.getByText('a.obj: this is not an OBJ');
  await expect(message).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Use your own model' })).toBeInViewport();
  await lab.set({ lang: 'zh' });
  await expect(page.getByText('这不是 OBJ')).toBeVisible();
  await lab.set({ lang: 'en', exp: 'paths', count: 1 });
  await expect(message).toHaveCount(0);

  await expect(load(lab, { 'a.obj': '404: Not Found' })).rejects.toThrow();
  await expect(message).toBeVisible();
  await lab.set({ exp: 'calls' });
  await expect(message).toHaveCount(0);
});

test("the Triangles control is there only while it is the rock's", async ({ lab, page }) => {
  await lab.open(`${QUIET}&ui=compact&controls=detail`);
  const control = page.getByRole('radiogroup', { name: 'Triangles' });
  await expect(control).toBeVisible();
  await lab.set({ shape: 'tree' });
  await expect(control).toBeHidden();
  await lab.set({ shape: 'rock' });
  await load(lab, { 'a.obj': sheet(1) });
  await expect(control).toBeHidden();
  await lab.set({ exp: 'millions', count: 1, shape: 'tree' });
  await expect(control).toBeVisible();
});
