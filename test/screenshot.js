// Saves pictures of the built page: node screenshot.js FOLDER NAME@WIDTHxHEIGHT?QUERY ...
import { chromium } from '@playwright/test';
import { executablePath, HEADLESS } from './support/chromium.js';
import { serve } from './support/server.js';

const [folder, ...shots] = process.argv.slice(2);
const site = await serve();
const browser = await chromium.launch({ executablePath, args: HEADLESS });
for (const shot of shots) {
  const [, name, width, height, query] = shot.match(/^(.+?)@(\d+)x(\d+)\??(.*)$/);
  const page = await browser.newPage({ viewport: { width: Number(width), height: Number(height) } });
  page.on('console', (message) => console.log(name, message.text()));
  page.on('pageerror', (error) => console.log(name, error));
  await page.goto(`${site.url}/?${query}`);
  await page.locator('instancing-lab').evaluate((lab) => lab.ready.catch((error) => console.log(error.message)));
  await page.screenshot({ path: `${folder}/${name}.png`, fullPage: !process.env.FIRST_SCREEN, timeout: 120_000 });
  await page.close();
}
await browser.close();
site.close();
