import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import shared from '../../web/examples/comments.js';
import { commentsOf, regionsOf, translate } from '../../web/examples/source.js';
import { IDS, lightly, SIDES, usesWebGPU } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';
import { DIST, ROOT } from '../support/server.js';

const QUIET = 'guard=off&aa=off&time=0';
const CHINESE = /\p{Script=Han}/u;
const withoutComments = (source) => source.replace(/\s*\/\/ .*/g, '');
test.use({ viewport: { width: 360, height: 600 } });

async function downloaded(page, listing, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), listing.getByText(label).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
}

test('every comment of a shown file has its Chinese, which changes no code', () => {
  const comments = Object.assign({}, shared, ...Object.values(SIDES).map((side) => side.comments));
  const sources = ['web/examples', 'internal/experiments', 'shaders']
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)))
    .filter((path) => /(?<!_test)\.(cpp|html|go|vert|frag|glsl|wgsl)$/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .filter((source) => /^\s*\/\/ \[show/m.test(source));
  const english = new Set(sources.flatMap(commentsOf));
  const missing = [...english].filter((comment) => !CHINESE.test(comments[comment]));
  const unused = Object.keys(comments).filter((comment) => !english.has(comment));
  expect({ missing, unused }, "mend the experiment's comments.js").toEqual({ missing: [], unused: [] });
  for (const source of sources) {
    const translated = translate(source, comments);
    expect(withoutComments(translated)).toBe(withoutComments(source));
    // Some desktop drivers refuse a shader with Chinese in it, even in a comment.
    expect(translated.match(/R"\(.*?\)";/gs)?.join() ?? '').not.toMatch(CHINESE);
  }
});

test('regions are cut by name, and keep their own indents', () => {
  const source = 'a\n  // [show x y]\n  b\n    c\n  // [end]\n// [show z]\nd\n// [end]\n// [show]\ne\n// [end]\n';
  expect(regionsOf(source, ['y'])).toEqual(['b\n  c', 'e']);
  expect(regionsOf('a\nb\n', [])).toEqual(['a\nb']);
});

test('every experiment has Chinese listings in each language, and no line is clipped', async ({ lab, page }) => {
  await lab.open(`exp=calls&lang=zh&${QUIET}`);
  const draws = { cpp: /glDraw\w+\(/, webgl: /gl\.draw\w+\(/, go: /gl\.Draw\w+\(/ };
  // WebGL has nothing to show for these, so its readers get the desktop's.
  const onWebGPU = { ...draws, webgl: draws.cpp, go: /pass\.Draw\w*\(/ };
  for (const exp of IDS.filter((id) => !SIDES[id].preview)) {
    for (const [code, draw] of Object.entries(usesWebGPU(exp) ? onWebGPU : draws)) {
      await lab.set({ ...lightly(exp, 100), code });
      await expect(page.locator('.code .excerpt').first()).toBeVisible();
      if ((await page.locator('.code pre').count()) === 0) {
        await page.getByRole('button', { name: '完整文件' }).first().click();
        await expect(page.locator('.code pre')).toContainText('main()');
        await page.getByRole('button', { name: '完整文件' }).first().click();
        continue;
      }
      await expect(page.locator('.code'), `${exp} ${code}`).toContainText(draw);
      const faults = await page
        .locator('.code')
        .evaluate((card) =>
          [
            ...[...card.querySelectorAll('pre, .listing-bar')].filter((box) => box.scrollWidth > box.clientWidth),
            ...[...card.querySelectorAll('.comment')].filter(({ textContent }) =>
              /^[ -~]* [a-z]{3}[ -~]*$/.test(textContent),
            ),
          ].map((element) => element.textContent),
        );
      expect(faults, `${exp} ${code}`).toEqual([]);
    }
  }
});

test('the single file copies what is shown, and downloads the whole program', async ({ lab, page }) => {
  await page.goto(`${pathToFileURL(join(DIST, 'instancing.html'))}?exp=calls&method=loop&lang=en&${QUIET}`);
  const listing = page.getByRole('group', { name: 'calls.cpp' });
  const published = readFileSync(join(DIST, 'examples/calls.cpp'), 'utf8');
  expect(await downloaded(page, listing, 'Download')).toEqual(['calls.cpp', published]);

  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  const copy = async () => {
    await listing.getByRole('button', { name: /^Cop/ }).click();
    return page.evaluate(() => window.copied);
  };
  expect(await copy()).toMatch(/^\/\/ Without instancing.*glDrawArrays\(GL_TRIANGLES, 0, 6\);\n}\n$/s);
  await listing.getByRole('button', { name: 'Whole file' }).click();
  await expect(listing).toContainText('int main()');
  expect(await copy()).toBe(published);

  await lab.set({ lang: 'zh' });
  const [, chinese] = await downloaded(page, listing, '下载');
  expect(chinese).toMatch(/^\ufeff\/\/ 用一次 Draw Call.*\/\/ {3}g\+\+ -std=c\+\+17 calls\.cpp/s);
  expect(withoutComments(chinese)).toBe(withoutComments(published));

  await page.getByRole('radio', { name: 'Go', exact: true }).check();
  const [name, source] = await downloaded(page, page.getByRole('group', { name: 'calls.go' }), '下载');
  expect([name, source]).toEqual(['calls.go', expect.stringMatching(/^\/\/ calls 包.*\/\/go:embed calls\.go/s)]);
  expect(await lab.element.evaluate((element) => element.query)).toContain('code=go');
});
