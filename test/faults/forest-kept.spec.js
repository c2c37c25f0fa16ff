// The forest's edits outlast the player, and what is stored never stops the forest from opening.
import { expect, LabPage, test } from '../support/fixtures.js';
import { shareDiffering } from '../support/pixels.js';

const KEY = 'instancing-lab:forest';
const BARE = 'exp=forest&question=edit&guard=off&time=0&rotate=off&aa=off&lang=en&backdrop=off&impostors=off&count=120';
test.use({ viewport: { width: 480, height: 800 } });

const standing = (page) => page.locator('.forest-question [data-figure=standing]');
const stored = (page) => page.evaluate((key) => sessionStorage.getItem(key), KEY);

async function press(lab, ...names) {
  for (const name of names) {
    await lab.page.getByRole('button', { name, exact: true }).click();
    await lab.set({});
  }
}

async function reloadWith(lab, text) {
  await lab.page.evaluate(([key, value]) => sessionStorage.setItem(key, value), [KEY, text]);
  await lab.open(BARE);
}

/** Ends the player, and makes another. */
function reinsert(lab, values = {}) {
  return lab.element.evaluate(async (element, given) => {
    const parent = element.parentNode;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    parent.append(element);
    await element.set(given);
  }, values);
}

test('edits and resets outlast a reload, and a fresh tab has none', async ({ lab, page, context }) => {
  await lab.open(BARE);
  const unedited = await lab.capture();
  await press(lab, 'Plant', 'Reset', 'Cut', 'Cut');
  const edited = await lab.capture();
  await lab.open(BARE);
  await expect(standing(page)).toHaveText('118');
  expect(shareDiffering(await lab.capture(), edited)).toBe(0);
  await press(lab, 'Undo reset');
  await lab.set({ leaves: 'blend', lang: 'zh' });
  await expect(standing(page)).toHaveText('119');

  const fresh = new LabPage(await context.newPage(), lab.url);
  await fresh.open(BARE);
  expect(shareDiffering(await fresh.capture(), unedited)).toBe(0);
});

test('an embed keeps its edits in every layout, stores none, and leaves them with its article', async ({
  lab,
  page,
}) => {
  await lab.open(BARE);
  await lab.element.evaluate((element) => element.removeAttribute('standalone'));
  await lab.set({ ui: 'canvas' });
  const unedited = await lab.capture();
  await lab.set({ ui: 'full' });
  await press(lab, 'Cut', 'Cut');
  await lab.set({ ui: 'canvas' });
  const edited = await lab.capture();
  expect(shareDiffering(edited, unedited)).toBeGreaterThan(0);
  await reinsert(lab);
  expect(shareDiffering(await lab.capture(), edited)).toBe(0);
  await reinsert(lab, { exp: 'divisor', ui: 'full' });
  await lab.set(Object.fromEntries(new URLSearchParams(BARE)));
  await expect(standing(page)).toHaveText('118');
  expect(await stored(page)).toBeNull();

  await page.evaluate(() => document.dispatchEvent(new CustomEvent('prenav')));
  await lab.set({ ui: 'full' });
  await expect(standing(page)).toHaveText('120');
  await reinsert(lab);
  await expect(standing(page)).toHaveText('120');
});

test('a record of version 1 opens whole', async ({ lab, page }) => {
  const record =
    '{"version":1,"edits":["1 0 plant 3.5 -20","1 0 plant -6 -18.25","1 1 plant 8 -14","4294967295 0 plant 0 9"]}';
  await lab.open(BARE);
  const unedited = await lab.capture();
  await reloadWith(lab, record);
  await expect(standing(page)).toHaveText('122');
  await press(lab, 'Reset', 'Undo reset');
  expect(await stored(page)).toBe(record);
  await press(lab, 'Undo reset');
  await expect(standing(page)).toHaveText('123');
  await lab.set({ seed: 4294967295 });
  await expect(standing(page)).toHaveText('121');
  await lab.set({ seed: 1 });
  await press(lab, 'Reset');
  expect(shareDiffering(await lab.capture(), unedited)).toBe(0);
});

test('a damaged record gives what it can, and a later one is left alone', async ({ lab, page }) => {
  const later = '{"version":2,"edits":["1 0 plant 3.5 -20"]}';
  await lab.open(BARE);
  for (const [record, trees] of [
    ['{"version":1,"edits":["1 0 pl', '120'],
    ['{"version":1,"edits":7}', '120'],
    ['{"version":1,"edits":[null,{},"1 0 plant NaN 1e99","1 0 plant 3.5 -20"]}', '121'],
    [later, '120'],
  ]) {
    await reloadWith(lab, record);
    await expect(standing(page)).toHaveText(trees);
  }
  await press(lab, 'Cut');
  await reinsert(lab);
  await expect(standing(page)).toHaveText('119');
  expect(await stored(page)).toBe(later);
});
