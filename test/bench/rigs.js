// The browsers that the benchmark runs in. A rig is { name, open, arena, close }.
import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchFirefox } from '../engines/puppeteer.js';
import { FULL_BROWSER, QUIET } from '../support/chromium.js';

const VULKAN_DRIVERS = '/usr/share/vulkan/icd.d';

const rigOf = (driver, url) => ({
  ...driver,
  open: () => driver.open(url),
  arena: (method, ...args) => driver.evaluate(([name, given]) => window.arena[name](...given), [method, args]),
});

/** With `software`, WebGL runs on llvmpipe and WebGPU on SwiftShader, which is about half as fast. */
export async function chromiumRig(url, software) {
  const flags = software ? ['--use-angle=gl', '--ignore-gpu-blocklist', '--enable-unsafe-webgpu'] : [];
  const args = [...QUIET, '--disable-gpu-watchdog', ...flags];
  const browser = await chromium.launch({ executablePath: FULL_BROWSER, headless: false, args });
  const page = await browser.newPage({ viewport: { width: 900, height: 700 } });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  const driver = {
    browser,
    version: `Chromium ${browser.version()}`,
    open: (address) => page.goto(address),
    evaluate: (action, given) => page.evaluate(action, given),
    close: () => browser.close(),
  };
  return rigOf(driver, url);
}

/** WebGL runs on llvmpipe and WebGPU on lavapipe. They share one rasteriser, so their times can be compared. */
export async function lavapipeRig(url) {
  const driver = await launchFirefox({
    prefs: { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true, 'privacy.reduceTimerPrecision': false },
    env: {
      VK_ICD_FILENAMES: `${VULKAN_DRIVERS}/${readdirSync(VULKAN_DRIVERS).find((name) => name.startsWith('lvp'))}`,
    },
  });
  return rigOf(driver, url);
}
