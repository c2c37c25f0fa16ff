// The element's life: loading late, sleeping, moving, leaving and failing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CHEAP,
  expect,
  expectDrawn,
  GAP,
  HEAD,
  holdings,
  liveContexts,
  passFrames,
  pictureOf,
  QUADS,
  ready,
  test,
  valuesOf,
} from '../support/pages.js';
import { shareDiffering, shareLit } from '../support/pixels.js';
import { DIST } from '../support/server.js';

const readWasm = () => readFileSync(join(DIST, 'main.wasm'));
const eventsOf = (page, type) => page.evaluate((wanted) => window.events.filter((e) => e.type === wanted), type);
const numbered = (length, more = '') =>
  Array.from({ length }, (_, at) => `<instancing-lab exp="calls" count="${at + 4}" ${CHEAP} ${more}></instancing-lab>`);

test('follows its attributes, and reports each change of its values once', async ({ page, host }) => {
  const lab = await host.open(`<instancing-lab exp="divisor" divisor="2" ${CHEAP}></instancing-lab>`);
  await ready(lab);
  const before = await pictureOf(lab);
  expect(await valuesOf(lab)).toMatchObject({ exp: 'divisor', divisor: 2, ui: 'compact' });

  await lab.evaluate((element) => element.setAttribute('divisor', '4'));
  expect(shareDiffering(before, await pictureOf(lab))).toBeGreaterThan(0.05);
  await lab.evaluate((element) => element.setAttribute('class', 'wide'));
  await lab.evaluate((element) => element.set({ divisor: 4 }));
  await lab.evaluate((element) => element.removeAttribute('divisor'));
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'zh-CN'));
  await lab.evaluate((element) => element.set({ divisor: 99 }));
  const changes = await eventsOf(page, 'lab-change');
  expect(changes.map(({ values }) => `${values.divisor} ${values.lang}`).join()).toBe('2 en,4 en,1 en,1 zh,8 zh');
  expect(changes.at(-1).values).toEqual(await valuesOf(lab));
});

test('to save data, downloads nothing until it is near, and then only on a click if so asked', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  const lab = await host.open(`${GAP}${QUADS}${GAP}<instancing-lab exp="divisor" start="click"></instancing-lab>`);
  await lab.last().scrollIntoViewIfNeeded();
  await passFrames(page);
  expect(host.wasm).toEqual([]);
  await lab.last().getByRole('button', { name: 'Start' }).click();
  await expectDrawn(lab.last());
  expect(await valuesOf(lab.first())).toEqual({});
  await lab.first().scrollIntoViewIfNeeded();
  await expectDrawn(lab.first());
  expect(host.wasm).toHaveLength(1);
});

test('an iframe with start=click waits for its click too', async ({ page, host }) => {
  await host.open('<iframe src="/lab/?exp=calls&ui=compact&start=click" height="560"></iframe>', { head: '' });
  const lab = page.frameLocator('iframe').locator('instancing-lab');
  await expect(lab.getByRole('button', { name: 'Start' })).toBeVisible();
  await passFrames(page);
  expect(host.wasm).toEqual([]);
  await lab.getByRole('button', { name: 'Start' }).click();
  await expectDrawn(lab);
});

test('24 embeds, scrolled down and up, share one runtime and a few contexts', async ({ page, host }) => {
  const labs = await host.open(numbered(24).join(''));
  const down = Array.from({ length: 24 }, (_, index) => index);
  for (const index of [...down, ...down.toReversed()]) {
    await labs.nth(index).evaluate((element) => element.scrollIntoView());
    await expectDrawn(labs.nth(index));
    expect(await labs.nth(index).evaluate((element) => element.stats.instances)).toBe(index + 4);
    expect(await liveContexts(page)).toBeLessThanOrEqual(4);
  }
  expect(host.wasm).toHaveLength(1);
  expect(await page.evaluate(() => window.spy.runtimes)).toBe(1);
});

