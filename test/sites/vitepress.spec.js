// Real VitePress sites under /blog/: the example, and ones made of the dialog's snippets.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  expect,
  expectDrawn,
  holdings,
  liveContexts,
  openDialog,
  passFrames,
  pictureOf,
  snippetsOf,
  valuesOf,
} from '../support/pages.js';
import { shareDiffering } from '../support/pixels.js';
import { DIST, ROOT, serve } from '../support/server.js';
import { run, TOOLS, test, write } from './projects.js';

const labOn = (page, way) => (way === 'iframe' ? page.frameLocator('iframe') : page).locator('instancing-lab');
const serveBuilt = (folder) => serve({ '/blog/': join(folder, '.vitepress/dist') }, {});
const readJSON = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Runs in the page, because a test's handle on an element would keep it alive. */
async function visit(path) {
  const until = async (isMet) => {
    while (!isMet()) {
      await new Promise(requestAnimationFrame);
    }
  };
  const heading = () => document.querySelector('h1').id;
  const lab = () => (document.querySelector('iframe')?.contentDocument ?? document).querySelector('instancing-lab');
  const left = heading();
  await until(() => document.querySelector('#app').__vue_app__);
  document.querySelector(`.VPNavBarMenu [href="/blog/${path}"]`).click();
  await until(() => heading() !== left);
  if (path !== 'ways.html') {
    await until(() => lab()?.ready);
    await lab().ready;
  }
}

test.describe('the example', () => {
  let site;
  test.beforeAll(async ({ project }) => {
    const [example, folder] = [join(ROOT, 'docs/examples/vitepress'), await project()];
    const filter = (path) => !/node_modules|package-lock/.test(path.slice(example.length));
    cpSync(example, folder, { recursive: true, filter });
    // VitePress comes from the tests' lock file, and the Lab from its tarball.
    const { scripts, type, devDependencies } = readJSON(join(folder, 'package.json'));
    expect(devDependencies).toEqual({ vitepress: readJSON(join(TOOLS, 'vitepress/package.json')).version });
    write(folder, { 'package.json': JSON.stringify({ scripts, type }) });
    await run('npm install ./*.tgz && npm run build', folder);
    site = await serveBuilt(folder);
  });
  test.afterAll(() => site?.close());

  for (const [way, key] of Object.entries({ iframe: 'count', script: 'divisor', npm: 'count' })) {
    test(`by ${way}: draws, slides, follows the dark toggle and keeps its keys`, async ({ page }) => {
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.goto(`${site.url}/blog/${way}.html`);
      const lab = labOn(page, way);
      await expectDrawn(lab);
      const before = await pictureOf(lab);
      const given = (await valuesOf(lab))[key];
      await lab.locator(`input[name=${key}]`).click({ position: { x: 2, y: 14 } });
      expect((await valuesOf(lab))[key]).toBeLessThan(given);
      expect(shareDiffering(before, await pictureOf(lab))).toBeGreaterThan(0.02);

      for (const theme of ['light', 'dark']) {
        await page.locator('.VPNavBarAppearance button').click();
        await expect(lab.locator('.lab')).toHaveAttribute('data-theme', theme);
      }
      const field = lab.getByRole('textbox').first();
      await field.press('/');
      await expect(field).toHaveValue(/\//);
      await expect(page.locator('.VPLocalSearchBox')).toHaveCount(0);
      await expect(page).toHaveURL(`${site.url}/blog/${way}.html`);
    });
  }

  test('the lesson has a still, a panel and a task that can be passed', async ({ page, browser }) => {
    const scriptless = await browser.newPage({ javaScriptEnabled: false });
    await scriptless.goto(`${site.url}/blog/`);
    expect(await scriptless.locator('instancing-lab img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(600);
    await scriptless.close();

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`${site.url}/blog/`);
    const labs = await page.locator('instancing-lab').all();
    for (const lab of labs) {
      await lab.scrollIntoViewIfNeeded();
      await expectDrawn(lab);
    }
    await expect(page.locator('instancing-lab img')).toBeHidden();
    await expect(labs[1].locator('[rowspan="4"] code')).toHaveText('mat4 model');
    const answer = `glBindBuffer(GL_ARRAY_BUFFER, buffer);
      for (int mesh = 0; mesh < rock.meshes.size(); mesh++) {
        glBindVertexArray(rock.meshes[mesh].VAO);
        for (int i = 0; i < 4; i++) {
          glEnableVertexAttribArray(3 + i);
          glVertexAttribPointer(3 + i, 4, GL_FLOAT, GL_FALSE, 64, (void*)(16 * i));
          glVertexAttribDivisor(3 + i, 1);
        }
      }`;
    expect(await labs[2].evaluate((lab, text) => lab.answer(text), answer)).toMatchObject({ passed: true });
  });

  test('30 navigations leave no contexts, listeners or timers behind', async ({ page }) => {
    await page.goto(`${site.url}/blog/ways.html`);
    const tour = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        for (const path of ['script.html', 'npm.html', 'script.html', 'iframe.html', 'ways.html']) {
          await page.evaluate(visit, path);
        }
      }
      await passFrames(page);
      return holdings(page);
    };
    const first = await tour(1);
    const last = await tour(6);
    for (const kind of ['listeners', 'documents', 'elements']) {
      expect(last[kind], kind).toBeLessThanOrEqual(first[kind]);
    }
    expect(await liveContexts(page)).toBe(0);
    expect(await page.evaluate(() => window.spy.runtimes)).toBe(1);

    await page.evaluate(() => {
      const { setTimeout: original } = window;
      window.timers = 0;
      // A player wakes itself with no delay. VitePress's own timers all have one.
      window.setTimeout = (callback, delay) => {
        window.timers += delay === undefined;
        return original(callback, delay);
      };
    });
    await passFrames(page);
    expect(await page.evaluate(() => window.timers)).toBe(0);
  });
});

