// What an author has asked for holds, on their own kind of site.
import { tidyFolder } from '../../web/embed/address.js';
import { CHEAP, expect, HEAD, QUADS, ready, test } from '../support/pages.js';

test.use({ viewport: { width: 704, height: 900 } });

test("controls holds in an experiment's own panel too", async ({ host }) => {
  const lab = await host.open(`<instancing-lab count="200" ${CHEAP}></instancing-lab>`);
  const countOf = async (values, selector) => {
    await lab.evaluate((element, given) => element.set(given), values);
    return lab.locator(`.core :is(${selector}):visible`).count();
  };
  for (const [values, selector, counts] of [
    [{ exp: 'practice', task: 'mat4' }, 'select', { main: 1, task: 1, none: 0 }],
    [{ exp: 'mistakes', mistake: 'stride-16' }, '[data-focus=next-mistake], .look-alikes', { main: 2, none: 0 }],
    [
      { exp: 'forest', question: 'normals' },
      '.forest-questions > .chips, .forest-question .switch',
      { main: 2, stretch: 1, none: 0 },
    ],
    [{ panel: 'code' }, '.forest-question .switch', { main: 1, none: 0 }],
  ]) {
    for (const [controls, count] of Object.entries(counts)) {
      expect(await countOf({ ...values, controls }, selector), `${JSON.stringify(values)} ${controls}`).toBe(count);
    }
  }
});

test("an embed follows a site's dark mode, wherever the site marks it", async ({ page, host }) => {
  const lab = await host.open(QUADS);
  await ready(lab);
  for (const [part, name, dark, light] of [
    ['body', 'data-md-color-scheme', 'slate', 'default'],
    ['html', 'data-bs-theme', 'dark', 'light'],
    ['html', 'data-user-color-scheme', 'dark', 'light'],
    ['body', 'class', 'post dark-mode', 'post light-mode'],
    ['body', 'class', 'theme-dark', 'theme-light'],
  ]) {
    for (const [value, theme, system] of [
      [dark, 'dark', 'light'],
      [light, 'light', 'dark'],
    ]) {
      await page.emulateMedia({ colorScheme: system });
      await page.locator(part).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
      await expect(lab.locator('.lab'), `${name}=${value}`).toHaveAttribute('data-theme', theme);
    }
    await page.locator(part).evaluate((element, given) => element.removeAttribute(given), name);
  }
});

test('a missing script leaves a sentence, and Try again is in sight in a small canvas', async ({
  page,
  host,
  problems,
}) => {
  await page.setViewportSize({ width: 376, height: 700 });
  const bare = await host.open(QUADS, { head: HEAD.replace(/<script.*/, ''), root: 'lang="zh-CN"' });
  expect(await bare.evaluate((element) => getComputedStyle(element, '::before').content)).toBe(
    '"实验室没有加载，它需要脚本 instancing-lab.js"',
  );

  host.pages['/lab/main.wasm'] = '<!doctype html>';
  const lab = await host.open(QUADS.replace('>', ' ui="canvas">'));
  await expect(lab.getByRole('button', { name: 'Try again' })).toBeInViewport({ ratio: 1 });
  problems.splice(0);
});

test("the address of any of the Lab's files stands for its folder", () => {
  for (const file of ['', 'index.html', 'index.htm', 'instancing-lab.js', 'main.wasm?v=1', 'INDEX.HTML']) {
    expect(tidyFolder(`/lab/${file}`)).toBe('/lab/');
  }
});
