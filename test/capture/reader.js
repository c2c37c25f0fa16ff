// The Lab's side of these tests: opening a capture, and taking the mend off the page as a reader would.
import { expect } from '../support/fixtures.js';

export async function openLab(lab) {
  await lab.page.setViewportSize({ width: 900, height: 700 });
  await lab.open('exp=own&lang=en&aa=off');
  await lab.page.evaluate(() => {
    window.spy.recording = false;
    document.body.append(Object.assign(document.createElement('input'), { type: 'file', id: 'given', hidden: true }));
  });
}

/** @param file a path, or a buffer */
export async function examine(lab, file) {
  const given = typeof file === 'string' ? file : { name: 'capture.json', mimeType: 'application/json', buffer: file };
  await lab.page.locator('#given').setInputFiles(given);
  const result = await lab.element.evaluate((element) =>
    element.loadCapture(document.querySelector('#given').files[0]),
  );
  // Every code has words.
  expect(await lab.page.locator('.capture-verdict').textContent()).not.toMatch(/own\.\w+\.|undefined|location NaN/);
  return result;
}

export const codesOf = ({ findings }) => findings.map(({ code }) => code);

/** The lines of the first finding by their place, and the shaders with its edits made. */
export async function mendOn(page, shaders) {
  const blocks = await page.locator('section.capture-finding .capture-mend').evaluateAll((all) =>
    all.map((block) => {
      const linesOf = (selector) => [...block.querySelectorAll(selector)].map((line) => line.textContent.trimEnd());
      return { place: block.dataset.place, removed: linesOf('del.code-line'), added: linesOf('.code-line:not(del)') };
    }),
  );
  const mended = { lines: {}, shaders: { ...shaders } };
  for (const { place, removed, added } of blocks) {
    if (place in shaders) {
      expect(mended.shaders[place]).toContain(removed.join('\n'));
      mended.shaders[place] = mended.shaders[place].replace(removed.join('\n'), added.join('\n'));
    } else if (removed.length === 0) {
      mended.lines[place] = added;
    }
  }
  return mended;
}
