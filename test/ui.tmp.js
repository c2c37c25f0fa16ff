import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { executablePath, HEADLESS } from './support/chromium.js';
import { serve } from './support/server.js';

const site = await serve();
const browser = await chromium.launch({ executablePath, args: HEADLESS });
const G = '/work/shared/obj/cases/gbk-names';
for (const [name, w, h, q, files] of [
  ['a', 1280, 900, 'lang=en&theme=light', G],
  ['b', 390, 800, 'lang=zh&theme=dark', G],
  ['c', 688, 620, 'lang=zh&ui=compact&theme=light', 'script'],
  ['d', 390, 800, 'lang=en&theme=light', '/work/shared/gltf/draco'],
  ['e', 1280, 900, 'lang=zh&theme=dark&view=inside', '/work/shared/gltf/sketchfab-tree'],
  ['f', 390, 800, 'lang=en&ui=compact&theme=dark', 'script'],
]) {
  const page = await browser.newPage({ viewport: { width: w, height: h } });
  page.on('pageerror', (e) => console.log('ERR', e));
  await page.goto(`${site.url}/?guard=off&time=0&rotate=off&count=300&exp=asteroids&${q}`);
  const lab = page.locator('instancing-lab');
  await lab.evaluate((l) => l.ready);
  if (files === 'script')
    await lab.evaluate(
      (l, f) => l.loadModel(f.map(([n, b]) => new File([Uint8Array.from(b)], n))),
      ['木箱.obj', '木箱.mtl'].map((n) => [n, [...fs.readFileSync(G + '/' + n)]]),
    );
  else {
    const c = page.waitForEvent('filechooser');
    await page.locator('.model-picker button').nth(1).click();
    await (await c).setFiles(files);
    await page.waitForTimeout(300);
  }
  await lab.evaluate((l) => l.set({}));
  await page.screenshot({ path: `/tmp/models_out/u-${name}.png` });
  await page.close();
}
await browser.close();
site.close();
