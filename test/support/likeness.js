import { expect } from './fixtures.js';
import { blockError, worstPatch } from './pixels.js';

/** The picture test of docs/performance.md. */
export function expectSamePicture(picture, reference, label) {
  const { blocks, overall } = blockError(picture, reference);
  expect.soft(blocks, label).toBeLessThanOrEqual(0.1);
  expect.soft(Math.abs(overall), label).toBeLessThanOrEqual(0.07);
}

/** A fault in one place can be lost in the sum over a whole picture. */
export function expectNoBlot(picture, reference, label) {
  const { gap, x, y } = worstPatch(picture, reference);
  expect.soft(gap, `the patch at ${x}, ${y} of ${label}`).toBeLessThanOrEqual(48);
}
