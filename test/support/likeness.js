import { expect } from './fixtures.js';
import { blockError } from './pixels.js';

/** The picture test of docs/performance.md. */
export function expectSamePicture(picture, reference, label) {
  const { blocks, overall } = blockError(picture, reference);
  expect.soft(blocks, label).toBeLessThanOrEqual(0.1);
  expect.soft(Math.abs(overall), label).toBeLessThanOrEqual(0.07);
}
