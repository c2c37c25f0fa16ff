// The tuned pictures, from cameras that they were not tuned for. CAMERAS=40 runs the first 40 seeds of each kind.
import { caseOf, KIND_NAMES } from '../support/cameras.js';
import { expect, test } from '../support/fixtures.js';
import { expectNoBlot, expectSamePicture } from '../support/likeness.js';
import { blockError, shareDiffering } from '../support/pixels.js';

const FIRST = Array.from({ length: Number(process.env.CAMERAS ?? 2) }, (_, index) => index + 1);

// Each of these has found a fault.
const TELLING = {
  // A sparse belt without impostors took the coarsest mesh too soon.
  millions: [5],
  // Of rocks that overlap, the brighter one won.
  storage: [8],
  // With antialiasing, distant leaves took the colour of bark.
  forest: [22],
  // A tree beside the eye became a giant point.
  'wide-forest': [7],
};

const linkOf = (values) => `${new URLSearchParams({ ...values, ui: 'canvas', guard: 'off' })}`;

/** @param {import('../support/cameras.js').Case} given */
async function expectAlike(lab, { window, tuned, plain }) {
  const label = `?${linkOf(tuned)} at ${window.width} x ${window.height}, against ?${linkOf(plain)}`;
  await lab.page.setViewportSize(window);
  await lab.open(linkOf(tuned));
  const picture = await lab.capture();
  // Not awaited, so that the capture and the change share one slow frame.
  await lab.element.evaluate((element, values) => {
    element.set(values);
  }, plain);
  const reference = await lab.capture();
  if (reference.data.some((byte, at) => byte > 0 && at % 4 < 3)) {
    expectSamePicture(picture, reference, label);
    expectNoBlot(picture, reference, label);
  } else {
    // The bounds are shares of the reference's brightness, and this camera sees nothing.
    expect(shareDiffering(picture, reference), label).toBe(0);
  }
}

for (const kind of KIND_NAMES) {
  for (const seed of new Set([...FIRST, ...(TELLING[kind] ?? [])])) {
    test(`${kind} keeps its picture from camera ${seed}`, ({ lab }) => expectAlike(lab, caseOf(kind, seed)));
  }
}

for (const [name, tuned, plain] of [
  ['with no culling', { yaw: 137, cull: 'off' }, { cull: 'on' }],
  ['through the widest lens', { yaw: 300, zoom: 0.4 }, { impostors: 'off' }],
]) {
  test(`no tree beside the eye covers the default forest ${name}`, ({ lab }) => {
    const scene = { exp: 'forest', time: 0, ...tuned };
    // The page's picture, in a window of 1280 x 800.
    return expectAlike(lab, { window: { width: 868, height: 540 }, tuned: scene, plain: { ...scene, ...plain } });
  });
}

test('the dust of the coarsest rock is as bright as its meshes, from either side', async ({ lab, page }) => {
  await page.setViewportSize({ width: 400, height: 240 });
  await lab.open(linkOf({ exp: 'millions', time: 0, count: 1, detail: 20, backdrop: 'off', aa: 'off' }));
  const fromBothSides = async (values) => {
    const pictures = [];
    for (const yaw of [0, 180]) {
      await lab.set({ ...values, count: 300_000, yaw });
      pictures.push(await lab.capture());
    }
    return pictures;
  };
  const meshes = await fromBothSides({ impostors: 'off', thin: 'off' });
  for (const values of [{ impostors: 'on', thin: 'on' }, { exp: 'storage' }]) {
    for (const [side, picture] of (await fromBothSides(values)).entries()) {
      const { overall } = blockError(picture, meshes[side]);
      expect.soft(Math.abs(overall), `${JSON.stringify(values)}, side ${side}`).toBeLessThanOrEqual(0.07);
    }
  }
});
