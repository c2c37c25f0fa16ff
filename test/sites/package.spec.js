// The npm package, installed in each way, and web/ as `make dev` serves it.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { article, CHEAP, expect, expectDrawn, openDialog, snippetsOf } from '../support/pages.js';
import { DIST, ROOT, serve } from '../support/server.js';
import { run, test, write } from './projects.js';

const BELT = `<instancing-lab count="300" detail="20" ${CHEAP}></instancing-lab>`;
const QUERY = 'count=300&detail=20&time=0&aa=off&guard=off';

async function expectBelt(page, site, path = '/') {
  await page.goto(site.url + path);
  const lab = page.locator('instancing-lab');
  await expectDrawn(lab);
  expect(await lab.evaluate(({ stats }) => stats.instances - stats.backdrop.instances)).toBe(300);
  site.close();
  return lab;
}

const INSTALLS = {
  'the tarball': (folder) => run('npm install ./*.tgz', folder),
  'a tarball of dist/': (folder) => run(`rm *.tgz && npm pack "${DIST}" && npm install ./*.tgz`, folder),
  'a git URL': async (folder) => {
    const commit = (await run('git rev-parse HEAD', ROOT)).trim();
    await run(`npm install "git+${pathToFileURL(resolve(ROOT))}#${commit}"`, folder);
  },
};

for (const [source, install] of Object.entries(INSTALLS)) {
  test(`installed from ${source}, it imports on a server and draws the belt`, async ({ page, project }) => {
    const folder = await project({
      'server.js': "import 'instancing-lab';\nconsole.log(import.meta.resolve('instancing-lab'));",
    });
    await install(folder);
    expect(readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['instancing-lab']);
    const entry = (await run('node server.js', folder)).match(/\/node_modules\/.*/)[0];
    write(folder, { 'index.html': article(BELT, { head: `<script type="module" src="${entry}"></script>` }) });
    await expectBelt(page, await serve({ '/': folder }));
  });
}

test("Vite finds the wasm, given the dialog's recipe", async ({ page, host, project }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?${QUERY}`);
  const { install, entry, vite, body } = await snippetsOf(dialog, { way: 'npm' });
  const folder = await project({
    'index.html': article(body, { head: '<script type="module" src="./main.js"></script>' }),
    'main.js': entry,
    'vite.config.mjs': vite,
  });
  await run(`${install} && ../node_modules/.bin/vite build --base /app/`, folder);
  const assets = readdirSync(join(folder, 'dist/assets')).map((name) => name.split('.').at(-1));
  // The stills, the two recorders and the three samples come along.
  expect(assets.filter((ending) => ending === 'webp').length).toBeGreaterThan(50);
  expect(assets.filter((ending) => ending !== 'webp').sort()).toEqual([
    'css',
    'h',
    'js',
    'js',
    'json',
    'json',
    'json',
    'wasm',
  ]);
  const lab = await expectBelt(page, await serve({ '/app/': join(folder, 'dist') }), '/app/');
  await expect(lab.getByRole('button', { name: 'Details' })).toBeVisible();
  await expect(lab.getByRole('link', { name: 'Full page' })).toHaveCount(0);
  await expect(lab.locator('.code')).toContainText('glDrawElementsInstanced');
});

test('the type declarations describe the element as it is', async ({ project }) => {
  const folder = await project({
    'use.ts': `
      import 'instancing-lab';
      import type { InstancingLab } from 'instancing-lab';
      import type { InstancingLab as Actual } from ${JSON.stringify(join(ROOT, 'web/element/element.js'))};
      export const declared = (actual: Actual): InstancingLab => actual;
      export const complete = (member: keyof Actual): keyof InstancingLab | \`\${string}Callback\` => member;
      const lab = document.createElement('instancing-lab');
      lab.addEventListener('lab-error', ({ detail }) => detail.message.trim());
      await lab.set({ count: 5, time: null });
      // @ts-expect-error: the browser may give no time
      lab.stats!.gpuMs.toFixed();`,
  });
  const options = '--noEmit --strict --allowJs --target es2023 --module esnext --moduleResolution bundler';
  await run('npm install ./*.tgz', folder);
  expect(await run(`"${join(ROOT, 'test/node_modules/.bin/tsc')}" ${options} use.ts`, folder)).toBe('');
});

// Like wasmserve, this serves web/ as it is, with a plain build and the toolchain's glue.
test('web/ works unbundled, as make dev serves it', async ({ page, project }) => {
  const folder = await project();
  await run(`GOOS=js GOARCH=wasm go build -o "${folder}/main.wasm" ./..`, join(ROOT, 'web'));
  const goRoot = (await run('go env GOROOT', ROOT)).trim();
  const site = await serve(
    { '/': join(ROOT, 'web') },
    {
      '/main.wasm': readFileSync(join(folder, 'main.wasm')),
      '/wasm_exec.js': readFileSync(join(goRoot, 'lib/wasm/wasm_exec.js')),
    },
  );
  const lab = await expectBelt(page, site, `/?${QUERY}`);
  await expect(lab.locator('.stage')).toHaveCSS('border-radius', '12px');
  await expect(lab.locator('.code')).toContainText('glDrawElementsInstanced');
});
