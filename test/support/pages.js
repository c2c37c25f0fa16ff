// Host pages, and ways to look at the embeds on them.
import { test as base, expect } from './fixtures.js';
import { captureInPage, shareLit, unpack } from './pixels.js';
import { DIST, serve } from './server.js';

export const HEAD =
  '<link rel="stylesheet" href="/lab/instancing-lab.css"><script type="module" src="/lab/preview.js"></script><script type="module" src="/lab/instancing-lab.js"></script>';
export const CHEAP = 'aa="off" guard="off" time="0"';
export const QUADS = `<instancing-lab exp="calls" count="16" ${CHEAP}></instancing-lab>`;
/** Keeps what follows out of sight, without a style that a policy would forbid. */
export const GAP = '<svg width="1" height="3000" display="block"></svg>';

export function article(body, { head = HEAD, root = 'lang="en"' } = {}) {
  return `<!doctype html><html ${root}><head><meta charset="utf-8"><title>Article</title>${head}</head><body>${body}</body></html>`;
}

export const test = base.extend({
  /** A site with the Lab under /lab/. `wasm` lists the requests for it. */
  host: async ({ page }, use) => {
    const site = await serve({ '/lab/': DIST }, {});
    const wasm = [];
    page.on('request', (request) => request.url().includes('main.wasm') && wasm.push(request.url()));
    await page.addInitScript(() => {
      window.events = [];
      for (const type of ['lab-change', 'lab-error']) {
        window.addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
      }
    });
    const open = async (body, options) => {
      site.pages['/article.html'] = article(body, options);
      await page.goto(`${site.url}/article.html`);
      return page.locator('instancing-lab');
    };
    await use({ ...site, wasm, open });
    site.close();
  },
});

export const ready = (lab) =>
  lab.evaluate(async (element) => {
    await customElements.whenDefined('instancing-lab');
    await element.ready;
  });

export const valuesOf = (lab) => lab.evaluate((element) => element.values);

export const pictureOf = async (lab) => unpack(await lab.evaluate(captureInPage));

/** Reads the canvas as the reader sees it, where capture() would make the element draw. */
export async function expectDrawn(lab) {
  await expect
    .poll(async () => {
      const { data } = await lab.locator('.picture canvas').evaluate((canvas) => {
        const small = new OffscreenCanvas(96, 64).getContext('2d');
        small.drawImage(canvas, 0, 0, 96, 64);
        return { data: Array.from(small.getImageData(0, 0, 96, 64).data) };
      });
      return shareLit({ data });
    })
    .toBeGreaterThan(0.01);
  await expect(lab.locator('.cover')).toBeHidden();
}

export const liveContexts = (page) =>
  page.evaluate(() => window.spy.contexts.filter((gl) => !gl.isContextLost()).length);

/** Long enough for every IntersectionObserver to have reported. */
export const passFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) {
      await new Promise(requestAnimationFrame);
    }
  });

/** What the page still holds once its garbage is collected. */
export async function holdings(page) {
  const client = await page.context().newCDPSession(page);
  await client.send('HeapProfiler.collectGarbage');
  await client.send('HeapProfiler.collectGarbage');
  const { documents, jsEventListeners } = await client.send('Memory.getDOMCounters');
  const { result } = await client.send('Runtime.evaluate', {
    expression: "customElements.get('instancing-lab').prototype",
  });
  const { objects } = await client.send('Runtime.queryObjects', { prototypeObjectId: result.objectId });
  await client.detach();
  return { documents, listeners: jsEventListeners, elements: Number(objects.description.match(/\d+/)[0]) };
}

/** Opens the Embed dialog on the Lab's own page. */
export async function openDialog(page, address) {
  await page.goto(address);
  await page.getByRole('button', { name: 'Embed' }).click();
  return page.getByRole('dialog');
}

/** Makes choices in the dialog, and gives its snippets by their places. */
export async function snippetsOf(dialog, { folder, ...choices }) {
  for (const [name, value] of Object.entries(choices)) {
    await dialog.locator(`[name=${name}][value=${value}]`).check();
  }
  if (folder !== undefined) {
    await dialog.locator('[name=folder]').fill(folder);
  }
  const entries = await dialog
    .getByRole('listitem')
    .evaluateAll((steps) => steps.map((step) => [step.dataset.place, step.querySelector('pre').textContent]));
  return Object.fromEntries(entries);
}

export { expect };