test("the dialog's iframe and script recipes build and draw", async ({ page, host, project }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?exp=divisor&divisor=3`);
  const frame = await snippetsOf(dialog, { site: 'vitepress', folder: '/blog/lab' });
  const script = await snippetsOf(dialog, { way: 'script' });
  const folder = await project({
    '.vitepress/config.mjs': script.config,
    'iframe.md': `Text\n\n${frame.article}\n`,
    'script.md': `Text\n\n${script.article}\n`,
  });
  cpSync(DIST, join(folder, 'public/lab'), { recursive: true });
  await run('../node_modules/.bin/vitepress build --base /blog/', folder);
  const site = await serveBuilt(folder);
  for (const way of ['iframe', 'script']) {
    await page.goto(`${site.url}/blog/${way}.html`);
    await expectDrawn(labOn(page, way));
    expect(await valuesOf(labOn(page, way))).toMatchObject({ divisor: 3, ui: 'compact' });
  }
  site.close();
});

test("the dialog's npm recipe draws under the development server", async ({ page, host, project }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?exp=divisor&divisor=3`);
  const { install, config, theme, article } = await snippetsOf(dialog, { site: 'vitepress', way: 'npm' });
  const folder = await project({
    '.vitepress/config.mjs': config,
    '.vitepress/theme/index.js': theme,
    'index.md': `Text\n\n${article}\n`,
  });
  await run(install, folder);
  const { createServer } = await import(pathToFileURL(join(TOOLS, 'vitepress/dist/node/index.js')));
  const server = await createServer(folder, { base: '/blog/', host: '127.0.0.1', port: 0 });
  // Outside the base, where the browser looks for an icon, the server has only a 404.
  server.middlewares.stack.unshift({ route: '/favicon.ico', handle: (_, response) => response.writeHead(204).end() });
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expectDrawn(labOn(page));
    expect((await valuesOf(labOn(page))).divisor).toBe(3);
  } finally {
    await server.close();
  }
});
