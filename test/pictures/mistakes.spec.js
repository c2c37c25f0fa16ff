import { expect, test } from '../support/fixtures.js';
import { shareDiffering } from '../support/pixels.js';

const QUIET = 'guard=off&aa=off&time=0&lang=en';
test.use({ viewport: { width: 600, height: 600 } });

/** Splits the picture into its correct and mistaken halves. */
function halvesOf({ width, height, data }) {
  const half = width >> 1;
  return [0, width - half].map((left) => {
    const rows = Array.from({ length: height }, (_, y) => data.subarray(4 * (y * width + left)).subarray(0, 4 * half));
    return { width: half, height, data: Buffer.concat(rows) };
  });
}

/** Measures the pixels brighter than the floor can be: the cubes, or what became of them. */
function measure({ width, height, data }) {
  const found = { area: 0, left: 0, central: 0, lit: 0, hues: new Set() };
  for (let index = 0; index < width * height; index++) {
    const color = [...data.subarray(4 * index, 4 * index + 3)];
    const brightest = Math.max(...color);
    const x = (index % width) / width - 0.5;
    const y = (Math.floor(index / width) - height / 2) / width;
    found.lit += brightest > 30;
    if (brightest > 110) {
      found.area++;
      found.left += x < -0.06;
      found.central += Math.hypot(x / 1.3, y + 0.025) < 0.18;
      found.hues.add(color.map((channel) => Math.round((4 * channel) / brightest)).join());
    }
  }
  return { ...found, pixels: width * height };
}

// What each mistake's text says, in numbers, against the correct half.
const SYMPTOMS = {
  'no-divisor': (wrong, right) => wrong.area > 0 && wrong.area < right.area / 2 && wrong.hues.size <= 2,
  'first-column': (wrong, right) => wrong.area < 0.8 * right.area && wrong.central === 0 && wrong.hues.size > 5,
  'one-attribute': (wrong) => wrong.lit === 0,
  'mesh-bound': (wrong, right) => wrong.central > right.area / 2,
  'stride-16': (wrong) => wrong.area > 0.7 * wrong.pixels,
  transposed: (wrong) => wrong.area > 0 && wrong.central === wrong.area,
  'no-instance-data': (wrong, right) => wrong.area > right.area / 48 && wrong.area < right.area / 12,
  'divisor-leak': (wrong) => wrong.area > 0.95 * wrong.lit,
  'short-buffer': (wrong, right) => wrong.left === 0 && wrong.area > 0.4 * right.area,
  'stale-buffer': (wrong, right) => wrong.central > 0.8 * wrong.area && wrong.area > right.area / 2,
  'long-axis': (wrong, right) => wrong.area > 1.3 * right.area && wrong.central < wrong.area / 10,
};

test('each mistake has its symptom, and leaves nothing behind', async ({ lab, page, problems }) => {
  await lab.open(`exp=divisor&${QUIET}`);
  const fresh = await lab.capture();
  await lab.set({ exp: 'mistakes' });
  const [correct, twin] = halvesOf(await lab.capture());
  expect(shareDiffering(correct, twin, 2)).toBeLessThan(0.001);
  const right = measure(correct);
  expect(right.central).toBe(0);
  const offered = await page.locator('select[name=mistake] option').evaluateAll((all) => all.map((one) => one.value));
  expect(offered).toEqual(['none', ...Object.keys(SYMPTOMS)]);

  for (const [mistake, hasSymptom] of Object.entries(SYMPTOMS)) {
    await lab.set({ exp: 'mistakes', mistake });
    const [left, mistaken] = halvesOf(await lab.capture());
    const wrong = measure(mistaken);
    expect(shareDiffering(left, correct), mistake).toBe(0);
    expect.soft(hasSymptom(wrong, right), JSON.stringify([mistake, wrong, wrong.hues.size, right])).toBe(true);

    const rejected = mistake === 'one-attribute';
    await expect(page.locator('[data-part=error]')).toContainText(
      rejected ? 'INVALID_VALUE after the set-up. INVALID_OPERATION after the draw.' : 'None.',
    );
    await expect(page.locator('.mistake code ins').first()).toBeVisible();
    await expect(page.locator('.mistake')).not.toContainText(`mistake.${mistake}`);
    if (rejected) {
      await expect.poll(() => problems.length).toBe(3);
      expect(problems.splice(0).join()).toMatch(/INVALID_VALUE.*INVALID_OPERATION/s);
    }

    await lab.set({ exp: 'divisor' });
    expect(shareDiffering(await lab.capture(), fresh), `after ${mistake}`).toBe(0);
    expect(await page.evaluate(() => window.spy.gl.getError())).toBe(0);
  }
});

test('a browser that refuses the short buffer is quoted', async ({ lab, page }) => {
  await lab.open(`exp=mistakes&mistake=short-buffer&${QUIET}`);
  await expect(page.locator('[data-part=symptom]')).toContainText('allowed the draw');
  await page.evaluate(() => {
    const errors = [window.spy.gl.INVALID_OPERATION];
    window.spy.gl.getError = () => errors.pop() ?? 0;
    // A restored context is bound afresh, so the Lab then calls this getError.
    window.spy.onCall = (name) => name === 'drawElements' && errors.push(window.spy.gl.INVALID_OPERATION);
  });
  await lab.loseAndRestore();
  await expect(page.locator('[data-part=symptom]')).toContainText('refused');
  await expect(page.locator('[data-part=error]')).toContainText('INVALID_OPERATION after the draw');
});
