import { expect, test } from '../support/fixtures.js';

const QUIET = 'exp=divisor&guard=off&aa=off&time=0&lang=en';

test('the figure says which divisor is which, and the offset is at location 2', async ({ lab, page }) => {
  await lab.open(`${QUIET}&divisor=4&offsetdivisor=2`);
  await expect(page.locator('.figure.divisor dd')).toHaveText(['colour 4', 'offset 2']);
  const divisors = (calls) => calls.filter(({ name }) => name === 'vertexAttribDivisor').map(({ args }) => args.join());
  expect(divisors(await lab.callsOf())).toEqual(['1,4', '2,2']);
  expect(divisors(await lab.callsOf({ exp: 'calls' }))).toEqual(['2,1']);
});

test("the strips are whole and legible within an iframe's box", async ({ lab, page }) => {
  await lab.open(`${QUIET}&ui=compact`);
  for (const width of [360, 688]) {
    await page.setViewportSize({ width, height: 560 });
    for (const [count, divisor, lastRead] of [
      [24, 1, '2323'],
      [100, 1, '9999'],
      [100, 2, '4998–99'],
      [100, 8, '1296–99'],
      [1, 0, '55'],
    ]) {
      await lab.set({ count, divisor, offsetdivisor: divisor });
      await expect(page.locator('.strip .read').last()).toHaveText(lastRead);
      await expect(page.locator('.strip .read').last()).toBeVisible();
      const cramped = () =>
        page.locator('.strip li > span').evaluateAll((labels) =>
          labels
            .filter((label) => {
              const { right, bottom } = label.getBoundingClientRect();
              return right > innerWidth - 12 || bottom + scrollY > 560 || label.scrollWidth > label.clientWidth;
            })
            .map((label) => label.textContent),
        );
      await expect.poll(cramped, `${count} by ${divisor} at ${width}`).toEqual([]);
    }
  }
});
