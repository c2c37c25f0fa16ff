// Felling and planting: what the reader sees of an edit, and how long it lasts.
import { leafyCross } from '../support/cross.js';
import { expect, test } from '../support/fixtures.js';
import { load } from '../support/models.js';
import { pixelAt, shareDiffering } from '../support/pixels.js';

const EDITING = 'exp=forest&question=edit&guard=off&time=0&rotate=off&aa=off&lang=en';
const BARE = `${EDITING}&backdrop=off&impostors=off&count=120`;
test.use({ viewport: { width: 480, height: 800 } });

const remark = (page) => page.locator('.forest-question .remark');
const standing = (page) => page.locator('.forest-question [data-figure=standing]');

async function press(lab, name) {
  await lab.page.getByRole('button', { name, exact: true }).click();
  await lab.set({});
}

/** The places of the pixels that plainly differ. */
function changesOf(picture, before) {
  const places = Array.from({ length: picture.width * picture.height }, (_, at) => [
    at % picture.width,
    Math.floor(at / picture.width),
  ]);
  return places.filter(([x, y]) => {
    const was = pixelAt(before, x, y);
    return pixelAt(picture, x, y).some((channel, index) => Math.abs(channel - was[index]) > 16);
  });
}

/** Runs in the page. It ends the fade, so that the next press has to show the mark again. */
function opacityBeforeFading(mark) {
  const opacity = Number(getComputedStyle(mark).opacity);
  for (const fade of mark.getAnimations()) {
    fade.finish();
  }
  return opacity;
}

for (const [scene, query, fewest] of [
  ['at eye level', '', 200],
  ['from above', '&view=overview&count=600&backdrop=off', 100],
]) {
  test(`${scene}, each press changes a tree that can be seen, and marks it`, async ({ lab, page }) => {
    await lab.open(EDITING + query);
    // The mark fades, so its time stands still here.
    await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
    let before = await lab.capture();
    for (const name of [...Array(8).fill('Cut'), ...Array(4).fill('Plant')]) {
      await press(lab, name);
      const after = await lab.capture();
      const changes = changesOf(after, before);
      expect(changes.length, name).toBeGreaterThan(fewest);

      const [mark, frame] = await Promise.all(['.forest-mark', '.picture'].map((it) => page.locator(it).boundingBox()));
      const [left, top] = [mark.x - frame.x, mark.y - frame.y];
      const marked = changes.filter(
        ([x, y]) => x >= left && x <= left + mark.width && y >= top && y <= top + mark.height,
      );
      // The rest is the tree's shadow.
      expect(marked.length, name).toBeGreaterThan(0.6 * changes.length);
      expect(marked.length, name).toBeGreaterThan(0.1 * mark.width * mark.height);
      expect(await page.locator('.forest-mark').evaluate(opacityBeforeFading), name).toBeGreaterThan(0.5);
      before = after;
    }
    // A new build knows the edits, and nothing of the mark.
    await lab.set({ leaves: 'blend' });
    await lab.set({ leaves: 'cutout' });
    await expect(page.locator('.forest-mark')).toBeHidden();
    expect(shareDiffering(await lab.capture(), before)).toBe(0);
  });
}

test('each seed keeps its edits, and what was said of one stays behind', async ({ lab, page }) => {
  await lab.open(BARE);
  await press(lab, 'Plant');
  await expect(remark(page)).toContainText('was added');
  const edited = await lab.capture();
  await lab.set({ seed: 2 });
  await expect(standing(page)).toHaveText('120');
  await expect(remark(page)).toBeEmpty();
  await expect(page.locator('.forest-mark')).toBeHidden();
  await lab.set({ seed: 1, count: 50 });
  await expect(standing(page)).toHaveText('51');
  await lab.set({ count: 120 });
  expect(shareDiffering(await lab.capture(), edited)).toBe(0);
});

test('a reset can be undone, by keyboard too', async ({ lab, page }) => {
  await lab.open(BARE);
  await press(lab, 'Cut');
  const [edited, undo] = [await lab.capture(), page.getByRole('button', { name: 'Undo reset' })];
  await expect(undo).toBeHidden();
  await press(lab, 'Reset');
  await expect(standing(page)).toHaveText('120');
  await expect(undo).toBeVisible();
  await undo.press('Enter');
  await expect(standing(page)).toHaveText('119');
  expect(shareDiffering(await lab.capture(), edited)).toBe(0);
  await expect(page.getByRole('button', { name: 'Reset', exact: true })).toBeFocused();
});

test('the panel says why a click selects while Fetch or Vertex array is open', async ({ lab, page }) => {
  await lab.open(BARE);
  const question = page.locator('.forest-question');
  for (const [panel, name] of Object.entries({ fetch: 'Fetch', array: 'Vertex array' })) {
    await lab.set({ panel });
    await expect(question.getByText(`While ${name} is open, a click selects`)).toBeVisible();
  }
  await press(lab, 'Cut');
  await expect(standing(page)).toHaveText('119');
  await lab.set({ panel: null });
  await expect(question).not.toContainText('a click selects');
});

test("the picture's label names no species over the reader's model", async ({ lab, page }) => {
  await lab.open(BARE);
  await load(lab, { 'cross.glb': leafyCross() });
  await expect(page.locator('.picture')).toHaveAccessibleName(/^A forest/);
  await expect(page.locator('.picture')).not.toHaveAccessibleName(/spruce|oak|birch/);
});
