// Every experiment at the widths of a desktop, an article and a phone.
import { createRequire } from 'node:module';
import { IDS, SIDES } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const LIGHT = 'guard=off&time=0&aa=off&count=60&backdrop=off';

for (const [width, lang, theme, ui] of [
  [1280, 'en', 'light', 'full'],
  [390, 'zh', 'dark', 'full'],
  [688, 'zh', 'light', 'compact'],
  [360, 'en', 'dark', 'compact'],
]) {
  test(`at ${width} px, ${lang}, ${theme}, ${ui}: no axe violation, overflow or missing text`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height: 740 });
    await lab.open(`${LIGHT}&lang=${lang}&theme=${theme}&ui=${ui}`);
    await page.addScriptTag({ path: AXE });
    for (const exp of IDS) {
      await lab.set({ exp, count: 24 });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      // An embed has no heading of the first level: that is the article's.
      const found = violations.filter(({ id }) => ui === 'full' || id !== 'page-has-heading-one');
      expect(found.map(({ id, nodes }) => `${exp} ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), exp).toBe(width);
      const words = await page.locator('.core').innerText();
      expect(words, exp).not.toMatch(/\b(setting|choice|figure|note|via|level|model|inspect)\.[a-z]|undefined|NaN/);
      if (!SIDES[exp].preview) {
        // An experiment's own choice of task or question may come before the settings.
        const controls = page.locator('.core :is(.control, .own button, .own select):visible');
        const tops = await controls.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
        await expect(page.locator('canvas'), exp).toBeInViewport({ ratio: 1 });
        await expect(controls.nth(tops.indexOf(Math.min(...tops))), exp).toBeInViewport({ ratio: 1 });
      }
    }
  });
}
