// What a picture shows, found from its pixels alone.
import { pixelAt } from '../support/pixels.js';

export const brightnessAt = (picture, x, y) => Math.max(...pixelAt(picture, x, y));

/** The connected patches that stand out from the background, in reading order. */
export function findPatches(picture) {
  const { width, height } = picture;
  const seen = new Uint8Array(width * height);
  const patches = [];
  for (let start = 0; start < seen.length; start++) {
    const patch = { left: width, right: 0, top: height, bottom: 0, area: 0 };
    const waiting = [[start % width, Math.floor(start / width)]];
    while (waiting.length > 0) {
      const [x, y] = waiting.pop();
      const inside = x >= 0 && x < width && y >= 0 && y < height;
      if (inside && !seen[y * width + x] && brightnessAt(picture, x, y) > 48) {
        seen[y * width + x] = 1;
        patch.area++;
        patch.left = Math.min(patch.left, x);
        patch.right = Math.max(patch.right, x + 1);
        patch.top = Math.min(patch.top, y);
        patch.bottom = Math.max(patch.bottom, y + 1);
        waiting.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
      }
    }
    if (patch.area > 0) {
      const [x, y] = [(patch.left + patch.right) / 2, (patch.top + patch.bottom) / 2];
      patches.push({ ...patch, x, y, width: patch.right - patch.left, height: patch.bottom - patch.top });
    }
  }
  // The hole of a 0 or an 8 belongs to the quad round it.
  const holds = (a, b) => a.left < b.left && a.right > b.right && a.top < b.top && a.bottom > b.bottom;
  const outer = patches.filter((patch) => !patches.some((other) => holds(other, patch)));
  return outer.sort((a, b) => (Math.abs(a.y - b.y) > 2 ? a.y - b.y : a.x - b.x));
}

/** The share of pixels whose [red, green, blue] pass a test. */
export function shareWhere({ data }, passes) {
  let passing = 0;
  for (let start = 0; start < data.length; start += 4) {
    passing += passes(data[start], data[start + 1], data[start + 2]);
  }
  return passing / (data.length / 4);
}

/** The left and the right half, as pictures of their own. */
export function halvesOf({ width, height, data }) {
  const half = Math.floor(width / 2);
  return [0, width - half].map((left) => {
    const row = (_, y) => data.subarray(4 * (y * width + left), 4 * (y * width + left + half));
    return { width: half, height, data: Buffer.concat(Array.from({ length: height }, row)) };
  });
}
