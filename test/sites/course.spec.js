// The path through the Lab: its course, and the panels beside the picture.
import { COURSE } from '../../web/experiments/catalog.js';
import { listingOf } from '../../web/experiments/practice/listings.js';
import { IDS } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';

const LIGHT = 'time=0&aa=off&count=200&detail=20&backdrop=off';

test('"start here" and the next steps lead through every experiment, on a phone', async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await lab.open(LIGHT);
  const [title, control] = await Promise.all(
    ['.title', '.control'].map((each) => page.locator(each).first().boundingBox()),
  );
  expect(title.y).toBeLessThan(control.y);
  await page.getByRole('button', { name: 'Start here' }).click();
  for (const [place, id] of IDS.entries()) {
    expect((await lab.values()).exp).toBe(id);
    await expect(page.locator('.unfolds')).toContainText(`${place + 1} / ${IDS.length}`);
    await expect(page.locator('.title')).toBeInViewport();
    await page.locator('.next-step').press('Enter');
    await expect(page.locator('.next-step')).toBeFocused();
  }
  await page.locator('.unfolds').click();
  const basics = page.getByRole('group', { name: 'Basics' }).getByRole('button');
  await expect(basics).toHaveCount(COURSE.filter(({ group }) => group === 'basics').length);
  await basics.nth(2).press('Enter');
  expect((await lab.values()).exp).toBe('divisor');
  await expect(page.locator('.unfolds')).toBeFocused();
});

for (const width of [1280, 390]) {
  test(`at ${width} px a click opens an instance's bytes, in sight with the picture`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await lab.open('exp=calls&count=1&aa=off');
    const box = await page.locator('.picture').boundingBox();
    await page.mouse.click(box.x + 4, box.y + box.height / 2);
    await lab.set({});
    expect((await lab.values()).panel).toBe(null);

    // More quads than the guard starts with, so that starting it again would find another.
    await lab.set({ count: 400 });
    const picture = await lab.capture();
    const last = picture.data.findLastIndex((value, at) => at % 4 < 3 && value > 110) >> 2;
    await page.mouse.click(box.x + (last % picture.width) - 3, box.y + last / picture.width - 3);
    await expect(page.locator('.stepper input[name=instance]')).toHaveValue('399');
    await expect(page).toHaveURL(/panel=fetch/);
    await expect(page.locator('.locations')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.picture')).toBeInViewport({ ratio: 1 });

    await page.getByRole('button', { name: 'Code', exact: true }).click();
    await expect(page.locator('.dock pre').first()).toBeInViewport();
    await expect(page.locator('.picked')).toBeHidden();
    await page.getByRole('button', { name: 'Close the panel' }).click();
    await expect(page.locator('.below .code')).toBeVisible();
    expect((await lab.values()).panel).toBe(null);
  });
}

test('on a phone the picture stays, and covers neither the focus, the caret nor a new task', async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 640 });
  const expectClear = (part) =>
    expect
      .poll(async () => {
        const [box, stage] = await Promise.all([part, page.locator('.stage')].map((each) => each.boundingBox()));
        return box.y - stage.y - stage.height;
      })
      .toBeGreaterThanOrEqual(0);
  await lab.open(LIGHT);
  await page.locator('.next-step').focus();
  for (let step = 0; step < 7; step++) {
    await page.keyboard.press('Shift+Tab');
    await expectClear(page.locator('.core :focus'));
  }

  await lab.set({ exp: 'mistakes', mistake: 'no-divisor' });
  await page.getByRole('button', { name: 'Fix it' }).click();
  await expectClear(page.locator('.practice-brief'));

  const [editor, lines] = [page.locator('textarea[name="answer"]'), page.locator('.editor-lines > div')];
  const { task } = await lab.values();
  await editor.fill(listingOf(task, 'solution', 'cpp', 'en') + '\n'.repeat(30));
  await page.getByRole('button', { name: 'Next task' }).waitFor();
  for (let step = 0; step < 25; step++) {
    await page.keyboard.press('ArrowUp');
  }
  await expectClear(lines.nth(-26));
  await page.getByRole('button', { name: 'Next task' }).click();
  await expectClear(page.locator('.practice-brief'));
});
