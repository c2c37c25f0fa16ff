// That nothing is cut off or runs into its neighbour, in an embed or on the full page.
import { listingOf } from '../../web/experiments/practice/listings.js';
import { IDS, lightly, SIDES, settingOf } from '../support/experiments.js';
import { CHEAP, expect, test } from '../support/pages.js';

const PANELS = ['code', 'timeline', 'diagram', 'calls', 'array', 'fetch', 'shaders'];

/** Runs in the page. Only a listing, an editor or the page's panel may scroll, and only an editor sideways. */
function findClipped(lab) {
  const core = lab.shadowRoot.querySelector('.core');
  const bounds = core.getBoundingClientRect();
  const shown = [core, ...core.querySelectorAll('*')].filter(
    (each) =>
      each.checkVisibility() &&
      each.clientWidth > 1 &&
      !each.matches('input, select, progress, .stage, .picture, .bar, .on-cpu code') &&
      !each.closest('.inspector .editor, textarea'),
  );
  const clipped = shown.filter((each) => {
    const box = each.getBoundingClientRect();
    const clips = getComputedStyle(each).overflowX !== 'visible';
    const mayScroll = each.matches('.listing, .dock:has(.code, .listing, .editor), [data-ui=full] .dock');
    const hasNeighbour = each.matches('.figures, .figure');
    return (
      box.left < bounds.left - 1 ||
      box.right > bounds.right + 1 ||
      ((clips || hasNeighbour) && each.scrollWidth > each.clientWidth + 1) ||
      (clips && !mayScroll && each.scrollHeight > each.clientHeight + 1) ||
      (each === core && core.scrollHeight > core.clientHeight + 1)
    );
  });
  return clipped
    .filter((each) => !clipped.includes(each.parentElement))
    .map((each) => `${each.localName}.${each.getAttribute('class') ?? ''} ${each.textContent.slice(0, 30)}`);
}

/** Opens an embed, and gives a way to note what is clipped under some settings. */
async function survey({ page, host }, ui, width, languages) {
  await page.setViewportSize({ width: width + 16, height: 700 });
  const lab = await host.open(
    `<instancing-lab ui="${ui}" exp="calls" detail="20" backdrop="off" seconds="5" ${CHEAP}></instancing-lab>`,
  );
  await page.evaluate(() => Object.assign(window.spy, { recording: false }));
  const clipped = [];
  const check = async (values) => {
    for (const lang of languages) {
      await lab.evaluate((element, given) => element.set(given), { ...values, lang });
      clipped.push(
        ...(await lab.evaluate(findClipped)).map(
          (found) => `${page.viewportSize().width} ${JSON.stringify(values)} ${lang}: ${found}`,
        ),
      );
    }
  };
  return { lab, check, clipped };
}

/** The longest names and the widest figure are those of a matrix with one divisor set. */
async function checkAWrongAnswer({ lab, check }) {
  await check({ exp: 'practice', task: 'mat4' });
  const wrong = listingOf('mat4', 'solution', 'cpp', 'en').replace('Divisor(3 + column', 'Divisor(3');
  await lab.evaluate((element, text) => element.answer(text), wrong);
  await expect(lab.locator('[data-figure=divisor]')).toHaveText('1·0·0·0');
  for (const panel of ['array', 'fetch', 'diagram', null]) {
    await check({ panel });
  }
}

for (const width of [360, 688]) {
  test(`nothing is clipped in any experiment or panel at ${width} px, in either language`, async ({
    page,
    host,
    problems,
  }) => {
    const { lab, check, clipped } = await survey({ page, host }, 'compact', width, ['en', 'zh']);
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
    await checkAWrongAnswer({ lab, check });
    await check({ exp: 'divisor', count: 100, divisor: 8, offsetdivisor: 0 });
    await check({ exp: 'measure' });
    await lab.locator('[data-focus=measure]').click();
    await expect(lab.locator('.measure-chart')).toBeVisible({ timeout: 60_000 });
    await check({});
    // Some of the mistakes are GL errors, really made.
    expect(problems.splice(0).filter((problem) => !problem.includes('GL_INVALID'))).toEqual([]);
    expect(clipped).toEqual([]);
  });
}

// A phone; the narrowest picture with a side column; and a table beside it that has only just got all its columns.
test('no table or figure is clipped on the full page', async ({ page, host }) => {
  const { lab, check, clipped } = await survey({ page, host }, 'full', 1240, ['en']);
  for (const [width, panels] of [
    [360, [null]],
    [860, [null]],
    [1240, ['array', 'fetch']],
  ]) {
    await page.setViewportSize({ width: width + 16, height: 700 });
    for (const exp of IDS.filter((id) => !SIDES[id].preview)) {
      for (const panel of panels) {
        await check({ ...lightly(exp, 300), panel });
      }
    }
    await checkAWrongAnswer({ lab, check });
  }
  // The table of methods is at its widest with every row filled.
  await page.setViewportSize({ width: 376, height: 700 });
  for (const method of settingOf('paths', 'method').choices) {
    await check({ exp: 'paths', count: 10_000, method });
  }
  expect(clipped).toEqual([]);
});
