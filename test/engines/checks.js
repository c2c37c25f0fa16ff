// Properties that a correct picture has in any engine. Each check is a function
// of the picture and of the same engine's earlier pictures, by name.
import assert from 'node:assert/strict';
import { blockError, pixelAt, shareDiffering, shareLit } from '../support/pixels.js';
import { brightnessAt, findPatches, halvesOf, shareWhere } from './shapes.js';

const percent = (share) => `${(100 * share).toFixed(2)}%`;

export const squares = (count) => (picture) => {
  const patches = findPatches(picture);
  assert.equal(patches.length, count, 'separate quads');
  for (const { width, height } of patches) {
    assert.ok(Math.abs(width - height) <= 1, `a quad is ${width} by ${height}`);
  }
};

export const solid = (picture) => {
  for (const { width, height, area } of findPatches(picture)) {
    assert.equal(area, width * height, 'a quad is whole');
  }
};

export const growing = (picture) => {
  const patches = findPatches(picture);
  assert.ok(patches.at(-1).width > 2 * patches[0].width, 'the last quad is over twice the first');
};

export const labelled = (picture) => {
  for (const { width, height, area } of findPatches(picture)) {
    assert.ok(area < width * height && area > 0.6 * width * height, 'a quad has ink on it');
  }
};

export const coloursSharedBy = (divisor) => (picture) => {
  const colours = findPatches(picture).map(({ x, y }) => String(pixelAt(picture, x, y)));
  assert.deepEqual(
    colours.map((colour) => colours.indexOf(colour)),
    colours.map((_, index) => index - (index % divisor)),
  );
};

export const shadedPerVertex = (picture) => {
  for (const { left, right, top, bottom } of findPatches(picture)) {
    assert.notDeepEqual(pixelAt(picture, left + 2, top + 2), pixelAt(picture, right - 3, bottom - 3));
  }
};

export const piledUp = (picture) => {
  for (const { left, x, y } of findPatches(picture)) {
    assert.notDeepEqual(pixelAt(picture, left + 1, y), pixelAt(picture, x, y));
  }
};

/** A ball just above the middle, warm in colour, with a day side and a night side. */
export const planetLit = (picture) => {
  const [x, y] = [picture.width / 2, 0.45 * picture.height];
  const ring = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12).map((angle) =>
    brightnessAt(picture, x + 0.09 * picture.height * Math.cos(angle), y + 0.09 * picture.height * Math.sin(angle)),
  );
  assert.ok(Math.max(...ring) > 130, `the day side reaches only ${Math.max(...ring)}`);
  assert.ok(Math.min(...ring) < 0.7 * Math.max(...ring), 'the planet is shaded');
  assert.ok(shareWhere(picture, (red, _, blue) => red > 120 && red > blue + 30) > 0.003, 'the surface has colour');
};

/** Seen from the top with no backdrop: rocks all the way round an empty middle. */
export const ring = (picture) => {
  const sectors = new Set();
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const [across, down] = [x - picture.width / 2, y - picture.height / 2];
      if (brightnessAt(picture, x, y) > 24) {
        assert.ok(Math.hypot(across, down) > 0.2 * picture.height, `a rock inside the ring, at ${x}, ${y}`);
        sectors.add(Math.floor((Math.atan2(down, across) / Math.PI + 1) * 12) % 24);
      }
    }
  }
  assert.equal(sectors.size, 24, 'sectors with rocks');
};

export const drawn = (picture) => {
  const lit = shareLit(picture);
  assert.ok(lit > 0.002 && lit < 0.9, `${percent(lit)} of the picture is lit`);
};

export const shows = (name, passes) => (picture) =>
  assert.ok(shareWhere(picture, passes) > 0.001, `nothing is ${name}`);

export const sameAs = (name) => (picture, earlier) => {
  const share = shareDiffering(picture, earlier.get(name), 8);
  assert.ok(share <= 0.005, `${percent(share)} of pixels differ from "${name}"`);
};

export const unlike = (name) => (picture, earlier) => {
  const share = shareDiffering(picture, earlier.get(name), 8);
  assert.ok(share > 0.002, `only ${percent(share)} of pixels differ from "${name}"`);
};

export const colourful = (picture) => {
  const vivid = shareWhere(picture, (...channels) => Math.max(...channels) - Math.min(...channels) > 70);
  assert.ok(vivid > 0.002, `${percent(vivid)} of the picture is vivid`);
};

export const halvesAlike = (picture) => {
  const share = shareDiffering(...halvesOf(picture), 8);
  assert.ok(share <= 0.005, `${percent(share)} of pixels differ between the halves`);
};

export const wrongOnTheRight = (name) => (picture, earlier) => {
  const [[left, right], [correctLeft, correctRight]] = [picture, earlier.get(name)].map(halvesOf);
  assert.equal(shareDiffering(left, correctLeft), 0, 'the correct half is untouched');
  assert.ok(shareDiffering(right, correctRight, 8) > 0.01, 'the mistaken half looks wrong');
};

/** Compares the brightness of 8x8 blocks, which forgives where an edge falls. */
export function assertResembles(picture, reference, name, most) {
  assert.deepEqual([picture.width, picture.height], [reference.width, reference.height]);
  const { blocks } = blockError(picture, reference);
  assert.ok(blocks <= most, `blocks differ from ${name} by ${percent(blocks)}`);
  return blocks;
}

export const resembles = (name, most) => (picture, earlier) =>
  assertResembles(picture, earlier.get(name), `"${name}"`, most);
