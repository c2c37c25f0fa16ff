import { defineConfig } from '@playwright/test';
import { executablePath, HEADLESS } from './support/chromium.js';

export default defineConfig({
  projects: ['browser', 'faults', 'pictures', 'examples', 'capture', 'sites', 'soak'].map((name) => ({
    name,
    testDir: name,
    outputDir: `output/${name}`,
  })),
  // Loading a page keeps one core busy and drawing keeps both, so two overlap well.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 480, height: 320 },
    locale: 'en-GB',
    launchOptions: { executablePath, args: HEADLESS },
  },
});
