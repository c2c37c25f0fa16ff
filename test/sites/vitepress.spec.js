// Real VitePress sites under /blog/: the example, and ones made of the dialog's snippets.
import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TOPICS } from '../../web/experiments/topics.js';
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

test("the manual's commands run the example, with nothing wrong in the terminal", async ({ page, problems }) => {
  const [, commands] = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8').match(
    /```sh\n(cd docs\/examples\/vitepress[^`]*)```/,
  );
  const copy = mkdtempSync(join(tmpdir(), 'instancing-lab-'));
  const filter = (path) => !/node_modules|package-lock|public.lab/.test(path.slice(ROOT.length));
  for (const folder of ['dist', 'docs/examples/vitepress']) {
    cpSync(join(ROOT, folder), join(copy, folder), { recursive: true, filter });
  }
  const shell = spawn('bash', ['-ec', commands], { cwd: copy, detached: true, env: { ...process.env, NO_COLOR: '1' } });
  let printed = '';
  for (const stream of [shell.stdout, shell.stderr]) {
    stream.on('data', (text) => {
      printed += text;
    });
  }
  try {
    await expect.poll(() => printed, { timeout: 120_000 }).toMatch(/http:\/\/localhost:\d+\/blog\//);
    const [address] = printed.match(/http:\/\/localhost:\d+\/blog\//);
    for (const way of ['npm', 'script']) {
      await page.goto(`${address}${way}.html`);
      await expectDrawn(labOn(page, way));
    }
    expect(printed).not.toMatch(/error|could not be resolved|outside of Vite/i);
    // The example has no icon.
    expect(problems.splice(0).filter((each) => !each.includes('404'))).toEqual([]);
  } finally {
    process.kill(-shell.pid);
    rmSync(copy, { recursive: true, maxRetries: 5 });
  }
});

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

  for (const [path, lang] of Object.entries({ '': 'en', 'zh/': 'zh' })) {
    test(`the chapter in ${lang} reads on a phone, with one download and no jump`, async ({ page, problems }) => {
      const wasm = [];
      page.on('request', (request) => request.url().includes('main.wasm') && wasm.push(request.url()));
      const held = new Promise((resolve) => page.route('**/main.wasm*', resolve));
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.setViewportSize({ width: 390, height: 664 });
      await page.goto(`${site.url}/blog/${path}`);
      const figures = page.locator('instancing-lab[ui=figure]');
      await expect(figures.locator('.shipped')).toHaveCount(TOPICS.length);
      const boxes = () =>
        page.locator('instancing-lab, instancing-lab[ui=figure] .stage, h2[id]').evaluateAll((all) =>
          all.map((each) => {
            const { top, height } = each.getBoundingClientRect();
            return [Math.round(top + scrollY), Math.round(height)];
          }),
        );
      const before = await boxes();
      await (await held).continue();
      for (const [index, figure] of (await figures.all()).entries()) {
        await figure.scrollIntoViewIfNeeded();
        await expectDrawn(figure);
        const values = await valuesOf(figure);
        expect(values.lang).toBe(lang);
        for (const [key, value] of Object.entries(TOPICS[index].settings)) {
          expect(String(values[key])).toBe(value.replace(/^on$/, 'true'));
        }
      }
      expect(await boxes()).toEqual(before);
      expect(wasm).toHaveLength(1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

      for (const link of await page.locator('a[data-lab]').all()) {
        const [id, search] = await link.evaluate((each) => [each.dataset.lab, each.search]);
        await link.click();
        const values = await valuesOf(page.locator(`#${id}`));
        for (const [key, value] of new URLSearchParams(search)) {
          expect(String(values[key]), search).toBe({ on: 'true', off: 'false' }[value] ?? value);
        }
      }
      expect(page.context().pages()).toHaveLength(1);
      // The link to the texture's limit really asks for one row too many.
      await expect.poll(() => problems).toEqual([expect.stringContaining('texImage2D: width or height out of range')]);
      problems.length = 0;
    });
  }

  test("the chapter's task can be passed", async ({ page }) => {
    await page.goto(`${site.url}/blog/`);
    const task = page.locator('instancing-lab[exp=practice]');
    await task.scrollIntoViewIfNeeded();
    await expectDrawn(task);
    const answer = `glBindBuffer(GL_ARRAY_BUFFER, buffer);
      for (int mesh = 0; mesh < rock.meshes.size(); mesh++) {
        glBindVertexArray(rock.meshes[mesh].VAO);
        for (int i = 0; i < 4; i++) {
          glEnableVertexAttribArray(3 + i);
          glVertexAttribPointer(3 + i, 4, GL_FLOAT, GL_FALSE, 64, (void*)(16 * i));
          glVertexAttribDivisor(3 + i, 1);
        }
      }`;
    expect(await task.evaluate((lab, text) => lab.answer(text), answer)).toMatchObject({ passed: true });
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
