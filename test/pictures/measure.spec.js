import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { toCSV } from '../../web/experiments/measure/export.js';
import { expect, test } from '../support/fixtures.js';
import { sheet } from '../support/models.js';
import { shareDiffering } from '../support/pixels.js';

const METHODS = ['attributes', 'loop', 'merged', 'uniforms', 'ubo', 'texture', 'feedback', 'javascript'];
const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), 'utf8');
const version1 = JSON.parse(await read('internal/experiments/measure/timing/testdata/result-v1.json'));

const button = (page, name) => page.getByRole('button', { name });
const finished = (page) => expect(page.locator('.measure-results')).toBeVisible({ timeout: 120_000 });

async function saved(page, kind) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, `Download ${kind}`).click()]);
  return readFile(await download.path(), 'utf8');
}

/** The paths to a value's fields, with all the items of an array taken as one. */
function fieldsOf(value, path = '') {
  if (value === null || typeof value !== 'object') {
    return [path];
  }
  const entries = Object.entries(value);
  return [path, ...entries.flatMap(([key, field]) => fieldsOf(field, Array.isArray(value) ? path : `${path}.${key}`))];
}

/** Runs in the page: acts once, in the task after a timed sample's readPixels. */
function afterTimedSample(action) {
  const actions = {
    hide() {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    antialias() {
      document.querySelector('instancing-lab').set({ aa: true });
    },
    lose() {
      const { gl } = window.spy;
      const extension = gl.getExtension('WEBGL_lose_context');
      gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext()), {
        once: true,
      });
      extension.loseContext();
    },
  };
  return new Promise((resolve) => {
    window.spy.onCall = (name) => {
      window.spy.calls.length = 0;
      if (name === 'endQuery') {
        window.spy.onCall = () => {
          window.spy.calls.length = 0;
        };
        queueMicrotask(() => resolve(actions[action]()));
      }
    };
  });
}

