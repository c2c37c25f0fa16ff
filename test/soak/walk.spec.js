// Faults lie between features, where no planned test looks. WALK_SEEDS=1-20 picks the
// walks, WALK_STEPS their length, and WALK_REPLAY a file with the steps that one printed.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { IDS } from '../support/experiments.js';
import { RIG_NOISE } from '../support/fixtures.js';
import { serve } from '../support/server.js';
import { checkFigures, checkPicture, checkTyped } from './walker/checks.js';
import { installEyes, installLightCounts } from './walker/eyes.js';
import { planStep, randomFrom, Walker } from './walker/walker.js';

const { WALK_SEEDS = '1-2', WALK_STEPS = '500', WALK_REPLAY } = process.env;
const [FIRST, LAST = FIRST] = WALK_SEEDS.split('-').map(Number);
const FIGURES_EVERY = 25;
const PICTURE_EVERY = 250;
// Two of the mistakes, and some of the tasks' starters, make GL refuse a call on purpose.
const ON_PURPOSE = /INVALID_(VALUE|OPERATION).*(vertexAttribPointer|texImage2D|draw(Arrays|Elements))|too many errors/i;

test.describe.configure({ mode: 'parallel', timeout: 900_000 });

for (let seed = FIRST; seed <= LAST; seed++) {
  test(`walk ${seed} loses nothing and shows nothing false`, async ({ browser }, info) => {
    const site = await serve();
    const context = await browser.newContext({
      viewport: { width: 688, height: 600 },
      deviceScaleFactor: 0.5,
      locale: 'en-GB',
      reducedMotion: seed % 4 === 1 ? 'no-preference' : 'reduce',
    });
    context.setDefaultTimeout(60_000);
    await context.addInitScript(installEyes);
    if (seed % 5 !== 0) {
      await context.addInitScript(installLightCounts);
    }
    const problems = [];
    const openTab = async (address) => {
      const page = await context.newPage();
      let mayErr = false;
      // Not the address, which is written a moment after a change.
      await page.exposeFunction('onSettings', ({ exp, limit }) => {
        mayErr ||= ['mistakes', 'practice'].includes(exp) || limit === 'texture';
      });
      await page.addInitScript(() => addEventListener('lab-change', ({ detail }) => window.onSettings(detail.values)));
      page.on('pageerror', (error) => problems.push(error.stack));
      page.on('console', (message) => {
        const isExpected = RIG_NOISE.test(message.text()) || (mayErr && ON_PURPOSE.test(message.text()));
        if (message.type() === 'error' || (message.type() === 'warning' && !isExpected)) {
          problems.push(message.text());
        }
      });
      await page.goto(address);
      return page;
    };

    const random = randomFrom(seed);
    const steps = WALK_REPLAY
      ? readFileSync(WALK_REPLAY, 'utf8').trim().split('\n').map(JSON.parse)
      : Array.from({ length: Number(WALK_STEPS) }, () => planStep(random));
    const walker = new Walker(openTab);
    let taken = 0;
    try {
      await walker.start(`${site.url}/?exp=${IDS[(4 + seed) % IDS.length]}`);
      await walker.page.locator('[data-focus=lang]').waitFor();
      for (const step of steps) {
        taken++;
        await walker.take(step);
        if (taken % FIGURES_EVERY === 0) {
          await checkFigures(walker.page);
        }
        if (taken % PICTURE_EVERY === 0 || taken === steps.length) {
          await checkPicture(walker.page, openTab);
        }
        expect(problems).toEqual([]);
      }
      await checkTyped(walker.typed);
      expect(problems).toEqual([]);
      const pressed = new Set(steps.map(({ target }) => target));
      console.log(`walk ${seed}: ${pressed.size} different controls, ${walker.typed.length} texts typed`);
    } catch (error) {
      const lines = steps.slice(0, taken).map((step) => JSON.stringify(step));
      writeFileSync(info.outputPath('steps.txt'), lines.join('\n'));
      console.log(`${lines.join('\n')}\nIt ended at ${walker.page.url()} with ${JSON.stringify(problems)}.`);
      console.log(`${error.stack}\nTo replay: WALK_SEEDS=${seed} WALK_REPLAY=${info.outputPath('steps.txt')}`);
      // The end of a log should tell the cause, and Playwright follows a stack with the source.
      const last = lines.slice(-4).join('\n');
      const cause = `${error.message}\nAt ${walker.page.url()}, after:\n${last}`;
      throw Object.assign(new Error(cause), { stack: cause });
    } finally {
      await context.close();
      site.close();
    }
  });
}
