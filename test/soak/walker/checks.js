// What must be true of the page, wherever a walk has taken it.
import { expect } from '@playwright/test';
import { textFor } from '../../../web/page/texts.js';
import { SIDES } from '../../support/experiments.js';
import { captureInPage, shareDiffering, unpack } from '../../support/pixels.js';

const EARLIER_ANSWER = new RegExp(
  ['en', 'zh'].map((lang) => textFor(lang)('practice.yoursEarlier').replace(/[()]/g, '.')).join('|'),
);

const labIn = (page) => page.locator('instancing-lab');
const valuesIn = (page) => labIn(page).evaluate((lab) => lab.values);
const set = (page, values) => labIn(page).evaluate((lab, given) => lab.set(given), values);

/** The figures on the page and in `stats` are those of a frame that the browser was given. */
export async function checkFigures(page) {
  if (SIDES[(await valuesIn(page)).exp].preview) {
    return;
  }
  const { shown, stats, frames } = await labIn(page).evaluate(async (lab) => {
    await lab.set();
    const read = (key) => Number(lab.shadowRoot.querySelector(`[data-figure=${key}]`).textContent.replaceAll(',', ''));
    return { shown: ['drawCalls', 'triangles'].map(read), stats: lab.stats, frames: window.eyes.frames };
  });
  const { drawCalls, triangles, backdrop } = stats;
  expect(shown, 'the figures').toEqual([drawCalls - backdrop.drawCalls, triangles - backdrop.triangles]);
  // An animation may have submitted the next frames already. With all culled, a frame has no draw.
  const latest = frames.filter(({ draws }) => draws > 0 || drawCalls === 0).slice(-3);
  const isCounted = (frame) => frame.draws === drawCalls && [NaN, triangles].includes(frame.triangles);
  expect(latest.some(isCounted), `${drawCalls} draws of ${triangles} triangles in ${JSON.stringify(latest)}`).toBe(
    true,
  );
}

/** An answer that another tab is running, or whose run a reload cut short, waits for Check. */
async function runHeldAnswer(page) {
  const held = page.locator('.practice:has(.held:not([hidden]))');
  expect(await held.locator('.stale').count(), 'verdicts awaited of an answer that is not run').toBe(0);
  await held.locator('[data-focus=check]').evaluateAll((buttons) => buttons[0]?.click());
}

/** Whether the shown answer would wait for Check after a reload. */
const isMarkedRunning = (page) =>
  labIn(page).evaluate(
    ({ values: { task, code } }) =>
      `instancing-lab.practice.running.${task}.${code === 'webgl' ? code : 'cpp'}` in localStorage,
  );

async function pinnedPicture(page) {
  const pin = (size) =>
    labIn(page).evaluate(
      (lab, given) => void Object.assign(lab.shadowRoot.querySelector('.picture').style, given),
      size,
    );
  await pin({ width: '160px', height: '120px' });
  // Practice runs a text once the typing has paused.
  await page.locator('.practice-verdict.stale').waitFor({ state: 'detached' });
  const picture = unpack(await labIn(page).evaluate(captureInPage));
  await pin({ width: '', height: '' });
  return picture;
}

