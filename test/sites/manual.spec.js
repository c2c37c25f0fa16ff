// What the embedding manuals tell an author to paste, and what the workflow publishes.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { usesWebGPU } from '../support/experiments.js';
import { CHEAP, expect, expectDrawn, pictureOf, snippetsOf, valuesOf } from '../support/pages.js';
import { shareLit } from '../support/pixels.js';
import { DIST, ROOT } from '../support/server.js';
import { run, test } from './projects.js';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const topicsIn = (manual) => manual.match(/(?<=\| `)<instancing-lab .*(?=` \|)/g);

// The other tests of this folder paste these into real sites.
const RECIPES = [
  { way: 'iframe', site: 'plain', folder: '/lab/' },
  { way: 'file' },
  { way: 'script' },
  { way: 'npm' },
  { site: 'vitepress' },
  { way: 'script', folder: '/blog/lab/' },
  { way: 'iframe', site: 'quartz', folder: '/static/lab/' },
  { way: 'script', site: 'hexo', folder: '/lab/' },
  { site: 'mkdocs' },
  { site: 'plain', still: true },
  { ui: 'figure' },
];

for (const [name, locale] of Object.entries({ 'embedding.md': 'en-GB', 'embedding.zh-CN.md': 'zh-CN' })) {
  test.describe(name, () => {
    test.use({ locale });
    test("has the dialog's own snippets", async ({ page, host }) => {
      await page.goto(`${host.url}/lab/?exp=divisor&divisor=2`);
      await page.locator('[data-focus=embed]').click();
      const dialog = page.getByRole('dialog');
      await dialog.locator('.options > .button').click();
      await expect(dialog.locator('[name=still]')).toBeChecked();
      const given = [];
      for (const { still = false, ...choices } of RECIPES) {
        await dialog.locator('[name=still]').setChecked(still);
        given.push(...Object.values(await snippetsOf(dialog, choices)));
      }
      const [recipes] = read(`docs/${name}`).split(/^## (?:The element|元素)$/m);
      const blocks = recipes.match(/(?<=```(html|js)\n)[^`]*(?=\n```)/g);
      expect(blocks.length).toBeGreaterThan(8);
      // A link in the prose is the author's to write.
      expect(blocks.filter((block) => !given.includes(block) && !block.includes('data-lab'))).toEqual([]);
    });
  });
}

test('every embed in the table of topics draws what it asks for', async ({ page, host }) => {
  const topics = topicsIn(read('docs/embedding.md'));
  expect(topicsIn(read('docs/embedding.zh-CN.md'))).toEqual(topics);
  await host.open('');
  const lab = page.locator('instancing-lab');
  for (const topic of topics) {
    // The first of two attributes counts, so these only fill in.
    const markup = topic.replace('>', ` count="100" detail="20" ${CHEAP}>`);
    await page.evaluate((given) => Object.assign(document.body, { innerHTML: given }), markup);
    if (usesWebGPU(topic.match(/exp="(\w+)"/)[1])) {
      // Once shown, a WebGPU canvas cannot be read.
      await expect(lab.locator('.cover')).toBeHidden();
      expect(shareLit(await pictureOf(lab))).toBeGreaterThan(0.01);
    } else {
      await expectDrawn(lab);
    }
    const values = await valuesOf(lab);
    for (const [, key, text] of topic.matchAll(/(\w+)="(.*?)"/g)) {
      expect(String(values[key]), topic).toBe({ on: 'true', off: 'false' }[text] ?? text);
    }
  }
});

test("the workflow's packing step makes the three files of a release", async ({ project }) => {
  const script = read('.github/workflows/publish.yml').match(
    /(?<=name: Pack\n +run: \|\n +make dist\n)( {10}.*\n)+/,
  )[0];
  await run('test/install.sh zip', ROOT);
  const folder = await project();
  cpSync(DIST, join(folder, 'dist'), { recursive: true });
  await run(`set -e\n${script}`, folder);
  const manual = read('docs/embedding.md');
  const named = manual.match(/(?<=`)instancing[\w.-]*\.(zip|html|tgz)(?=` \|\n)/g);
  expect(readdirSync(join(folder, 'release')).sort()).toEqual([...new Set(named)].sort());
  expect(await run('zip -sf release/instancing-lab.zip', folder)).toMatch(/^ +index\.html$/m);
});
