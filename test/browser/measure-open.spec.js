// Opening another device's result. This device's is one that the tab kept, so nothing is timed.
import { readFileSync } from 'node:fs';
import { toCSV } from '../../web/experiments/measure/export.js';
import { parseResult, Refusal } from '../../web/experiments/measure/read.js';
import { expect, test } from '../support/fixtures.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
// The file as the first release wrote it.
const version1 = read('../../internal/experiments/measure/timing/testdata/result-v1.json');
const kept = read('kept-measurement-v1.json');

function edited(edit, source = version1) {
  const result = JSON.parse(source);
  edit(result);
  return JSON.stringify(result);
}

async function pick(page, content, mimeType = 'application/json') {
  const chooser = page.waitForEvent('filechooser');
  await page.locator('[data-focus=measure-open]').click();
  await (await chooser).setFiles({ name: 'result', mimeType, buffer: Buffer.from(content) });
}

async function openMeasured({ lab, page }) {
  await page.addInitScript((record) => sessionStorage.setItem('instancing-lab:measurement', record), kept);
  await lab.open('exp=measure&aa=off&lang=en');
}

const rowsOf = (body) =>
  body.locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

test('version 1 opens whole before any run, outlasts a change of language, and closes', async ({ lab, page }) => {
  await lab.open('exp=measure&aa=off&lang=en');
  await pick(page, version1);
  await expect(page.locator('.measure-pairs thead th')).toHaveText([/Not measured yet/, /Example GPUJan [12], 2026/]);
  expect(await rowsOf(page.locator('.measure-pairs tbody'))).toEqual([
    ['Rock of 20 triangles'],
    ['Attributes', '—', 'estimated 170,000'],
    ['Loop in Go', '—', '4,200'],
    ['Merged', '—', 'not measured'],
    ['Model of 2,000,000 trianglesNo sample of this mesh was finished.'],
  ]);
  const other = page.locator('.measure-other');
  await other.locator('summary').first().click();
  await other.getByRole('radio', { name: '20', exact: true }).click();
  await expect(other.locator('.measure-chart .mark')).toHaveCount(3);
  expect((await rowsOf(other.locator('.measure-points tbody'))).map((row) => row.join('|'))).toEqual([
    'Attributes|1,000|1|0.2 0.19–0.22|< 0.002|0.1 0.09–0.11|5 × 80',
    '100,000|1|10 9.8–10.4|0.05 0–0.1|9 8.9–9.2|5 × 2',
    'Loop in Go|1,000|1,000|4 3.9–4.2|3 2.9–3.1|—|5 × 4',
  ]);
  await expect(other).toContainText('3 µs in the Go loop and 0.6 µs');
  await expect(other).toContainText('1 because the tab was hidden, 2 because the GPU timer was interrupted');

  await lab.set({ lang: 'zh' });
  await expect(page.locator('.measure-pairs')).toContainText('估算 170,000');
  await expect(other.locator('.measure-conditions')).toBeVisible();
  await expect(page.locator('.measure')).not.toContainText('measure.');
  await page.locator('[data-focus=measure-close]').click();
  await expect(page.locator('.measure-comparison')).toHaveCount(0);
});

test('a pasted result stands beside this device’s, with what is not comparable', async ({ lab, page }) => {
  await openMeasured({ lab, page });
  await page.getByRole('button', { name: 'Paste', exact: true }).click();
  await page.locator('.measure-paste textarea').fill(version1);
  await lab.set({ lang: 'zh' });
  await lab.set({ lang: 'en' });
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  const bodies = page.locator('.measure-pairs tbody');
  await expect(bodies).toHaveText([
    /Rock of 20 trianglesThis device did not measure this mesh/,
    /Rock of 80 trianglesThe opened result does not have this mesh/,
    /Model of 2,000,000 triangles/,
  ]);
  await pick(
    page,
    edited((result) => Object.assign(result.meshes[0], { triangles: 80 })),
  );
  await expect(bodies).toHaveCount(2);
  const own = JSON.parse(kept).result.meshes[0].series.find(({ method }) => method === 'loop');
  expect(await rowsOf(bodies.first())).toContainEqual(['Loop in Go', own.holds.count.toLocaleString('en'), '4,200']);
  await expect(page.locator('.measure-unlike')).toHaveCount(0);

  const markup = '<img src=x>{count}';
  const unlike = edited((result) => {
    Object.assign(result.settings, { view: 'inside', size: 20, radius: 100, spread: 5, seed: 7, seconds: 60 });
    result.outcome = 'lost';
    result.device.renderer = result.meshes[1].model = markup;
    result.meshes[0].shape = 'tree';
    result.meshes[0].series[2].method = 'constructor';
  });
  await pick(page, unlike);
  await expect(page.locator('.measure-unlike li')).toHaveText([
    'View: Overview on this device, and Inside in the opened result.',
    /Rock size: 3 .* 20 /,
    /Radius: 150 .* 100 /,
    /Belt width: 25 .* 5 /,
    /Random seed: 1 .* 7 /,
  ]);
  const comparison = page.locator('.measure-comparison');
  await expect(comparison).toContainText('The opened run ended early');
  await expect(comparison).toContainText('they are left out: constructor.');
  await expect(bodies.first()).toContainText('Tree of 20 trianglesThis device did not measure');
  await expect(page.locator('.measure-pairs thead')).toContainText(markup);
  await expect(bodies.last()).toContainText(markup);
  await expect(comparison.locator('img')).toHaveCount(0);
});

