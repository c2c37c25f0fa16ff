// ui=figure: its size, its few parts, the dialog's topics, and links in the prose.
import { createRequire } from 'node:module';
import topicText from '../../web/experiments/topic-text.js';
import { TOPICS } from '../../web/experiments/topics.js';
import { IDS, lightly } from '../support/experiments.js';
import {
  CHEAP,
  expect,
  expectDrawn,
  GAP,
  openDialog,
  pictureOf,
  ready,
  snippetsOf,
  test,
  valuesOf,
} from '../support/pages.js';
import { shareDiffering } from '../support/pixels.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const figure = (more = '') => `<instancing-lab ui="figure" ${more} ${CHEAP}></instancing-lab>`;
const heightOf = async (locator) => (await locator.boundingBox()).height;
const open = (lab, settings, caption = '') =>
  lab.evaluate(
    async (element, [query, words]) => {
      element.setAttribute('caption', words);
      element.query = query;
      await element.set();
    },
    [String(new URLSearchParams(settings)), caption],
  );

test.use({ viewport: { width: 704, height: 600 } });

for (const [width, lang, theme] of [
  [360, 'en', 'light'],
  [342, 'en', 'dark'],
  [360, 'zh', 'dark'],
  [600, 'en', 'dark'],
  [688, 'zh', 'light'],
]) {
  test(`each topic fits 380 px at ${width} px in ${lang}, with nothing cut off`, async ({ page, host }) => {
    await page.setViewportSize({ width: width + 16, height: 600 });
    const lab = await host.open(`<main><h1>Chapter</h1>${figure(`lang="${lang}" theme="${theme}"`)}</main>`);
    await page.addScriptTag({ path: AXE });
    for (const { id, settings } of TOPICS) {
      const caption = topicText[`topic.${id}.caption`][lang];
      await open(lab, settings, caption);
      expect(await heightOf(lab), id).toBe(380);
      await expect(lab.locator('.caption p')).toHaveText(caption);
      const scrolling = await lab
        .locator('.core, .side, .own, .panel, .locations, .caption p')
        .evaluateAll((all) =>
          all
            .filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)
            .map((each) => each.className),
        );
      expect(scrolling, id).toEqual([]);
      expect(await lab.locator('.control:visible').count(), id).toBeLessThanOrEqual(2);
      expect(await lab.locator('.figure:visible').count(), id).toBeLessThanOrEqual(2);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      expect(violations.map(({ id: rule, nodes }) => `${id} ${rule}: ${nodes[0].html}`)).toEqual([]);
    }
  });
}

test('any experiment or panel keeps to the height, and a click opens no panel', async ({ page, host }) => {
  await page.setViewportSize({ width: 376, height: 600 });
  const lab = await host.open(figure());
  const panels = ['code', 'calls', 'fetch', 'shaders'].map((panel) => ({ exp: 'calls', panel }));
  for (const settings of [...panels, ...IDS.map((exp) => lightly(exp, 50)), { exp: 'calls' }]) {
    await open(lab, settings);
    expect(await heightOf(lab), settings.exp).toBe(380);
    await expect(lab.locator('.caption')).toBeInViewport({ ratio: 1 });
    await expect(lab.locator('.pages:visible')).toHaveCount(0);
  }
  await lab.locator('.picture').click({ position: { x: 172, y: 96 } });
  await lab.evaluate((element) => element.set());
  expect(await valuesOf(lab)).toMatchObject({ panel: null, instance: null });
});

test("it takes the author's height, as an element and as a frame", async ({ page, host }) => {
  const styles = { 'height:240px': 240, 'height:520px': 520, 'max-height:300px': 300, 'min-height:450px': 450 };
  const labs = await host.open(
    Object.keys(styles)
      .map((style) => figure(`exp="calls" style="${style}"`))
      .join(''),
  );
  for (const [index, height] of Object.values(styles).entries()) {
    await labs.nth(index).evaluate((lab) => lab.set());
    expect([await heightOf(labs.nth(index)), await heightOf(labs.nth(index).locator('.sheet'))]).toEqual([
      height,
      height,
    ]);
  }
  await host.open('<iframe src="/lab/?exp=calls&ui=figure" width="500" height="260" frameborder="0"></iframe>', {
    head: '',
  });
  const framed = page.frameLocator('iframe').locator('instancing-lab');
  await expectDrawn(framed);
  expect(await heightOf(framed.locator('.sheet'))).toBe(260);
  await page.goto(`${host.url}/lab/?exp=calls&ui=figure`);
  await ready(labs);
  expect(await heightOf(labs)).toBe(380);
});

