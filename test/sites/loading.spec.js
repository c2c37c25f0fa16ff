// Downloads that go wrong, through a real HTTP cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, expectDrawn, QUADS, test } from '../support/pages.js';
import { DIST } from '../support/server.js';

const read = (name) => readFileSync(join(DIST, name));
const part = (bytes, share) => bytes.subarray(0, Math.floor(bytes.length * share));
const cached =
  (status, body, headers = { 'content-type': 'text/html' }) =>
  (_, response) =>
    response.writeHead(status, { 'cache-control': 'max-age=600', ...headers }).end(body);
// Gzipped, as hosts send it. A private window's cache is in memory, and takes nothing as large as the plain file.
const goodWasm = () =>
  cached(200, gzipSync(read('main.wasm'), { level: 1 }), {
    'content-type': 'application/wasm',
    'content-encoding': 'gzip',
  });
const retry = (lab) => lab.getByRole('button', { name: 'Try again' }).click();

test.use({ viewport: { width: 480, height: 1200 } });

for (const [fault, answer] of Object.entries({
  'half of the wasm': () => cached(200, part(read('main.wasm'), 0.5)),
  'a 404': () => cached(404, 'Not found'),
  'an HTML page': () => cached(200, '<!doctype html>'),
})) {
  for (const cure of ['a retry', 'a reload']) {
    test(`${fault} in the cache is passed by after ${cure}, for every embed`, async ({ page, host, problems }) => {
      host.pages['/lab/main.wasm'] = answer();
      const labs = await host.open(QUADS + QUADS);
      await expect(labs.getByRole('alert')).toHaveCount(2);
      let served = 0;
      host.pages['/lab/main.wasm'] = (request, response) => {
        served++;
        goodWasm()(request, response);
      };
      await (cure === 'a retry' ? retry(labs.first()) : page.reload());
      await expectDrawn(labs.first());
      await expectDrawn(labs.last());
      await page.goto(page.url());
      await expectDrawn(labs.first());
      expect(served, 'the good copy is cached again').toBe(1);
      expect(problems.splice(0).filter((problem) => !problem.includes('404'))).toEqual([]);
    });
  }
}

for (const [file, open] of Object.entries({
  'main.wasm': (_, host) => host.open(QUADS),
  'instancing.html': (page, host) => page.goto(`${host.url}/lab/instancing.html?exp=calls`, { waitUntil: 'commit' }),
})) {
  test(`${file} held open at half gets a message and a button`, async ({ page, host }) => {
    await page.clock.install();
    host.pages[`/lab/${file}`] = (_, response) => response.writeHead(200).write(part(read(file), 0.5));
    await open(page, host);
    const lab = page.locator('instancing-lab');
    await expect(lab.getByRole('progressbar')).toBeVisible();
    await expect(async () => {
      await page.clock.fastForward(21_000);
      await expect(lab.getByRole('alert')).toContainText('download has stopped', { timeout: 300 });
    }).toPass();
    delete host.pages[`/lab/${file}`];
    await retry(lab);
    await expectDrawn(lab);
  });
}

test('a single file that was cut short says so, wherever the cut', async ({ page, host }) => {
  const whole = read('instancing.html');
  const address = `${host.url}/lab/instancing.html?exp=calls`;
  for (const share of [0.002, 0.03]) {
    host.pages['/lab/instancing.html'] = part(whole, share);
    await page.goto(address);
    await expect(page.getByText('this file is incomplete')).toBeVisible();
  }
  const lab = page.locator('instancing-lab');
  host.pages['/lab/instancing.html'] = cached(200, part(whole, 0.6));
  await page.goto(address);
  await expect(lab.getByRole('alert')).toContainText('instancing.html, is incomplete');
  delete host.pages['/lab/instancing.html'];
  await retry(lab);
  await expectDrawn(lab);
});

test('the single file keeps its Chinese from a server that names another encoding', async ({ page, host }) => {
  host.pages['/lab/instancing.html'] = cached(200, read('instancing.html'), {
    'content-type': 'text/html; charset=gbk',
  });
  await page.goto(`${host.url}/lab/instancing.html?exp=calls&lang=zh`);
  await expect(page.getByRole('button', { name: '嵌入' })).toBeVisible();
});
