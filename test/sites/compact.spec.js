// The compact embed: what it says, and that it cuts nothing off.
import { IDS, lightly, SIDES, settingOf } from '../support/experiments.js';
import { CHEAP, expect, expectDrawn, QUADS, ready, test, valuesOf } from '../support/pages.js';

const PANELS = ['code', 'diagram', 'calls', 'array', 'fetch', 'shaders'];
const withAttributes = (more) => QUADS.replace('>', ` ${more}>`);
const set = (lab, values) => lab.evaluate((element, given) => element.set(given), values);

/** Runs in the page. Only a listing or an editor may scroll, and a listing only downwards. */
function findClipped(lab) {
  const core = lab.shadowRoot.querySelector('.core');
  const bounds = core.getBoundingClientRect();
  const shown = [core, ...core.querySelectorAll('*')].filter(
    (each) =>
      each.checkVisibility() &&
      each.clientWidth > 1 &&
      !each.matches('input, select, progress, .stage, .picture, .stride, .bar') &&
      !each.closest('.editor, textarea'),
  );
  return shown
    .filter((each) => {
      const box = each.getBoundingClientRect();
      const clips = getComputedStyle(each).overflowX !== 'visible';
      const mayScroll = each.matches('.listing, .dock:has(.code, .listing, .editor)');
      return (
        box.left < bounds.left - 1 ||
        box.right > bounds.right + 1 ||
        (clips && each.scrollWidth > each.clientWidth + 1) ||
        (clips && !mayScroll && each.scrollHeight > each.clientHeight + 1) ||
        (each === core && core.scrollHeight > core.clientHeight + 1)
      );
    })
    .map((each) => `${each.localName}.${each.getAttribute('class') ?? ''} ${each.textContent.slice(0, 30)}`);
}

for (const width of [360, 688]) {
  test(`nothing is clipped in any experiment or panel at ${width} px, in either language`, async ({
    page,
    host,
    problems,
  }) => {
    await page.setViewportSize({ width: width + 16, height: 700 });
    const lab = await host.open(
      `<instancing-lab exp="calls" detail="20" backdrop="off" seconds="5" ${CHEAP}></instancing-lab>`,
    );
    await page.evaluate(() => Object.assign(window.spy, { recording: false }));
    const clipped = [];
    const check = async (values) => {
      for (const lang of ['en', 'zh']) {
        await set(lab, { ...values, lang });
        clipped.push(
          ...(await lab.evaluate(findClipped)).map((found) => `${JSON.stringify(values)} ${lang}: ${found}`),
        );
      }
    };
    for (const exp of IDS) {
      for (const panel of [null, ...(SIDES[exp].preview ? [] : PANELS)]) {
        await check({ ...lightly(exp, 300), panel });
      }
    }
    for (const mistake of settingOf('mistakes', 'mistake').choices) {
      await check({ exp: 'mistakes', panel: null, mistake });
    }
    for (const task of settingOf('practice', 'task').choices) {
      await check({ exp: 'practice', task });
    }
    await check({ exp: 'divisor', count: 100, divisor: 8, offsetdivisor: 0 });
    await set(lab, { exp: 'measure' });
    await lab.locator('[data-focus=measure]').click();
    await expect(lab.locator('.measure-chart')).toBeVisible({ timeout: 60_000 });
    await check({});
    expect(clipped).toEqual([]);
    // Some of the mistakes are GL errors, really made.
    expect(problems.splice(0).filter((problem) => !problem.includes('GL_INVALID'))).toEqual([]);
  });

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
  await expect(lab.locator('.hint')).toHaveText('One draw, or one each');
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

test('a button that leads to another experiment leaves a way back', async ({ host }) => {
  const lab = await host.open(withAttributes('method="loop"'));
  await lab.getByRole('button', { name: 'Measure by how much' }).click();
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
