import { readFileSync } from 'node:fs';
import { ROOT } from './server.js';

export const answer = (lab, text) => lab.element.evaluate((element, given) => element.answer(given), text);

/**
 * Brings back each earlier text of the task in turn, and gives them, the oldest first.
 * The text that each replaces goes to the head of the list, so the last row is always a new one.
 */
export async function earlierTexts(root) {
  const rows = root.locator('[data-focus="earlier-text"]');
  const texts = [];
  for (let left = await rows.count(); left > 0; left--) {
    if (!(await rows.last().isVisible())) {
      await root.locator('[data-focus="earlier"]').click();
    }
    await rows.last().click();
    texts.push(await root.locator('textarea[name="answer"]').inputValue());
  }
  return texts;
}

/** A task's sample answers. internal/experiments/practice/practice_test.go describes their files. */
export function samplesOf(task) {
  const file = readFileSync(`${ROOT}/internal/experiments/practice/testdata/${task}.txt`, 'utf8');
  return `\n${file}`
    .split('\n=== ')
    .slice(1)
    .flatMap((section) => {
      const [whole, ...changes] = section.split('\n--- ');
      const [heading, ...lines] = whole.split('\n');
      const [outcome, name] = heading.split(' | ');
      const text = lines.join('\n');
      const changed = changes.map((change) => {
        const parts = change.replaceAll('\\n', '\n').split(' |');
        return { outcome: parts[0], name: change, text: text.replace(parts[1].trim(), () => parts[2].trim()) };
      });
      return [{ outcome, name, text }, ...changed];
    });
}

/** The left or the right half of a picture. */
export function halfOf({ width, height, data }, side) {
  const half = Math.floor(width / 2);
  const rows = Array.from({ length: height }, (_, row) => {
    const start = 4 * (row * width + (side === 'left' ? 0 : width - half));
    return data.subarray(start, start + 4 * half);
  });
  return { width: half, height, data: Buffer.concat(rows) };
}
