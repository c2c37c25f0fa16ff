// Real Hexo, Hugo and MkDocs sites, made of the dialog's snippets.
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectDrawn, openDialog, snippetsOf, valuesOf } from '../support/pages.js';
import { DIST, serve } from '../support/server.js';
import { run, TOOLS, test, write } from './projects.js';

const layout = (content) =>
  `<!doctype html><html lang="en"><head><title>Post</title></head><body><nav>Theme</nav>${content}</body></html>`;
const versionOf = (name) => JSON.parse(readFileSync(join(TOOLS, name, 'package.json'), 'utf8')).version;
const PALETTE = `
  font: false
  palette:
    - { scheme: default, toggle: { icon: material/weather-night, name: Dark } }
    - { scheme: slate, toggle: { icon: material/weather-sunny, name: Light } }
`;

/** Each gives its own files from the snippets, and builds into public/. */
const SITES = {
  hexo: {
    articles: 'source',
    command: 'node_modules/.bin/hexo generate',
    files: ({ hexoConfig, hexoScript }) => ({
      'package.json': JSON.stringify({
        hexo: { version: versionOf('hexo') },
        dependencies: { 'hexo-renderer-marked': '*' },
      }),
      '_config.yml': `theme: plain\n${hexoConfig}\n`,
      'scripts/instancing-lab.js': hexoScript,
      'themes/plain/layout/page.njk': layout('{{ page.content }}'),
    }),
  },
  hugo: {
    articles: 'content',
    command: 'hugo',
    files: ({ hugoConfig }) => ({
      'config.toml': `uglyURLs = true\n${hugoConfig}\n`,
      'layouts/_default/single.html': layout('{{ .Content }}'),
    }),
  },
  mkdocs: {
    articles: 'docs',
    command: '/usr/bin/python3 -m mkdocs build --site-dir public',
    files: ({ mkdocsConfig, mkdocsHead }) => ({
      'mkdocs.yml': `site_name: Post\nuse_directory_urls: false\n${mkdocsConfig}${PALETTE}`,
      'overrides/main.html': mkdocsHead,
    }),
  },
};

for (const [name, { articles, command, files }] of Object.entries(SITES)) {
  test(`the dialog's iframe and script recipes build and draw in ${name}`, async ({ page, host, project }) => {
    await page.setViewportSize({ width: 900, height: 800 });
    const dialog = await openDialog(page, `${host.url}/lab/?exp=divisor&divisor=3&aa=off`);
    const frame = await snippetsOf(dialog, { site: name, folder: '/lab/' });
    const script = await snippetsOf(dialog, { way: 'script' });
    const [, source] = (await dialog.locator('[data-remark=generatorFiles]').textContent()).match(/(\S+)\.$/);
    const folder = await project(files(script));
    const article = (...parts) => `---\ntitle: Post\n---\nText\n\n${parts.filter(Boolean).join('\n\n')}\n`;
    write(folder, {
      [`${articles}/iframe.md`]: article(frame.article),
      [`${articles}/script.md`]: article(script.articleOnce, script.article),
    });
    cpSync(DIST, join(folder, source), { recursive: true });
    symlinkSync(TOOLS, join(folder, 'node_modules'));
    await run(command, folder);
    for (const file of ['index.html', 'capture/samples/loop.json']) {
      expect(readFileSync(join(folder, 'public/lab', file)).equals(readFileSync(join(DIST, file))), file).toBe(true);
    }

    const site = await serve({ '/': join(folder, 'public') });
    for (const way of ['iframe', 'script']) {
      await page.goto(`${site.url}/${way}.html`);
      const lab = (way === 'iframe' ? page.frameLocator('iframe') : page).locator('instancing-lab');
      await expectDrawn(lab);
      expect(await valuesOf(lab)).toMatchObject({ divisor: 3, ui: 'compact' });
      for (const [title, theme] of name === 'mkdocs'
        ? [
            ['Dark', 'dark'],
            ['Light', 'light'],
          ]
        : []) {
        await page.getByTitle(title).click();
        await expect(lab.locator('.lab')).toHaveAttribute('data-theme', theme);
      }
    }
    site.close();
  });
}
