// The stills that ship with the Lab are of today's pictures and layouts. `make stills` mends a failure.
import { DEFAULTS as LISTED, STILLS } from '../../web/experiments/stills/list.js';
import { BLANK, DEFAULTS, draw, layoutsOf, openPicture, SUBJECTS } from '../stills/studio.js';
import { expect, test } from '../support/fixtures.js';
import { shareDiffering } from '../support/pixels.js';

// Both images are compressed alike, so they are the same. Another version of the browser may move a few pixels.
const MOST_DIFFERING = 0.001;

test.describe.configure({ mode: 'parallel' });
test.beforeEach(({ site }) => {
  site.pages['/blank.html'] = BLANK;
});

async function shareStale(page, file, settings, box) {
  const addresses = [await page.evaluate(draw, { settings, ...box }), `stills/${file}`];
  const pictures = await page.evaluate(
    (both) =>
      Promise.all(
        both.map(async (address) => {
          const image = await createImageBitmap(await (await fetch(address)).blob());
          const { width, height } = image;
          const pen = new OffscreenCanvas(width, height).getContext('2d');
          pen.drawImage(image, 0, 0);
          return { width, height, data: pen.getImageData(0, 0, width, height).data };
        }),
      ),
    addresses,
  );
  return shareDiffering(...pictures, 24);
}

test('there is one for each experiment and each topic', () => {
  const essence = ({ name, settings }) => ({ name, settings });
  expect(STILLS.map(essence)).toEqual(SUBJECTS.map(essence));
  expect(LISTED).toEqual(DEFAULTS);
});

for (const subject of SUBJECTS) {
  test(`the still ${subject.name} is not stale`, async ({ page, site }) => {
    const still = STILLS.find(({ name }) => name === subject.name);
    const { rooms, boxes } = await layoutsOf(page, site.url, subject);
    expect(still.rooms).toEqual(rooms);
    expect(still.images.map(({ shape }) => shape)).toEqual(
      boxes.map(({ width, height }) => Number((width / height).toFixed(2))),
    );
    await openPicture(page, site.url, subject.settings);
    const share = await shareStale(page, still.images[0].file, subject.settings, boxes[0]);
    expect(share).toBeLessThan(MOST_DIFFERING);
  });
}

test('a still of slightly other settings would count as stale', async ({ page, site }) => {
  for (const [name, other] of Object.entries({ 'topic-belt': { seed: 2 }, matrix: { rotation: 60 } })) {
    const subject = SUBJECTS.find((each) => each.name === name);
    const { boxes } = await layoutsOf(page, site.url, subject);
    await openPicture(page, site.url, subject.settings);
    const share = await shareStale(page, `${name}-0.webp`, { ...subject.settings, ...other }, boxes[0]);
    expect(share).toBeGreaterThan(MOST_DIFFERING);
  }
});
