// Compares dist/ with another build, link by link: node compare.js OTHER_DIST
// Each released link must give the same pixels, counts, GL calls and words.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from '@playwright/test';
import { executablePath, HEADLESS } from './support/chromium.js';
import { captureInPage } from './support/pixels.js';
import { DIST, ROOT, serve } from './support/server.js';

// Runs in the page. A software renderer needs minutes for some links, so each frame
// is cut short from outside. The calls and the figures are still the whole frame's.
function cutFramesShort() {
  const prototype = WebGL2RenderingContext.prototype;
  const { clear, drawElements, drawElementsInstanced } = prototype;
  let left = 0;
  prototype.clear = function (mask) {
    left = 4000;
    clear.call(this, mask);
  };
  prototype.drawElements = function (...args) {
    return left-- > 0 && drawElements.apply(this, args);
  };
  prototype.drawElementsInstanced = function (mode, count, type, offset, instances) {
    drawElementsInstanced.call(this, mode, count, type, offset, Math.max(Math.min(instances, left), 0));
    left -= instances;
  };
}

async function describe(lab) {
  // The first picture has the uploads, and may or may not be the one that is waited for.
  await lab.set();
  await lab.set();
  const { submitMs, frameMs, gpuMs, ...counts } = lab.stats;
  const calls = counts.drawCalls < 20_000 ? await lab.trace() : [];
  for (const details of lab.shadowRoot.querySelectorAll('.code')) {
    details.remove();
  }
  // biome-ignore lint/performance/useDomNodeTextContent: only the words that a reader sees are compared.
  const words = lab.shadowRoot.querySelector('.lab').innerText.replace(/(< )?[\d.]+ m?s|—|unavailable|无法获取/g, '');
  return {
    counts,
    calls,
    words: words.replace(/\s+/g, ' '),
    values: Object.entries(lab.values).sort(),
    query: lab.query,
  };
}

const released = readFileSync(join(ROOT, 'internal/player/testdata/released.txt'), 'utf8');
const links = new Set(released.match(/^.*(?= => )/gm));
const site = await serve({ '/ours/': DIST, '/other/': process.argv[2] });
const browser = await chromium.launch({ executablePath, args: HEADLESS });
const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
await page.addInitScript(cutFramesShort);
let failed = 0;
for (const link of links) {
  const seen = [];
  for (const build of ['ours', 'other']) {
    await page.goto(`${site.url}/${build}/?time=7&guard=off&${link}`);
    const lab = page.locator('instancing-lab');
    seen.push({ ...(await lab.evaluate(describe)), picture: await lab.evaluate(captureInPage) });
  }
  const differing = Object.keys(seen[0]).filter((part) => !isDeepStrictEqual(seen[0][part], seen[1][part]));
  failed += Number(differing.length > 0);
  console.log(differing.length > 0 ? `DIFFERS in ${differing.join(', ')}:` : 'same:', link);
}
console.log(`${links.size - failed} passed, ${failed} failed`);
process.exitCode = failed;
await browser.close();
site.close();