test('a bad file is named for what it is and changes nothing; a re-saved one opens', async ({ lab, page }) => {
  await openMeasured({ lab, page });
  await pick(page, version1);
  const table = page.locator('.measure-pairs');
  const before = await table.textContent();
  for (const [content, message, type] of [
    [version1.slice(0, 2000), 'cut off'],
    ['', 'empty'],
    [version1.slice(300), 'cut off'],
    ['{"asset":{}}', 'JSON, but it is not a result'],
    [toCSV(JSON.parse(version1)), 'the CSV file', 'text/csv'],
    [readFileSync(new URL('../../docs/forest.jpg', import.meta.url)), 'an image', 'image/jpeg'],
    ['hello', 'not JSON'],
    [version1.replace('"version": 1', '"version": 2'), 'version 2'],
    [version1.padEnd(10_000_001), 'over 10 MB'],
    [version1.replace('4200', '"many"'), 'meshes[0].series[1].holds.count'],
    [edited((result) => Object.assign(result, { meshes: Array(1e6).fill(0) })), 'meshes has 1,000,000 entries'],
  ]) {
    await pick(page, content, type);
    await expect(page.locator('.measure-refusal')).toContainText(message);
    expect(await table.textContent()).toBe(before);
    await expect(page.locator('.measure-fit')).toBeVisible();
  }
  const windows = `\ufeff${version1.replaceAll('\n', '\r\n')}`;
  for (const content of [windows, Buffer.from(windows, 'utf16le'), edited(() => {})]) {
    await page.locator('[data-focus=measure-close]').click();
    await pick(page, content);
    expect(await table.textContent()).toBe(before);
  }
});

test('a wrong value in any field is refused, or can be shown', async ({ lab, page }) => {
  const pathsOf = (value) =>
    Object.entries(value instanceof Object ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsOf(inner).map((path) => [key, ...path]),
    ]);
  const accepted = new Map();
  for (const path of pathsOf(JSON.parse(version1))) {
    for (const wrong of [undefined, null, 'toString', true, -1, 0, 5e-324, 1e12, 1e308, [], {}, [null]]) {
      const content = edited((result) => {
        path.slice(0, -1).reduce((inner, key) => inner[key], result)[path.at(-1)] = wrong;
        // The last mesh is the one whose chart is drawn first.
        result.meshes?.reverse?.();
      });
      try {
        accepted.set(JSON.stringify(parseResult(content)), content);
      } catch (error) {
        expect(error, `${path} = ${wrong}`).toBeInstanceOf(Refusal);
      }
    }
  }
  expect(accepted.size).toBeGreaterThan(100);
  await openMeasured({ lab, page });
  await pick(page, version1);
  const shown = await page.locator('.measure-opener').evaluate(
    async (opener, contents) => {
      const markup = [];
      for (const content of contents) {
        const changed = new Promise((resolve) => {
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(
            opener.querySelector('.measure-comparison').parentElement,
            { childList: true },
          );
        });
        opener.querySelector('textarea').value = content;
        opener.querySelector('.measure-paste button').click();
        await changed;
        markup.push(opener.querySelector('.measure-comparison').innerHTML.match(/NaN|Infinity|undefined|measure\./));
      }
      return markup;
    },
    [...accepted.values()],
  );
  expect(shown).toEqual(Array(accepted.size).fill(null));
});

test('a dropped result opens, and its settings can be taken over before a run', async ({ lab, page }) => {
  await lab.open('exp=measure&aa=off&lang=en&radius=60&seed=9');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'phone.json'));
    return transfer;
  }, version1);
  await page.locator('.stage').dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('.measure-pairs')).toContainText('Example GPU');
  await expect(page.getByText('There is no .glb')).toHaveCount(0);
  await page.locator('[data-focus=measure-adopt]').click();
  expect(await lab.values()).toMatchObject({ radius: 150, seed: 1 });
  await expect(page.locator('[data-focus=measure-adopt]')).toBeHidden();
});
