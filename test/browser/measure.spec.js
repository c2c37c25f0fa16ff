// Whole runs are in pictures/measure.spec.js.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';

const version1 = readFileSync(new URL('kept-measurement-v1.json', import.meta.url), 'utf8');

test('a result that a tab kept in version 1 opens whole', async ({ lab, page }) => {
  await page.addInitScript((kept) => {
    sessionStorage.setItem('instancing-lab:measurement', kept);
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  }, version1);
  await lab.open('exp=measure&aa=off&lang=en');
  await expect(page.locator('.measure-fit')).toContainText('and draw 200 to 230 copies: Uniforms, Texture, Feedback.');
  await expect(page.locator('.measure-verdict')).toContainText('they draw 150 and 170 copies');
  await expect(page.locator('.measure-earlier')).toBeHidden();
  await page.getByRole('button', { name: 'Copy JSON' }).click();
  expect(JSON.parse(await page.evaluate(() => window.copied))).toEqual(JSON.parse(version1).result);

  for (const [count, answer] of [
    [200, 'With 200 copies, these methods reach 60 fps: Uniforms, Texture, Feedback.'],
    [201, 'With 201 copies, these methods reach 60 fps: Uniforms.'],
  ]) {
    await lab.set({ count });
    await expect(page.locator('.measure-fit')).toHaveText(answer);
  }
  await lab.set({ size: 4, lang: 'zh' });
  await expect(page.locator('.measure-earlier')).toBeVisible();
  await expect(page.locator('.measure')).not.toContainText('measure.');
});
