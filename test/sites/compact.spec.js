// The compact embed: what it says, and the room that it takes.
import { CHEAP, expect, expectDrawn, QUADS, ready, test, valuesOf } from '../support/pages.js';

const withAttributes = (more) => QUADS.replace('>', ` ${more}>`);
const set = (lab, values) => lab.evaluate((element, given) => element.set(given), values);

for (const width of [360, 688]) {
  test(`the belt and its vertex array take 560 px, at ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width: width + 16, height: 700 });
    const lab = await host.open(
      `<instancing-lab count="200" panel="array" caption="Four <b>locations" ${CHEAP}></instancing-lab>`,
    );
    await expectDrawn(lab);
    await expect(lab.locator('[rowspan="4"] code')).toHaveText('mat4 model');
    await expect(lab.locator('.hint')).toHaveText('Four <b>locations');
    expect((await lab.boundingBox()).height).toBe(560);
    await lab.evaluate((element) => element.setAttribute('figures', 'off'));
    await lab.evaluate((element) => element.setAttribute('caption', 'Another'));
    await expect(lab.locator('.figures')).toBeHidden();
    await expect(lab.locator('.hint')).toHaveText('Another');
    expect((await lab.boundingBox()).height).toBe(560);
  });
}

test.use({ viewport: { width: 704, height: 700 } });

test('it names what it shows, before Start too, and keeps the focus after', async ({ page, host }) => {
  const lab = await host.open(`${withAttributes('method="Loop" start="click"')}<a href="#after">After</a>`);
  await expect(lab.locator('.label strong')).toHaveText('Instancing Lab · Draw calls · Loop');
  await lab.getByRole('button', { name: 'Start' }).press('Enter');
  await expectDrawn(lab);
  await expect(lab.locator('.footer strong')).toHaveText('Draw calls · Loop');
  await expect(lab).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(lab.getByRole('slider')).toBeFocused();
});

test('its hint names no hidden control, and a misspelt control gets a note', async ({ host }) => {
  const lab = await host.open(withAttributes('controls="cout"'));
  await expect(lab.locator('.warning')).toContainText('no control called “cout”');
  await expect(lab.getByRole('slider')).toBeVisible();
  await expect(lab.locator('.hint')).toContainText('switch the method');
  await set(lab, { controls: 'count' });
  await expect(lab.locator('.hint')).toHaveText('One draw for all, or one for each');
});

test('its first picture has its final size', async ({ page, host }) => {
  for (const exp of ['divisor', 'millions', 'mistakes']) {
    await host.open('');
    const heights = await page.evaluate(async (markup) => {
      document.body.innerHTML = markup;
      const lab = document.querySelector('instancing-lab');
      const [cover, stage] = ['.cover', '.stage'].map((each) => lab.shadowRoot.querySelector(each));
      const uncovered = new Promise((resolve) => {
        new MutationObserver(() => cover.hidden && resolve(stage.querySelector('canvas').height)).observe(cover, {
          attributes: true,
        });
      });
      const early = await lab.capture();
      await lab.set({});
      return [await uncovered, early.height, stage.clientHeight];
    }, `<instancing-lab exp="${exp}" count="24" ${CHEAP}></instancing-lab>`);
    expect(new Set(heights).size, `${exp}: ${heights}`).toBe(1);
  }
});

for (const [panel, narrowest] of Object.entries({ none: 312, timeline: 360 })) {
  test(`the length of a time does not resize the picture, with panel=${panel}`, async ({ host }) => {
    // No still is for these settings, so no room is kept and the layout is the natural one.
    const lab = await host.open(withAttributes(`panel="${panel}"`));
    await ready(lab);
    for (const lang of ['en', 'zh']) {
      await set(lab, { lang });
      await expect(lab.locator(panel === 'none' ? '.comparison' : '.timed').last()).toContainText(/\d m?s/);
      const unsteady = await lab.evaluate((element, first) => {
        const TIME = /([<≤]\s)?[\d.]+ m?s\b/g;
        const times = [...element.shadowRoot.querySelectorAll('.core *')]
          .flatMap((each) => [...each.childNodes])
          .filter((node) => node.data?.match(TIME));
        const heightWith = (reading) => {
          for (const node of times) {
            node.data = node.data.replace(TIME, reading);
          }
          return element.shadowRoot.querySelector('.stage').offsetHeight;
        };
        const widths = [];
        for (let width = first; width <= 688; width += 4) {
          element.style.width = `${width}px`;
          if (new Set(['1 ms', '<\u00a00.1 ms', '≤\u00a0999 ms'].map(heightWith)).size > 1) {
            widths.push(width);
          }
        }
        return widths;
      }, narrowest);
      expect(unsteady, lang).toEqual([]);
    }
  });
}

test('a GPU time that comes after its frame does not uncover a picture of the wrong size', async ({ page, host }) => {
  await host.open('');
  const { finished, shown, final } = await page.evaluate(async (markup) => {
    const gl = WebGL2RenderingContext.prototype;
    const { deleteSync, getQueryParameter } = gl;
    const finished = [];
    let isAnswered = false;
    gl.deleteSync = function (fence) {
      finished.push(this.canvas.height);
      queueMicrotask(() => {
        isAnswered = true;
      });
      deleteSync.call(this, fence);
    };
    gl.getQueryParameter = function (query, name) {
      return name === this.QUERY_RESULT_AVAILABLE ? isAnswered : getQueryParameter.call(this, query, name);
    };
    document.body.innerHTML = markup;
    const lab = document.querySelector('instancing-lab');
    const [cover, stage] = ['.cover', '.stage'].map((each) => lab.shadowRoot.querySelector(each));
    const uncovered = new Promise((resolve) => {
      new MutationObserver(() => cover.hidden && resolve(finished.at(-1))).observe(cover, { attributes: true });
    });
    await lab.ready;
    return { finished, shown: await uncovered, final: stage.clientHeight };
  }, `<instancing-lab exp="millions" count="24" ${CHEAP}></instancing-lab>`);
  expect(finished[0], 'the first report takes room from the picture').toBeGreaterThan(final);
  expect(shown).toBe(final);
});

test('a button that leads to another experiment leaves a way back', async ({ host }) => {
  const lab = await host.open(withAttributes('method="loop"'));
  await lab.getByRole('button', { name: 'Measure this device' }).click();
  await lab.getByRole('button', { name: 'Back to Draw calls' }).click();
  expect(await valuesOf(lab)).toMatchObject({ exp: 'calls', method: 'loop', count: 16 });
  await set(lab, { exp: 'divisor' });
  await expect(lab.locator('.back')).toHaveCount(0);
});

test('in an iframe the details open in sight, and what cannot fit makes the frame taller', async ({ page, host }) => {
  await host.open(
    '<iframe src="/lab/?exp=calls&ui=compact&aa=off&caption=Mine" width="360" height="560" frameborder="0"></iframe>',
    { head: '' },
  );
  const [frame, lab] = [page.locator('iframe'), page.frameLocator('iframe').locator('instancing-lab')];
  await ready(lab);
  await expect(lab.locator('.hint')).toHaveText('Mine');
  await lab.getByRole('button', { name: 'Details' }).click();
  for (const part of ['.picture', '.title', '.tip', '[data-focus=details]']) {
    await expect(lab.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await lab.getByRole('button', { name: 'Vertex array' }).click();
  await expect(lab.locator('.locations')).toBeInViewport({ ratio: 0.99 });
  expect((await frame.boundingBox()).height).toBe(560);

  await set(lab, { panel: null, exp: 'mistakes', mistake: 'stride-16' });
  await expect.poll(async () => (await frame.boundingBox()).height).toBeGreaterThan(560);
  await expect.poll(() => lab.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await set(lab, { exp: 'calls' });
  await expect.poll(async () => (await frame.boundingBox()).height).toBe(560);
});
