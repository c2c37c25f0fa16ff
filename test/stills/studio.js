// Measures the boxes that pictures get, and draws the stills. `make stills` and the test for stale ones share it.
import topicText from '../../web/experiments/topic-text.js';
import { TOPICS } from '../../web/experiments/topics.js';
import { EXPERIMENTS, IDS, settingOf } from '../support/experiments.js';

/** The narrowest width of each of the styles' ranges, where the controls need the most room. */
const NARROWEST = { tiny: 312, narrow: 360, wide: 600 };
/** A phone's column and an article's. */
const USUAL = { narrow: 360, wide: 688 };
const WINDOWS = [
  [1366, 768],
  [390, 664],
];
const LEAST_DIFFERENCE = 1.08;
const LIGHT = 100;

export const BLANK = '<!doctype html><meta charset="utf-8"><script type="module" src="instancing-lab.js"></script>';

/** By experiment: the defaults that a link may write out, and still get the still. */
export const DEFAULTS = Object.fromEntries(
  EXPERIMENTS.map(({ id, settings }) => {
    const pairs = settings
      .filter((setting) => setting.default && setting.key !== 'exp')
      .map((setting) => [setting.key, setting.default]);
    return [id, String(new URLSearchParams(pairs))];
  }),
);

const isDefault = ({ settings }) => Object.keys(settings).length === 1;

export const SUBJECTS = [
  ...IDS.map((exp) => ({ name: exp, settings: { exp }, layouts: ['compact', 'figure'], hasPage: true })),
  ...TOPICS.filter((topic) => !isDefault(topic)).map(({ id, settings }) => ({
    name: `topic-${id}`,
    settings,
    layouts: ['figure'],
    captions: topicText[`topic.${id}.caption`],
  })),
];

/** Runs in the page: the stage's box, and the room that the rest takes, at some settings and width. */
async function measure({ settings, caption, width }) {
  const lab = document.querySelector('instancing-lab');
  lab.style.width = `${width}px`;
  lab.setAttribute('caption', caption ?? '');
  await lab.set(settings);
  await lab.set();
  const [stage, core] = ['.stage', '.core'].map((name) => lab.shadowRoot.querySelector(name).getBoundingClientRect());
  const whole = settings.ui === 'compact' ? 560 : core.height;
  const isBeside = stage.width < core.width;
  return { width: stage.width, whole, room: Math.ceil(whole - stage.height), isBeside };
}

/** No still is for this time, so no room is kept, and the layout is the natural one. */
const lightly = (settings) => ({
  ...settings,
  ...(Number(settings.count ?? settingOf(settings.exp, 'count')?.default) > LIGHT && { count: LIGHT }),
  ...{ time: 1, aa: 'off', guard: 'off' },
});

async function openBlank(page, url) {
  await page.setViewportSize({ width: 1400, height: 900 });
  await page.goto(`${url}/blank.html`);
  await page.evaluate(() => document.body.append(document.createElement('instancing-lab')));
}

/** The room in each layout, and the boxes that are worth an image each. */
export async function layoutsOf(page, url, { settings, layouts, captions, hasPage }) {
  const [rooms, boxes] = [{}, []];
  for (const [width, height] of hasPage ? WINDOWS : []) {
    await page.setViewportSize({ width, height });
    await page.goto(`${url}/?${new URLSearchParams({ ...lightly(settings), start: 'click' })}`);
    const box = await page.locator('.stage').boundingBox();
    boxes.push({ width: box.width, height: box.height });
  }
  await openBlank(page, url);
  for (const ui of layouts) {
    const at = (lang, width) =>
      page.evaluate(measure, { settings: { ...lightly(settings), ui, lang }, caption: captions?.[lang], width });
    rooms[ui] = {};
    for (const range of ['wide', 'narrow', 'tiny']) {
      const room = Math.max((await at('zh', NARROWEST[range])).room, (await at('en', NARROWEST[range])).room);
      rooms[ui][range] = room;
      if (range in USUAL) {
        const { width, whole, isBeside } = await at('en', USUAL[range]);
        rooms[ui].isBeside ||= isBeside;
        boxes.push({ width, height: whole - room });
      }
    }
  }
  const shapeOf = ({ width, height }) => width / height;
  const areAlike = (a, b) => Math.abs(Math.log(shapeOf(a) / shapeOf(b))) < Math.log(LEAST_DIFFERENCE);
  const distinct = boxes.filter((box, index) => !boxes.slice(0, index).some((each) => areAlike(each, box)));
  return {
    rooms,
    boxes: distinct.map(({ width, height }) => ({ width: Math.round(width), height: Math.round(height) })),
  };
}

/** Goes to a blank page with one element, for `draw`. A panel first hands in its work, such as a task's starter. */
export async function openPicture(page, url, settings) {
  await openBlank(page, url);
  await page.evaluate((given) => document.querySelector('instancing-lab').set(given), {
    ...lightly(settings),
    ui: 'compact',
  });
}

/** Runs in the page: the picture in a box of the given size, as the address of a WebP image. */
export async function draw({ settings, width, height }) {
  const lab = document.querySelector('instancing-lab');
  // A phone's screen has at least two pixels to each of the page's.
  const scale = Math.min(Math.max(600 / width, 1), 2);
  lab.style.cssText = `width: ${Math.round(width * scale)}px; height: ${Math.round(height * scale)}px`;
  await lab.set({ count: null, aa: null, ...settings, ui: 'canvas', time: 0 });
  const picture = await lab.capture();
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d').putImageData(picture, 0, 0);
  return canvas.toDataURL('image/webp', 0.45);
}
