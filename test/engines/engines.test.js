import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { PNG } from 'pngjs';
import { IDS, settingOf, usesWebGPU } from '../support/experiments.js';
import { ROOT } from '../support/server.js';
import { cases, PLAIN, ROCKS } from './cases.js';
import { assertResembles, drawn } from './checks.js';
import { EnginePage, serveWatched } from './page.js';
import { launchChromium, launchFirefox } from './puppeteer.js';
import { launchWebKit } from './webkit.js';

const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };
const engines = new Set(['chromium', ...(process.env.ENGINES?.split(/[ ,]+/) ?? Object.keys(LAUNCHERS))]);
const OUTPUT = join(ROOT, 'test/output/engines');
const PATIENCE = { timeout: 180_000 };

// How far 8x8 blocks may be from Chromium's, unless a case says otherwise.
const WITHIN = 0.05;

const references = new Map();

async function save(picture, name) {
  await mkdir(OUTPUT, { recursive: true });
  await writeFile(join(OUTPUT, `${name.replace(/\W+/g, '-')}.png`), PNG.sync.write(picture));
}

for (const engine of engines) {
  describe(engine, () => {
    const pictures = engine === 'chromium' ? references : new Map();
    let site;
    let driver;
    let page;

    before(async () => {
      site = await serveWatched();
      driver = await LAUNCHERS[engine](site);
      page = new EnginePage(driver, site.url);
      await page.open({ exp: 'calls', ...PLAIN });
    }, PATIENCE);

    after(async () => {
      await driver?.close();
      site.close();
    });

    it('loads with a clean console', PATIENCE, async (context) => {
      context.diagnostic(driver.version);
      assert.deepEqual(await page.takeProblems(), []);
    });

    it('would be caught making a GL error or a warning', PATIENCE, async () => {
      await driver.evaluate(async () => {
        watcher.contexts.at(-1).enable(1);
        console.warn('on purpose');
        await lab.set();
      });
      const problems = (await page.takeProblems()).join('\n');
      assert.match(problems, /GL error 0x500/);
      assert.match(problems, /WebGL.*enable/);
      assert.match(problems, /on purpose/);
    });

    for (const { name, values, checks, act, within = WITHIN, mayComplain } of cases) {
      it(name, PATIENCE, async (context) => {
        let picture = await page.draw(values);
        picture = (await act?.(page, picture)) ?? picture;
        const problems = await page.takeProblems();
        pictures.set(name, picture);
        await save(picture, `${name} ${engine}`);

        assert.deepEqual(
          problems.filter((problem) => !mayComplain?.test(problem)),
          [],
        );
        for (const check of checks) {
          check(picture, pictures);
        }
        if (engine !== 'chromium' && within !== null) {
          const error = assertResembles(picture, references.get(name), "Chromium's", within);
          context.diagnostic(`${(100 * error).toFixed(1)}% from Chromium's picture`);
        }
      });
    }

    for (const exp of IDS.filter(usesWebGPU)) {
      it(`${exp} draws by every method, or says what the browser lacks`, PATIENCE, async (context) => {
        const lacking = await driver.evaluate(async () => !(await navigator.gpu?.requestAdapter()));
        context.diagnostic(lacking ? 'no WebGPU adapter' : 'has WebGPU');
        assert.ok(!lacking || engine !== 'chromium');
        for (const method of settingOf(exp, 'method').choices) {
          const drawing = page.draw({ ...PLAIN, ...ROCKS, exp, method });
          if (lacking) {
            await assert.rejects(drawing, /WebGPU/);
            const shown = await driver.evaluate(() => lab.shadowRoot.querySelector('.lab').textContent);
            assert.match(shown, /The full page still has the explanation and the code/);
            assert.match(shown, /@group\(0\)/);
          } else {
            drawn(await drawing);
          }
        }
        drawn(await page.draw({ ...PLAIN, exp: 'calls' }));
        const unexpected = (await page.takeProblems()).filter((problem) => !(lacking && /WebGPU/.test(problem)));
        assert.deepEqual(unexpected, []);
      });
    }
  });
}