/** The picture is that of the page's own link, once what a link does not carry is out of the way. */
export async function checkPicture(page, openTab) {
  await page.keyboard.press('Escape');
  const cancel = page.locator('.measure-run:has(progress:not([hidden])) button');
  await cancel.evaluateAll((buttons) => buttons[0]?.click());
  // A capture stays in the tab that opened it.
  await page.locator('.capture-status:not(:empty, .refused)').waitFor({ state: 'detached' });
  await page.locator('[data-focus="own.close"]').evaluateAll((buttons) => buttons[0]?.click());
  const { exp, count, time, panel } = await valuesIn(page);
  const fixed = {
    time: 2,
    guard: false,
    // Fetch selects an instance as it opens, and Diagram may be playing.
    panel: ['fetch', 'diagram'].includes(panel) ? null : panel,
    // The forest that the walk began with has its edits.
    ...(exp === 'forest' && { seed: 2 }),
    ...(count && { count: Math.min(count, 3000) }),
  };
  await runHeldAnswer(page);
  await set(page, fixed);
  // The picture of an answer that does not run is that of the last one that did, which no link carries.
  await page.locator('.practice-verdict.stale').waitFor({ state: 'detached' });
  if ((await page.locator('.practice-labels').filter({ hasText: EARLIER_ANSWER }).count()) > 0) {
    await page.locator('[data-focus=restart]').dispatchEvent('click');
  }
  // No tab is left waiting for a verdict.
  for (const tab of page.context().pages()) {
    await tab.locator('.practice-verdict.stale').waitFor({ state: 'detached' });
    await set(tab, {});
  }
  const picture = await pinnedPicture(page);
  const link = `${new URL(page.url()).origin}/?${await labIn(page).evaluate((lab) => lab.query)}`;
  const fresh = await openTab(link);
  await labIn(fresh).evaluate((lab) => lab.ready);
  await runHeldAnswer(fresh);
  expect(shareDiffering(await pinnedPicture(fresh), picture), link).toBe(0);
  await expect.poll(() => isMarkedRunning(fresh), `a mark outlasts its run at ${link}`).toBe(false);
  await fresh.close();
  await page.bringToFront();
  await set(page, { time, guard: null, ...(exp === 'forest' && { seed: null }) });
}

const textsIn = (page) => page.locator('textarea').evaluateAll((areas) => areas.map(({ value }) => value).join());

/** Presses the last of a list's buttons as often as it has any, and gives all that the editors showed. */
async function putEachBack(page, selector) {
  let seen = await textsIn(page);
  for (let left = await page.locator(selector).count(); left > 0; left--) {
    await page.locator(selector).last().dispatchEvent('click');
    seen += await textsIn(page);
  }
  return seen;
}

/** For each kind of field: the settings under which it is shown, and how a reader gets its texts back. */
const SHADER = {
  place: ({ exp }) => ({ exp, count: 1, panel: 'shaders' }),
  async recover(page) {
    await expect(page.locator('textarea[name=vertex]')).toBeEnabled();
    const rows = page.locator('.earlier-edits li');
    let seen = '';
    // What is put back pushes the one before into the list again, so each is looked for by its time.
    for (const time of await rows.locator('time').evaluateAll((all) => all.map(({ dateTime }) => dateTime))) {
      await page.locator(`.earlier-edits li:has([datetime="${time}"]) button`).first().dispatchEvent('click');
      // An edit that was made with other settings comes back once those are drawn.
      await set(page, {});
      seen += await textsIn(page);
    }
    return seen;
  },
};
const FIELDS = {
  vertex: SHADER,
  fragment: SHADER,
  answer: {
    place: ({ exp, task, code }) => ({ exp, task, code, panel: null }),
    recover: (page) => putEachBack(page, '[data-focus=earlier-text]'),
  },
  caption: {
    place: ({ exp }) => ({ exp, count: 1, panel: null }),
    staysInItsTab: true,
    async recover(page) {
      await page.locator('[data-focus=embed]').click();
      // The picture on the page and each topic have a caption of their own.
      await page.locator('dialog [name=ui][value=figure]').dispatchEvent('click');
      const menu = page.locator('select[name=topic]');
      let captions = '';
      for (let index = (await menu.locator('option').count()) - 1; index >= 0; index--) {
        await menu.selectOption({ index });
        captions += await page.locator('[name=caption]').inputValue();
      }
      await page.keyboard.press('Escape');
      return captions;
    },
  },
};

/** Every mark that was typed can be had back through the page's own controls, after a reload. */
export async function checkTyped(typed) {
  for (const page of new Set(typed.map((each) => each.page))) {
    await page.goto(`${new URL(page.url()).origin}/?exp=calls&time=0`);
  }
  const recovered = new Map();
  for (const { mark, field, values, page } of typed) {
    const { place, recover, staysInItsTab } = FIELDS[field];
    const query = String(new URLSearchParams(place(values)));
    const tab = staysInItsTab ? typed.findIndex((each) => each.page === page) : 'any';
    const key = `${query} in tab ${tab}`;
    if (!recovered.has(key)) {
      await page.bringToFront();
      await set(page, place(values));
      recovered.set(key, await recover(page));
    }
    expect(recovered.get(key).includes(mark), `${mark}, typed in ${field} at ${query}, can be had back`).toBe(true);
  }
}
