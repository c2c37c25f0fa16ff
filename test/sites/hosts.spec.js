// What hosts do to an embed: their layouts, frameworks and colours.
import { join } from 'node:path';
import { CHEAP, expect, expectDrawn, HEAD, passFrames, QUADS, ready, valuesOf } from '../support/pages.js';
import { run, TOOLS, test, write } from './projects.js';

const withAttributes = (more) => QUADS.replace('>', ` ${more}>`);

test.use({ viewport: { width: 704, height: 700 } });

test('it has a width in any flex or grid parent, and gives way on a phone', async ({ page, host }) => {
  const parents = [
    'display:flex',
    'display:flex;justify-content:center',
    'display:flex;flex-direction:column;align-items:center',
    'display:grid;place-items:center',
    'display:grid;grid-template-columns:1fr',
  ];
  const tags = ['', 'ui="canvas"'].map((more) => withAttributes(`start="click" ${more}`));
  const labs = await host.open(
    parents.flatMap((style) => tags.map((tag) => `<div style="${style}">${tag}</div>`)).join(''),
  );
  for (const width of [688, 344]) {
    await page.setViewportSize({ width: width + 16, height: 700 });
    const boxes = await labs
      .locator('.stage')
      .evaluateAll((all) => all.map((stage) => [stage.clientWidth, stage.clientHeight > 200]));
    expect(boxes).toEqual(Array(10).fill([width, true]));
  }
});

for (const [way, body] of Object.entries({
  'an element': withAttributes('').replace('time="0"', ''),
  'an iframe': '<iframe src="/lab/?exp=calls&ui=compact&aa=off" height="560"></iframe>',
})) {
  test(`under visibility: hidden, ${way} neither downloads nor holds a context`, async ({ page, host }) => {
    await host.open(`<main style="visibility:hidden">${body}</main>`);
    const lab = (way === 'an iframe' ? page.frameLocator('iframe') : page).locator('instancing-lab');
    const show = (visibility) =>
      page.locator('main').evaluate((main, value) => Object.assign(main.style, value), { visibility });
    await expect(lab.locator('.label')).not.toBeEmpty();
    await passFrames(page);
    expect(host.wasm).toEqual([]);
    await show('visible');
    await expectDrawn(lab);
    await show('hidden');
    await expect(lab.locator('.picture canvas')).toHaveCount(0);
  });
}

test('React 19 can give it a query, before or after it is defined', async ({ page, host, project }) => {
  const folder = await project();
  write(folder, {
    'app.js': `import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      const root = createRoot(document.querySelector('main'));
      window.show = (query) => root.render(createElement('instancing-lab', { aa: 'off', query }));`,
  });
  host.pages['/app.js'] = await run('../node_modules/.bin/esbuild app.js --bundle --minify', folder);
  const show = (query) => page.evaluate((given) => window.show(given), query);
  for (const head of [HEAD, '']) {
    const lab = await host.open('<main></main><script src="/app.js"></script>', { head });
    await show('exp=divisor&divisor=3');
    await expect(lab).toBeAttached();
    await page.addScriptTag({ type: 'module', url: '/lab/instancing-lab.js' });
    await ready(lab);
    expect(await valuesOf(lab)).toMatchObject({ exp: 'divisor', divisor: 3, aa: false });
    await show('?exp=divisor&offsetdivisor=2');
    await expect.poll(() => valuesOf(lab)).toMatchObject({ divisor: 1, offsetdivisor: 2, aa: false, ui: 'compact' });
    await show(undefined);
    await expect.poll(async () => (await valuesOf(lab)).exp).toBe('asteroids');
    await lab.evaluate((element) => element.remove());
  }
});

for (const [colours, apply] of Object.entries({
  'Dark Reader': async (page) => {
    await page.addScriptTag({ path: join(TOOLS, 'darkreader/darkreader.js') });
    await page.evaluate(() => window.DarkReader.enable({}));
  },
  'forced colours': (page) => page.emulateMedia({ forcedColors: 'active' }),
})) {
  test(`sliders and switches can be seen under ${colours}`, async ({ page, host }) => {
    const lab = await host.open(`<instancing-lab exp="instanceid" count="50" labels="off" ${CHEAP}></instancing-lab>`, {
      head: HEAD.replace(/<link[^>]*>/, ''),
    });
    await ready(lab);
    await apply(page);
    await passFrames(page);
    /** The brightness along a control's middle, and in its corner. */
    const scan = async (name) => {
      const png = (await lab.locator(`input[name=${name}]`).screenshot()).toString('base64');
      return page.evaluate(async (bytes) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${bytes}`)).blob());
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
        context.drawImage(image, 0, 0);
        const at = (x, y) => context.getImageData(x, y, 1, 1).data[1];
        const across = (share) => at(Math.floor(image.width * share), image.height >> 1);
        return { ground: at(0, 0), left: across(0.28), middle: across(0.5), right: across(0.72) };
      }, png);
    };
    const slider = await scan('count');
    expect(Math.abs(slider.middle - slider.ground), 'the thumb').toBeGreaterThan(100);
    expect(Math.abs(slider.left - slider.ground), 'the track').toBeGreaterThan(15);
    for (const name of ['scale', 'labels']) {
      const { left, right } = await scan(name);
      expect(Math.abs(left - right), name).toBeGreaterThan(60);
    }
  });
}
