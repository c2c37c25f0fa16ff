import { test as base, expect } from '@playwright/test';
import { loseAndRestoreInPage } from './loss.js';
import { captureInPage, unpack } from './pixels.js';
import { serve } from './server.js';
import { installSpy } from './spy.js';

/** The Lab's own page, driven through the element's public members. */
export class LabPage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.element = page.locator('instancing-lab');
  }

  async open(query = '') {
    await this.page.goto(`${this.url}/?${query}`);
    await this.element.evaluate((lab) => lab.ready);
  }

  set(values) {
    return this.element.evaluate((lab, given) => lab.set(given), values);
  }

  values() {
    return this.element.evaluate((lab) => lab.values);
  }

  stats() {
    return this.element.evaluate((lab) => lab.stats);
  }

  async capture() {
    return unpack(await this.element.evaluate(captureInPage));
  }

  /** The GL calls that the spy sees while the settings are applied and drawn. */
  callsOf(values = {}) {
    return this.element.evaluate(async (lab, given) => {
      window.spy.calls = [];
      await lab.set(given);
      return window.spy.calls;
    }, values);
  }

  /** Loses the context, restores it, and waits for the picture. */
  loseAndRestore() {
    return this.element.evaluate(loseAndRestoreInPage);
  }
}

export const drawsIn = (calls) => calls.filter((call) => /^draw($|Arrays|Elements|Indexed)/.test(call.name));

// The test rig's own chatter, which no product could avoid.
export const RIG_NOISE = /GPU stall due to ReadPixels|CONTEXT_LOST_WEBGL: loseContext/;

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find a fixture's needs
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  /** Console errors, warnings and exceptions. Any left at the end fail the test. */
  problems: [
    async ({ page }, use) => {
      const problems = [];
      page.on('pageerror', (error) => problems.push(String(error)));
      page.on('console', (message) => {
        if (['error', 'warning'].includes(message.type()) && !RIG_NOISE.test(message.text())) {
          problems.push(message.text());
        }
      });
      await page.addInitScript(installSpy);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  lab: ({ page, site }, use) => use(new LabPage(page, site.url)),
});

export { expect };
