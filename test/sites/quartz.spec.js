// Quartz, by way of its own link rewriter and DOM morpher.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { article, expect, expectDrawn, liveContexts, openDialog, snippetsOf, valuesOf } from '../support/pages.js';
import { DIST, serve } from '../support/server.js';
import { run, TOOLS, test } from './projects.js';

/** What Quartz's build does to the addresses in a note. */
async function rewriteLinks(markup, slug) {
  const { isAbsoluteURL, transformLink } = await import(
    pathToFileURL(join(TOOLS, '@quartz-community/utils/dist/path.js'))
  );
  return markup.replace(/(?<=<(?:iframe src|img src|a href)=")[^"]*/g, (escaped) => {
    const source = escaped.replaceAll('&amp;', '&');
    return isAbsoluteURL(source) ? escaped : transformLink(slug, source, { strategy: 'shortest', allSlugs: [] });
  });
}

/** What Quartz's router does on a click. */
function navigate(page, markup) {
  return page.evaluate(async (text) => {
    const { default: morph } = await import('/micromorph/index.js');
    const next = new DOMParser().parseFromString(text, 'text/html');
    document.dispatchEvent(new CustomEvent('prenav'));
    await morph(document.body, next.body);
    for (const element of document.head.querySelectorAll(':not([data-persist])')) {
      element.remove();
    }
    document.head.append(...next.head.querySelectorAll(':not([data-persist])'));
  }, markup);
}

test('one iframe snippet works in the preview and under the published sub-path', async ({ page, host }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?exp=divisor&divisor=3`);
  const plain = await snippetsOf(dialog, { folder: '/static/lab/' });
  expect(await rewriteLinks(plain.body, 'note')).not.toContain('?exp=divisor');
  await dialog.getByRole('button', { name: 'Save an image' }).click();
  await expect(dialog.getByLabel('Show it until')).toBeChecked();
  const frame = await snippetsOf(dialog, { site: 'quartz', folder: 'example.com/notes/static/lab' });
  const file = await snippetsOf(dialog, { way: 'file' });
  expect(frame.article).toContain('href="https://example.com/notes/static/lab/index.html?exp=divisor&amp;divisor=3"');
  const still = frame.article.match(/[\w-]+\.png/)[0];

  for (const base of ['/', '/notes/']) {
    const site = await serve({ [`${base}static/lab/`]: DIST, '/micromorph/': join(TOOLS, 'micromorph/dist') }, {});
    site.pages[`${base}static/lab/${still}`] = await page.screenshot();
    // Quartz drops ".html", which its preview and GitHub Pages both put back.
    site.pages[`${base}static/lab/instancing`] = (_, response) =>
      response.end(readFileSync(join(DIST, 'instancing.html')));
    const note = async (markup) =>
      article(await rewriteLinks(markup, 'opengl/note'), { head: '', root: 'lang="zh" saved-theme="dark"' });
    const lab = page.frameLocator('iframe').locator('instancing-lab');
    for (const snippet of [file, frame]) {
      site.pages[`${base}opengl/note.html`] = await note(snippet.article);
      await page.goto(`${site.url}${base}opengl/note.html`);
      await expectDrawn(lab);
      expect(await valuesOf(lab)).toMatchObject({ exp: 'divisor', divisor: 3, ui: 'compact', lang: 'zh' });
      await expect(lab.locator('.lab')).toHaveAttribute('data-theme', 'dark');
      expect(await page.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    }
    // The next note's frame has the same address, so the router keeps the page in it.
    await navigate(page, await note(frame.article.replace('&amp;divisor=3', '&amp;count=12')));
    await expect.poll(() => valuesOf(lab)).toMatchObject({ divisor: 1, count: 12 });
    await expect(page.locator('img')).toBeHidden();
    site.close();
  }
});

test('an element that the morpher reuses shows what the next article asks for', async ({ page, host, project }) => {
  const folder = await project();
  const site = await serve({ '/': join(folder, 'quartz'), '/micromorph/': join(TOOLS, 'micromorph/dist') }, {});
  const dialog = await openDialog(page, `${host.url}/lab/?exp=divisor&divisor=3`);
  const byScript = await snippetsOf(dialog, { site: 'quartz', way: 'script', folder: `${site.url}/static/lab` });
  const { quartzInstall, ...byPackage } = await snippetsOf(dialog, { way: 'npm' });
  expect(byPackage).toEqual(byScript);
  await run(quartzInstall, folder);

  const note = (body) => article(body, { head: byScript.quartzHead });
  site.pages['/note.html'] = note(byScript.article);
  await page.goto(`${site.url}/note.html`);
  const lab = page.locator('instancing-lab');
  await expectDrawn(lab);
  const first = await lab.elementHandle();
  await lab.locator('input[name=offsetdivisor]').fill('4');

  await navigate(page, note(byScript.article.replace(' divisor="3"', ' aa="off"')));
  expect(await lab.evaluate((element, earlier) => element === earlier, first)).toBe(true);
  expect(await valuesOf(lab)).toMatchObject({ divisor: 1, offsetdivisor: 1, aa: false });
  await navigate(page, note('<instancing-lab exp="calls" count="12"></instancing-lab>'));
  await expect.poll(() => lab.evaluate(({ values, stats }) => [values.exp, stats.instances])).toEqual(['calls', 12]);
  await expectDrawn(lab);
  expect((await lab.boundingBox()).height).toBe(560);

  await navigate(page, note('<p>No embed.</p>'));
  expect(await liveContexts(page)).toBe(0);
  await navigate(page, note(byScript.article));
  await expectDrawn(lab);
  expect(await page.evaluate(() => [window.spy.runtimes, document.styleSheets.length])).toEqual([1, 1]);
  site.close();
});
