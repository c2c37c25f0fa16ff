// Chromium and Firefox. A driver is { version, open, evaluate, takeMessages, close }.
import { execFileSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import puppeteer from 'puppeteer-core';
import { FULL_BROWSER, HEADLESS } from '../support/chromium.js';

const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

async function drive(options) {
  const browser = await puppeteer.launch({ defaultViewport: { width: 1100, height: 700 }, ...options });
  const page = await browser.newPage();
  const messages = [];
  page.on('console', (message) => {
    if (['error', 'warn'].includes(message.type())) {
      messages.push(message.text());
    }
  });
  const driver = {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    takeMessages: () => messages.splice(0),
    close: () => browser.close(),
  };
  return { driver, browser, messages };
}

export async function launchChromium() {
  // As in Playwright: the sandbox does not start in a container.
  return (await drive({ executablePath: FULL_BROWSER, args: [...HEADLESS, '--no-sandbox'] })).driver;
}

export async function launchFirefox({ prefs, env } = {}) {
  const { driver, browser, messages } = await drive({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    headless: false,
    // By default Firefox falls silent after 32 warnings, which the mistakes would use up.
    extraPrefsFirefox: { ...QUIET_FIREFOX, 'webgl.max-warnings-per-context': 100_000, ...prefs },
    // The browser's own warnings never reach WebDriver, but this log has them.
    env: { ...process.env, MOZ_LOG: 'PageMessages:5', ...env },
  });
  createInterface(browser.process().stderr).on('line', (line) => {
    // The log also has what Firefox says about its own windows.
    if (/PageMessages.*(WebGL|127\.0\.0\.1)/.test(line)) {
      messages.push(line.replace(/^.*PageMessages /, ''));
    }
  });
  return driver;
}