test('out of sight it stops, frees its context, and comes back as it was', async ({ page, host }) => {
  const lab = await host.open(`<instancing-lab count="200" detail="20" aa="off" guard="off"></instancing-lab>${GAP}`);
  await ready(lab);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => liveContexts(page)).toBe(0);
  await page.evaluate(() => window.spy.calls.splice(0).length);
  await passFrames(page);
  expect(await page.evaluate(() => window.spy.calls.length)).toBe(0);

  await lab.evaluate((element) => element.set({ time: 3, radius: 90, yaw: 40 }));
  const unseen = await pictureOf(lab);
  await expect.poll(() => liveContexts(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expectDrawn(lab);
  expect(shareDiffering(unseen, await pictureOf(lab))).toBe(0);
});

test('the full page keeps its picture when scrolled past its first screen', async ({ page, lab }) => {
  await lab.open('exp=divisor');
  await page.evaluate(() => scrollTo(0, 600));
  await passFrames(page);
  expect(await page.evaluate(() => [scrollY, window.spy.contexts.length])).toEqual([600, 1]);
  expect(await liveContexts(page)).toBe(1);
});

for (const [state, body] of Object.entries({
  'far down the page': GAP + QUADS,
  'waiting for a click': QUADS.replace('>', ' start="click">'),
  'not displayed': `<div hidden>${QUADS}</div>`,
})) {
  test(`a script can set, capture and trace an embed that is ${state}`, async ({ host }) => {
    const lab = await host.open(body);
    await lab.evaluate((element) => element.set({ count: 25 }));
    expect(await lab.evaluate((element) => element.stats.instances)).toBe(25);
    expect(shareLit(await pictureOf(lab))).toBeGreaterThan(0.05);
    const calls = await lab.evaluate((element) => element.trace());
    expect(calls.filter(({ name }) => /^draw.*Instanced$/.test(name))).toHaveLength(1);
  });
}

test('20 unseen embeds captured at once take turns', async ({ page, host }) => {
  await host.open(GAP + numbered(20, 'ui="canvas"').join(''));
  const { drawn, most } = await page.evaluate(async () => {
    let most = 0;
    window.spy.onCall = (name) => {
      if (name === 'fenceSync') {
        most = Math.max(most, window.spy.contexts.filter((gl) => !gl.isContextLost()).length);
      }
    };
    const labs = [...document.querySelectorAll('instancing-lab')];
    const pictures = await Promise.all(labs.map((lab) => lab.capture()));
    const isLit = (value, at) => at % 4 < 3 && value > 100;
    return { most, drawn: pictures.filter(({ data }) => data.some(isLit)).length };
  });
  expect(drawn).toBe(20);
  expect(most).toBeLessThanOrEqual(3);
});

test('settings given before it loads act as they would after', async ({ page, host }) => {
  await host.open('');
  const outcome = await page.evaluate(async () => {
    const lab = document.createElement('instancing-lab');
    const outside = await lab.set({ exp: 'calls', count: 7 }).catch((error) => error.message);
    const inserted = lab.set({ exp: 'instanceid' });
    document.body.append(lab);
    await inserted;
    const other = lab.values.count;
    await lab.set({ exp: 'calls' });
    return { outside, other, own: lab.values.count };
  });
  expect(outcome).toEqual({ outside: expect.stringContaining('page'), other: 100, own: 7 });
});

test('moving keeps the context; removal frees all, and it can come back', async ({ page, host }) => {
  const lab = await host.open(`${QUADS}<div></div>`);
  await ready(lab);
  await lab.evaluate((element) => element.set({ count: 49 }));
  const before = await pictureOf(lab);
  await lab.evaluate((element) => document.querySelector('div').append(element));
  await passFrames(page);
  await expectDrawn(lab);
  expect(await page.evaluate(() => window.spy.contexts.length)).toBe(1);

  const interrupted = await lab.evaluate((element) => {
    window.kept = element;
    const drawing = element.set({});
    element.remove();
    return drawing.catch((error) => error.message);
  });
  expect(interrupted).toContain('removed');
  expect([await liveContexts(page), await page.evaluate(() => window.spy.live)]).toEqual([0, 0]);

  const drawnWhenReady = await page.evaluate(async () => {
    document.body.prepend(window.kept);
    await window.kept.ready;
    return window.kept.stats.instances;
  });
  expect(drawnWhenReady).toBe(49);
  expect(shareDiffering(before, await pictureOf(lab))).toBe(0);
});

test('removal during the download leaves nothing behind', async ({ page, host }) => {
  const requested = new Promise((resolve) => {
    host.pages['/lab/main.wasm'] = (_, response) => resolve(response);
  });
  await host.open(QUADS);
  const response = await requested;
  const message = await page.evaluate(() => {
    const lab = document.querySelector('instancing-lab');
    lab.remove();
    return lab.ready.catch((error) => error.message);
  });
  expect(message).toContain('removed');
  response.end(readWasm());
  await page.waitForFunction(() => window.spy.runtimes);
  await passFrames(page);
  expect(await page.evaluate(() => [window.spy.contexts.length, window.events.length])).toEqual([0, 0]);
  expect((await holdings(page)).elements).toBe(0);
});

test('a failed download is shown, reported once, and mended once another embed loads', async ({ page, host }) => {
  host.pages['/lab/main.wasm'] = '<!doctype html>';
  const labs = await host.open(`${QUADS}${GAP}${QUADS}`);
  const [lab, other] = [labs.first(), labs.last()];
  const message = await lab.evaluate((element) => element.ready.catch((error) => error.message));
  expect(message).toContain('optimizeDeps.exclude');
  await expect(lab.getByRole('alert')).toHaveText(message);
  await expect(lab.evaluate((element) => element.set({ count: 9 }))).rejects.toThrow(message);
  expect(await eventsOf(page, 'lab-error')).toEqual([{ type: 'lab-error', code: 'notWasm', message }]);

  delete host.pages['/lab/main.wasm'];
  await other.evaluate((element) => element.set({}));
  await ready(lab);
  expect(await lab.evaluate((element) => element.stats.instances)).toBe(9);
});

test('a cached script that meets a newer wasm says so', async ({ host }) => {
  const lab = await host.open(QUADS);
  await ready(lab);
  const version = new URL(host.wasm[0]).searchParams.get('v');
  const newer = readWasm();
  newer.write('0'.repeat(version.length), newer.indexOf(version));
  host.pages['/lab/main.wasm'] = newer;
  await host.open(QUADS);
  await expect(lab.getByRole('alert')).toContainText('different versions');
});

test('two copies of the script start one runtime', async ({ page, host }) => {
  const head = `${HEAD}<script type="module" src="/lab/module.js"></script>`;
  const labs = await host.open(QUADS + QUADS, { head });
  await labs.evaluateAll((elements) => Promise.all(elements.map((element) => element.set({}))));
  expect([host.wasm.length, await page.evaluate(() => window.spy.runtimes)]).toEqual([1, 1]);
});