test('the dialog offers each topic, shows it, and keeps a caption for each', async ({ page, host }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?exp=instanceid&count=7`);
  const [topic, caption] = [dialog.locator('[name=topic]'), dialog.locator('[name=caption]')];
  await caption.fill('Seven');
  expect((await snippetsOf(dialog, { way: 'script', ui: 'figure', folder: '/lab/' })).body).toBe(
    '<instancing-lab exp="instanceid" count="7" ui="figure" caption="Seven"></instancing-lab>',
  );
  await dialog.locator('[name=panel]').selectOption('diagram');
  await expect(dialog.locator('[name=control]:checked')).toHaveCount(0);
  await dialog.locator('[name=panel]').selectOption('');
  await expect(dialog.locator('[name=control]:checked')).toHaveCount(2);
  await expect(topic.locator('option')).toHaveCount(1 + 18);
  await topic.selectOption({ label: 'The divisor' });
  const sample = dialog.frameLocator('.sample').locator('instancing-lab');
  await expect(sample.locator('.caption p')).toHaveText(topicText['topic.divisor.caption'].en);
  await caption.fill('Pairs');
  await topic.selectOption('');
  await expect(caption).toHaveValue('Seven');
  await topic.selectOption('divisor');
  const { body } = await snippetsOf(dialog, { way: 'iframe' });

  await host.open(body, { head: '' });
  const lab = page.frameLocator('iframe').locator('instancing-lab');
  await expectDrawn(lab);
  expect(await valuesOf(lab)).toMatchObject({ exp: 'divisor', divisor: 2, count: 24, ui: 'figure' });
  await expect(lab.locator('.caption p')).toHaveText('Pairs');
  expect(await heightOf(page.locator('iframe'))).toBe(380);
});

for (const [kind, embed] of Object.entries({
  element: figure('id="quads" exp="divisor" count="12"'),
  iframe: '<iframe id="quads" src="/lab/?exp=divisor&count=12&ui=figure" width="100%" height="380"></iframe>',
})) {
  test(`a link in the prose sets an ${kind}, and without scripts opens the page`, async ({ page, host, browser }) => {
    const link =
      '<a href="/lab/index.html?exp=divisor&amp;divisor=2" data-lab="quads" target="_blank">set <b>it</b></a>';
    await host.open(`${embed}${GAP}${link}`);
    const lab = (kind === 'iframe' ? page.frameLocator('iframe') : page).locator('instancing-lab');
    await ready(lab);
    const before = await pictureOf(lab);
    await page.locator('a b').click();
    await expect(page.locator('#quads')).toBeInViewport({ ratio: 0.99 });
    expect(await valuesOf(lab)).toMatchObject({ divisor: 2, count: 12, ui: 'figure' });
    expect(shareDiffering(before, await pictureOf(lab))).toBeGreaterThan(0.1);
    expect(page.context().pages()).toHaveLength(1);

    const scriptless = await browser.newPage({ javaScriptEnabled: false });
    await scriptless.goto(page.url());
    const [opened] = await Promise.all([scriptless.context().waitForEvent('page'), scriptless.locator('a b').click()]);
    await expect(opened).toHaveURL(/\/lab\/index.html\?exp=divisor&divisor=2$/);
    await scriptless.close();
  });
}

test('a figure offers the course if it is asked to', async ({ host }) => {
  const lab = await host.open(figure('exp="calls" controls="exp,main"'));
  await lab.getByRole('button', { name: 'Next', exact: false }).click();
  expect(await valuesOf(lab)).toMatchObject({ exp: 'instanceid', ui: 'figure' });
  expect(await heightOf(lab)).toBe(380);
});
