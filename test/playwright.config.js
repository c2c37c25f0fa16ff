import { defineConfig } from '@playwright/test';
import { executablePath, SWIFTSHADER } from './support/chromium.js';

export default defineConfig({
  testDir: 'browser',
  outputDir: 'output/browser',
  // A software renderer takes every core, and the guard reads contention as a slow device.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 480, height: 320 },
    locale: 'en-GB',
    launchOptions: { executablePath, args: SWIFTSHADER },
  },
});
