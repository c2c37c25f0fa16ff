// "Your program", with the samples. test/capture has programs that are really built and recorded.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.js';
import { pixelAt } from '../support/pixels.js';
import { DIST } from '../support/server.js';

const shipped = (name) => readFileSync(join(DIST, 'capture', name), 'utf8');
const load = (lab, text) =>
  lab.element.evaluate((element, given) => element.loadCapture(new File([given], 'mine.json')), text);
const floatsIn = (base64) => new Float32Array(Uint8Array.from(Buffer.from(base64, 'base64')).buffer);

test.use({ viewport: { width: 900, height: 700 } });
test.beforeEach(({ lab }) => lab.open('exp=own&lang=en&aa=off'));

test('a sample shows its cause, its bytes and its plot, and stays through a visit to its lesson', async ({
  lab,
  page,
}) => {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^Download/ }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(shipped('instancing_capture.h'));

  await page.getByRole('button', { name: 'Rocks in a heap' }).click();
  await expect(page.locator('.capture-finding h3')).toContainText('no divisor at location 6');
  await page.getByRole('slider', { name: 'gl_InstanceID' }).fill('41');
  await page.getByRole('slider', { name: 'gl_VertexID' }).fill('2');
  const matrices = floatsIn(
    JSON.parse(shipped('samples/heap.json')).buffers.find(({ name }) => name === 'instanceVBO').data,
  );
  const readAt = (location) =>
    page
      .locator(`.input[data-location="${location}"] data`)
      .evaluateAll((all) => all.map(({ value }) => Number(value)));
  await expect.poll(() => readAt(6)).toEqual([...matrices.slice(2 * 16 + 12, 3 * 16)]);
  expect(await readAt(3)).toEqual([...matrices.slice(41 * 16, 41 * 16 + 4)].map((value) => value + 0));

  await page.getByRole('button', { name: /^Mistake/ }).click();
  expect(await lab.values()).toMatchObject({ exp: 'mistakes', mistake: 'first-column' });
  await page.goBack();
  await expect(page.locator('.capture-file b')).toHaveText('heap.json');

  const loop = JSON.parse(shipped('samples/loop.json'));
  await load(lab, JSON.stringify(loop));
  const [picture, positions] = [await lab.capture(), floatsIn(loop.positions)];
  const half = 0.35 * picture.height;
  for (let draw = 0; draw < 40; draw++) {
    const middle = (axis) =>
      [0, 4, 8].reduce((sum, at) => sum + positions[12 * draw + at + axis] / positions[12 * draw + at + 3], 0) / 3;
    const [x, y] = [picture.width / 2 + (4 / 3) * half * middle(0), picture.height / 2 - half * middle(1)];
    expect(pixelAt(picture, Math.floor(x), Math.floor(y))[0], `draw ${draw}`).toBeGreaterThan(200);
  }
});

test('a file that cannot be opened says why, and the last capture stays', async ({ lab, page }) => {
  const text = shipped('samples/black.json');
  expect(
    (await load(lab, `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`)).findings[0].code,
  ).toBe('uniform');
  for (const [given, message] of [
    [text.slice(0, -9), 'incomplete'],
    ['', 'incomplete'],
    [text.replace('"api":', '"api"'), 'no longer JSON'],
    ['int main() {}', 'not a capture'],
    ['[1]', 'not a capture'],
    [text.replace('"version":1', '"version":2'), 'version 2'],
    [text.replace('"traced":60', '"traced":61'), 'damaged at draws[0].traced'],
  ]) {
    await expect(load(lab, given)).rejects.toThrow(message);
    await expect(page.locator('.capture-status')).toContainText(message);
    await expect(page.locator('.capture-finding h3')).toContainText('view');
  }
  await expect(
    lab.element.evaluate((element) => element.loadCapture(new Blob([new Uint8Array(2 ** 27 + 1)]))),
  ).rejects.toThrow('128 MiB');

  const markup = '<img src=x onerror=alert(1)>';
  await load(lab, shipped('samples/heap.json').replace('"name":"aInstanceMatrix"', `"name":"${markup}"`));
  await expect(page.locator('.capture-finding h3')).toContainText(markup);
  await expect(page.locator('.capture img')).toHaveCount(0);

  // An element that leaves the page loses its player, and the next one gets the file.
  await lab.element.evaluate(async (element) => {
    const parent = element.parentNode;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    parent.append(element);
  });
  await expect(page.locator('.capture-finding h3')).toContainText(markup);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'Choose a file' })).toBeFocused();
  await lab.set({ exp: 'calls' });
  await expect(load(lab, text)).rejects.toThrow('Only “Your program”');
});
