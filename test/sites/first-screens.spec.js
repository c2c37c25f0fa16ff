// What a reader sees without scrolling.
import { readFileSync } from 'node:fs';
import { COURSE } from '../../web/experiments/catalog.js';
import { SIDES } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';

const LIGHT = 'time=0&aa=off&detail=20&backdrop=off';
const BASICS = COURSE.filter(({ group }) => group === 'basics').map(({ id }) => id);

/** For each of the manual's first topics, the part of the page that makes its point. */
const POINTS = [
  '.comparison table',
  '.tracks',
  '[name=apart]',
  '[name=count]',
  '.strips',
  '.strips',
  '.strip',
  '.strips',
  '.wiring',
  '.calls-quads',
  '.matrix',
  '.matrix',
  '.mistake-lines code ins',
  '.figure.drawCalls',
  '.figure.drawCalls',
  '.figure.vertices',
  '.limits-past',
  '.limits-past',
];
const manual = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
const TOPICS = [...manual.matchAll(/\| `\?(.*?)` \| `<instancing-lab (.*?)>/g)];

const expectInView = (page, selector, message) =>
  expect.soft(page.locator(`.core ${selector}`).first(), message).toBeInViewport({ ratio: 0.99, timeout: 2000 });

for (const [width, height, lang] of [
  [390, 664, 'en'],
  [390, 664, 'zh'],
  [1280, 800, 'en'],
]) {
  test(`each topic's link makes its point at ${width} px, in ${lang}`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await lab.open(`exp=calls&lang=${lang}`);
    for (const [index, point] of POINTS.entries()) {
      const [, link, attributes] = TOPICS[index];
      expect(
        attributes
          .replace(/ui="figure" | controls=".*?"/g, '')
          .replaceAll('"', '')
          .replaceAll(' ', '&'),
      ).toBe(link);
      await lab.open(`${link}&${LIGHT}&lang=${lang}`);
      for (const part of ['.picture', point]) {
        await expectInView(page, part, `${link}: ${part}`);
      }
    }
  });
}

/** Runs in the page. A group of chips, of guesses or of tabs counts as one control. */
function countInView(lab) {
  const inView = (selector) =>
    [...lab.shadowRoot.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight,
    );
  const controls = inView('a, button, input, select, summary').map((each) =>
    each.matches('.quiet') ? each : (each.closest('.chips, .guesses, .pages') ?? each),
  );
  return { controls: new Set(controls).size, figures: inView('.figure, .facts dl > div').length };
}

for (const lang of ['en', 'zh']) {
  test(`a phone's first screen of each basic step is calm, in ${lang}`, async ({ lab, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    for (const exp of BASICS.toReversed()) {
      await lab.open(`exp=${exp}&${LIGHT}&lang=${lang}`);
      for (const part of ['.picture', '.question', '.controls [type=range]']) {
        await expectInView(page, part, `${exp}: ${part}`);
      }
      const { controls, figures } = await lab.element.evaluate(countInView);
      expect.soft(controls, exp).toBeLessThanOrEqual(12);
      expect.soft(figures, exp).toBeLessThanOrEqual(3);
    }
  });
}

for (const [width, height] of [
  [1280, 800],
  [1366, 680],
]) {
  test(`at ${width} x ${height} a step's result is in view with its control`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    for (const [query, ...parts] of [
      ['exp=calls&method=loop', '.comparison table', '[name=method]'],
      ['exp=instanceid', '.figures', '[name=apart]'],
      ['exp=divisor', '.strip', '[name=divisor]', '[name=offsetdivisor]'],
      ['exp=matrix', '.matrix', '[name=order]'],
      ['exp=asteroids', '.comparison table', '[name=method]'],
      ['exp=paths&count=300', '.comparison table', '[name=motion]'],
      ['exp=millions&count=3000', '.figures', '.levels', '[name=thin]'],
      ['exp=mistakes&mistake=stride-16&guess=on&panel=code', '.mistake-offer', '.dock .code-line'],
      ['exp=calls&panel=shaders'],
    ]) {
      await lab.open(`${query}&${LIGHT}&lang=en`);
      for (const part of ['.picture', ...parts]) {
        await expectInView(page, part, `${query}: ${part}`);
      }
    }
    for (const stage of ['fragment', 'vertex']) {
      await page.locator(`textarea[name=${stage}]`).press('ControlOrMeta+End');
      await page.keyboard.type('oops');
      await page.locator(`[data-editor=${stage}] .problems li`).first().waitFor();
      await expectInView(page, `[data-editor=${stage}] .problems li`, stage);
    }
  });
}

test('each question can be guessed or skipped, and its proof is shown on request', async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await lab.open(`exp=calls&${LIGHT}&lang=en`);
  for (const exp of BASICS) {
    const { right, proof } = SIDES[exp].question;
    await lab.set({ exp });
    const isRight = exp !== 'divisor';
    await page
      .locator('.guesses button')
      .nth(isRight ? right : right + 1)
      .press('Enter');
    await expect(page.locator('.question strong')).toHaveText(isRight ? 'Right.' : 'Not quite.');
    await page.keyboard.press('Enter');
    expect(await lab.values()).toMatchObject(proof);
  }
  await lab.open(`exp=divisor&${LIGHT}&lang=en`);
  await page.getByRole('button', { name: 'Skip' }).press('Enter');
  await expect(page.getByRole('slider').first()).toBeFocused();
  await lab.set({ lang: 'zh' });
  await expect(page.locator('.question')).toBeHidden();
});

test('each step has its title in the history, the mistakes end, and Start here is offered once', async ({
  lab,
  page,
}) => {
  await lab.open(`${LIGHT}&count=100&lang=en`);
  await page.getByRole('button', { name: 'Start here' }).click();
  await lab.set({ exp: 'mistakes', mistake: 'long-axis' });
  const history = await page.context().newCDPSession(page);
  const titles = async () =>
    (await history.send('Page.getNavigationHistory')).entries.slice(-3).map(({ title }) => title);
  await expect.poll(titles).toEqual(['Asteroids', 'Draw calls', 'Mistakes'].map((name) => `${name} · Instancing Lab`));

  await expect(page.locator('.mistake-lines code ins')).toContainText('glm::normalize');
  await page.getByRole('button', { name: 'Finish' }).click();
  await expect(page.locator('.mistake-head h3')).toHaveText('That was the last mistake.');
  await lab.open(`${LIGHT}&count=100&lang=en`);
  await expect(page.locator('.invitation')).toBeHidden();
});