test('a real run gives a chart, a table, a verdict and both files', async ({ lab, page }) => {
  await page.setViewportSize({ width: 900, height: 700 });
  // Long enough for a verdict's three samples while another test has the cores.
  await lab.open('exp=measure&aa=off&seconds=60');
  await page.evaluate(() => {
    // Keeps one frame of each loop at 10 rocks of one mesh, and the picture that it made.
    const { spy } = window;
    window.frames10 = {};
    spy.onCall = (name, _, gl) => {
      if (name !== 'flush') {
        return;
      }
      const calls = spy.calls.slice(spy.calls.findLastIndex((call) => call.name === 'viewport'));
      const matrix = calls.findLast((call) => call.name === 'uniformMatrix4fv');
      const language = matrix?.args.length === 3 ? 'go' : 'javascript';
      const draws = calls.filter((call) => call.name === 'drawElements');
      if (draws.length === 10) {
        if (window.frames10.indices !== draws[0].args[1]) {
          window.frames10 = { indices: draws[0].args[1] };
        }
        const pixels = new Uint8Array(4 * 960 * 540);
        gl.readPixels(0, 0, 960, 540, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        const sum = pixels.reduce((total, byte, index) => total + (index % 4 < 3 ? byte * index : 0), 0);
        const seen = calls.map((call) => (call.name === 'uniformMatrix4fv' ? call.name : call));
        window.frames10[language] = { seen, sum };
      }
      spy.calls = [];
      spy.recording = !(window.frames10.go && window.frames10.javascript);
    };
  });
  await button(page, 'Start measuring').click();
  await expect(page.getByRole('progressbar', { name: 'Measuring…' })).toBeVisible();
  await finished(page);

  const frames = await page.evaluate(() => window.frames10);
  expect(frames.go.sum).toBeGreaterThan(0);
  expect(frames.javascript).toEqual(frames.go);

  const result = JSON.parse(await saved(page, 'JSON'));
  expect(result).toMatchObject({ format: version1.format, version: 1, outcome: 'complete' });
  expect(result.device).toMatchObject({ software: true, renderer: expect.stringContaining('llvmpipe') });
  expect(result.settings).toEqual({ ...version1.settings, seconds: 60 });
  const required = fieldsOf(version1).filter((field) => !field.startsWith('.bridge.'));
  expect(fieldsOf(result)).toEqual(expect.arrayContaining(required));
  expect(result.meshes.map((mesh) => mesh.triangles)).toEqual([20, 320, 80]);
  const { series } = result.meshes[2];
  expect(series.map(({ method }) => method)).toEqual(METHODS);
  for (const { method, points } of series) {
    expect(points.length, method).toBeGreaterThan(0);
    for (const { count, drawCalls, frameMs } of points) {
      expect(drawCalls === count, method).toBe(['loop', 'javascript'].includes(method));
      expect([frameMs.high >= frameMs.median, frameMs.median >= frameMs.low, frameMs.low > 0]).not.toContain(false);
    }
  }
  expect(await saved(page, 'CSV')).toBe(toCSV(result));

  const points = series.flatMap((each) => each.points).length;
  await page.locator('.measure summary').click();
  await expect(page.locator('.measure-chart .mark')).toHaveCount(points);
  // One more row has the small picture that tests for fill.
  await expect(page.locator('.measure-points tbody tr')).toHaveCount(points + 1);
  await expect(page.locator('.measure-holds tr')).toHaveCount(METHODS.length);
  await expect(page.locator('.measure-results .measure-warning').first()).toContainText('software renderer');
  await expect(page.locator('.measure-verdict')).toContainText(
    /For a mesh of 80 .* limited by (vertices|filling pixels|submitting calls)/,
  );
  const [instanced, looped] = [series[0], series[7]].map(({ holds }) => holds.count.toLocaleString('en'));
  await expect(page.locator('.measure-verdict')).toContainText(
    new RegExp(` ${instanced} (and|against) ${looped}\\b| ${looped} against ${instanced}\\b`),
  );
  await page.getByRole('radiogroup', { name: 'Triangles' }).getByRole('radio', { name: '320' }).check();
  await expect(page.locator('.measure-verdict')).toContainText('For a mesh of 320 triangles');

  await lab.set({ lang: 'zh', ui: 'compact' });
  await expect(page.locator('.measure-verdict')).toContainText('瓶颈');
  await expect(page.locator('.measure')).not.toContainText('measure.');
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await lab.element.evaluate((element) => window.axe.run(element));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test('a hidden tab and a lost context void a sample, and the run goes on', async ({ lab, page }) => {
  await lab.open('exp=measure&aa=off&seconds=8&shape=tree');
  const hidden = page.evaluate(afterTimedSample, 'hide');
  await button(page, 'Start measuring').click();
  await hidden;
  const callsWhileHidden = await page.evaluate(async () => {
    let calls = 0;
    window.spy.onCall = () => calls++;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return calls;
  });
  expect(callsWhileHidden).toBe(0);
  const lost = page.evaluate(afterTimedSample, 'lose');
  await page.evaluate(() => {
    delete document.hidden;
  });
  await lost;
  await finished(page);
  const result = JSON.parse(await saved(page, 'JSON'));
  expect(result).toMatchObject({ outcome: 'complete', voided: { hidden: 1, lost: 1 } });
  expect(result.meshes[2]).toMatchObject({ shape: 'tree', subMeshes: 2 });
  await expect(page.locator('.measure-conditions')).toContainText(
    '1 because the tab was hidden, 1 because the context was lost',
  );
});

test('cancelling or leaving ends the run and gives the picture back', async ({ lab, page }) => {
  await lab.open('exp=measure&aa=off&seconds=120');
  const before = await lab.capture();
  const live = await page.evaluate(() => window.spy.live);
  await button(page, 'Start measuring').click();
  await expect(page.locator('.measure-run')).toContainText('20 triangles');
  await button(page, 'Cancel').click();
  await lab.set({});
  expect(shareDiffering(await lab.capture(), before)).toBe(0);
  expect(await page.evaluate(() => window.spy.live)).toBe(live);

  await button(page, 'Start measuring').click();
  await lab.set({ exp: 'calls' });
  await lab.set({ exp: 'measure' });
  await expect(button(page, 'Start measuring')).toBeVisible();
  await expect(page.locator('.measure-results')).toHaveCount(0);
});

test('a result names its model, answers for a count, and never passes for a later one', async ({ lab, page }) => {
  const load = (name) =>
    lab.element.evaluate((element, [text, name]) => element.loadModel([new File([text], name)]), [sheet(3), name]);
  await lab.open('exp=measure&aa=off&seconds=8');
  await load('<b>first.obj');
  await button(page, 'Start measuring').click();
  await finished(page);
  await expect(page.locator('.measure-conditions')).toContainText('<b>first.obj');
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await button(page, 'Copy JSON').click();
  const json = await saved(page, 'JSON');
  expect(await page.evaluate(() => window.copied)).toBe(json);
  expect(JSON.parse(json).meshes[2].model).toBe('<b>first.obj');

  const [fit, earlier] = [page.locator('.measure-fit'), page.locator('.measure-earlier')];
  await lab.set({ count: 10 });
  await expect(fit).toContainText(/^With 10 copies, these methods reach 60 fps: \w/);
  await lab.set({ count: 1e6 });
  await expect(fit).toContainText(/^With 1,000,000 copies, no method (that was timed )?reaches 60 fps\..* Try /);
  await expect(earlier).toBeHidden();

  await button(page, 'Measure again').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The last run was not finished')).toBeVisible();
  await expect(earlier).toBeHidden();
  await load('second.obj');
  await expect(earlier).toBeVisible();
  await expect(earlier).toContainText('The model or the settings have changed');
});

test('switching aa loses no context, and leaves the result an earlier one', async ({ lab, page }) => {
  await lab.open('exp=measure&aa=off&seconds=8');
  const switched = page.evaluate(afterTimedSample, 'antialias');
  await button(page, 'Start measuring').click();
  await switched;
  await finished(page);
  expect(JSON.parse(await saved(page, 'JSON')).voided).toMatchObject({ lost: 0, freed: 1 });
  await expect(page.locator('.measure-conditions')).not.toContainText('because the context was lost');
  await expect(page.locator('.measure-earlier')).toBeVisible();
});

test('the last result is there, and current, after every way of leaving', async ({ lab, page }) => {
  await lab.open('exp=measure&aa=off&seconds=5');
  await button(page, 'Start measuring').click();
  await finished(page);
  const shown = () => page.locator('.measure-holds td').allTextContents();
  const before = await shown();
  const onAndBack = async () => {
    await page.locator('.next-step').click();
    await expect(page).toHaveURL(/exp=calls/);
    await page.goBack();
  };
  const ways = {
    'the next step, and Back': onAndBack,
    'another language': () => lab.set({ lang: 'zh' }).then(() => lab.set({ lang: 'en' })),
    'aa and back': async () => {
      await lab.set({ aa: true });
      await expect.soft(page.locator('.measure-earlier')).toBeVisible();
      await lab.set({ aa: false });
    },
    'the middle of a second run': () => button(page, 'Measure again').click().then(onAndBack),
    'a new player, during a run': async () => {
      await button(page, 'Measure again').click();
      await lab.element.evaluate(async (element) => {
        const parent = element.parentNode;
        element.remove();
        await new Promise((resolve) => setTimeout(resolve));
        parent.append(element);
        await element.ready;
      });
    },
    'a link to another step, and Back': () => lab.open('exp=divisor').then(() => page.goBack()),
  };
  for (const [way, leaveAndReturn] of Object.entries(ways)) {
    await leaveAndReturn();
    await expect(page.locator('.measure-results'), way).toBeVisible();
    await expect.soft(page.locator('.measure-status'), way).toHaveText('The results are below.');
    await expect.soft(page.locator('.measure-earlier'), way).toBeHidden();
    expect(await shown(), way).toEqual(before);
  }
});

test('the CSV of version 1 keeps its columns, and text stays text', () => {
  const [heading, first] = toCSV(version1).slice(1).split('\r\n');
  expect(heading.replaceAll('"', '')).toBe(
    'shape,triangles,subMeshes,method,count,drawCalls,samples,framesPerSample,frameMs,frameLowMs,frameHighMs,' +
      'submitMs,submitLowMs,submitHighMs,submitBelowMs,gpuMs,gpuLowMs,gpuHighMs,holdsCount,holdsBasis,' +
      'seconds,width,height,view,size,radius,spread,seed,renderer,software,clockStepMs,gpuTimer,userAgent,' +
      'outcome,date,format,version' +
      // Columns are added after those.
      ',model',
  );
  expect(first).toContain('"rock",20,1,"attributes",1000,1,5,80,0.2,0.19,0.22,,,,0.002,0.1,0.09,0.11,170000,');
  const cells = {
    '=1+1': `"'=1+1"`,
    '+1': `"'+1"`,
    '-1': `"'-1"`,
    '@A1': `"'@A1"`,
    '\t=1': `"'\t=1"`,
    'a "b", c\n显卡': '"a ""b"", c\n显卡"',
  };
  for (const [renderer, cell] of Object.entries(cells)) {
    expect(toCSV({ ...version1, device: { ...version1.device, renderer } })).toContain(`,${cell},false,`);
  }
});
