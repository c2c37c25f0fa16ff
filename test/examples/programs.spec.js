// Every file of dist/examples is run as it is published, and its picture checked.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { test as base, drawsIn, expect } from '../support/fixtures.js';
import { findSquares, pixelAt, shareDiffering, shareLit } from '../support/pixels.js';
import { DIST } from '../support/server.js';
import { build, firstFrame, openDisplay, run, STRICT } from './native.js';

const FOLDER = join(DIST, 'examples');
const FILES = readdirSync(FOLDER);
const [WIDTH, HEIGHT, ROCKS] = [800, 600, 100_000];

const test = base.extend({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find a fixture's needs
    async ({}, use) => {
      const display = await openDisplay();
      await use(display);
      display.close();
    },
    { scope: 'worker' },
  ],

  /** Starts an example, and gives a function that draws one frame of it. */
  start: async ({ page, display }, use, info) => {
    const startNative = (file) => {
      mkdirSync(info.outputDir, { recursive: true });
      const program = info.outputPath(`${file}.out`);
      build(FOLDER, file, program);
      return (options) => firstFrame(program, display, options);
    };
    await page.addInitScript(holdFrames);
    await page.route(/^https:/, (route) => route.fulfill(fromPackage(route.request().url())));
    await use(async (file) => {
      const draw = file.endsWith('.cpp') ? startNative(file) : await startPage(page, file);
      return async (options) => {
        const frame = await draw(options);
        writeFileSync(info.outputPath(`${file}.png`), PNG.sync.write(frame));
        expect(frame).toMatchObject({ width: WIDTH, height: HEIGHT, error: 0 });
        return frame;
      };
    });
  },
});
test.use({ viewport: { width: WIDTH, height: HEIGHT } });

/** Answers for the CDN with the installed three.js, whose version the address has to name. */
function fromPackage(address) {
  const folder = join(import.meta.dirname, 'node_modules/three');
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json')));
  return {
    path: join(folder, address.split(`/three@${version}/`)[1]),
    headers: { 'access-control-allow-origin': '*' },
  };
}

/** Runs in the page: frames come only when asked for, and are not multisampled. */
function holdFrames() {
  window.requestAnimationFrame = (callback) => {
    window.nextFrame = callback;
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
}

async function startPage(page, file) {
  await page.goto(pathToFileURL(join(FOLDER, file)).href);
  return async ({ seconds = 0, key } = {}) => {
    await (key && page.keyboard.down(key));
    const { base64, names, error } = await page.evaluate((milliseconds) => {
      const { spy, nextFrame } = window;
      const names = [];
      window.nextFrame = undefined;
      spy.calls = { push: ({ name }) => names.push(name) };
      nextFrame(milliseconds);
      const base64 = window.nextFrame && spy.gl.canvas.toDataURL().split(',')[1];
      return { base64, names: names.join(), error: spy.gl.getError() };
    }, 1000 * seconds);
    await (key && page.keyboard.up(key));
    const { width, height, data } = PNG.sync.read(Buffer.from(base64, 'base64'));
    return { width, height, data, error, draws: drawsIn(names.split(',').map((name) => ({ name }))).length };
  };
}

/** Checks a grid of ten by ten, and gives its squares in reading order. */
function gridOf(frame) {
  const squares = findSquares(frame);
  expect(squares).toHaveLength(100);
  for (const [index, { x, y }] of squares.entries()) {
    expect(Math.hypot(x - 40 - 80 * (index % 10), y - 30 - 60 * Math.floor(index / 10))).toBeLessThan(1);
  }
  return squares;
}

/** The share of the lit pixels that differ. The empty sky would hide any fault. */
const mismatch = (frame, reference) => shareDiffering(frame, reference, 8) / shareLit(reference);

/** The mean brightness of the rocks in a range of columns. */
function brightnessOf(frame, left, right) {
  let [sum, count] = [0, 0];
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [red] = pixelAt(frame, at % WIDTH, at / WIDTH);
    if (red > 20 && at % WIDTH >= left && at % WIDTH < right) {
      [sum, count] = [sum + red, count + 1];
    }
  }
  return sum / count;
}

// The picture of asteroids.cpp, which every other belt has to match.
let plainBelt;
async function reference(start) {
  if (!plainBelt) {
    const draw = await start('asteroids.cpp');
    plainBelt = { first: await draw(), later: await draw({ seconds: 10 }) };
  }
  return plainBelt;
}

const sameBelt = (draws) => async (draw, start) => {
  const frame = await draw();
  expect(frame.draws).toBe(draws);
  expect(mismatch(frame, (await reference(start)).first)).toBeLessThan(0.03);
};

const orbitingBelt = (draws) => async (draw, start) => {
  await sameBelt(draws)(draw, start);
  const [moved, { later }] = [await draw({ seconds: 10 }), await reference(start)];
  expect(mismatch(moved, later)).toBeGreaterThan(0.5);
  expect(shareLit(moved) / shareLit(later)).toBeCloseTo(1, 1);
};

const CHECKS = {
  async calls(draw) {
    const [instanced, looped] = [await draw(), await draw({ key: ' ' })];
    gridOf(instanced);
    expect([instanced.draws, looped.draws, shareDiffering(instanced, looped)]).toEqual([1, 100, 0]);
  },
  async instanceid(draw) {
    const frame = await draw();
    const widths = gridOf(frame).map(({ width }) => width);
    expect([frame.draws, widths[0], widths[99]]).toEqual([1, 22, 56]);
    expect(widths).toEqual(widths.toSorted((a, b) => a - b));
  },
  async divisor(draw) {
    for (const [key, divisor] of [
      [undefined, 2],
      ['5', 5],
      ['0', 100],
    ]) {
      const frame = await draw({ key });
      const colors = gridOf(frame).map(({ x, y }) => pixelAt(frame, x, y).join());
      const changes = colors.flatMap((color, index) => (color === colors[index - 1] ? [] : [index]));
      expect(changes).toEqual(Array.from({ length: 100 / divisor }, (_, index) => index * divisor));
    }
  },
  async asteroids(draw, start) {
    await sameBelt(1)(draw, start);
    const frame = await draw();
    expect(shareLit(frame)).toBeGreaterThan(0.08);
    // The ring has a hole, and sky above it.
    expect([pixelAt(frame, 400, 230), pixelAt(frame, 400, 40)].flat().every((value) => value < 24)).toBe(true);
    // The sun is to the right, so the rocks on the left show their lit sides. With normals that did
    // not turn with their rocks, both sides would be alike.
    expect(brightnessOf(frame, 0, 200) / brightnessOf(frame, 600, 800)).toBeGreaterThan(1.25);
  },
  loop: sameBelt(ROCKS),
  merged: sameBelt(1),
  uniforms: sameBelt(Math.ceil(ROCKS / 60)),
  ubo: sameBelt(Math.ceil(ROCKS / 256)),
  tbo: sameBelt(1),
  texture: sameBelt(1),
  feedback: orbitingBelt(2),
  ssbo: orbitingBelt(1),
  async millions(draw, start) {
    const frame = await draw();
    expect(shareLit(frame)).toBeGreaterThan(0.1);
    expect(frame.draws).toBeGreaterThan(200);
    expect(frame.draws).toBeLessThan(700);
    expect(mismatch(frame, await (await start('millions.cpp'))())).toBeLessThan(0.03);
  },
  // Its lighting is its own, so only the rocks' outlines are compared.
  async three(draw, start) {
    const outlines = ({ data, ...size }) => ({ ...size, data: data.map((_, at) => (data[at & ~3] > 20 ? 255 : 0)) });
    const frame = await draw({ seconds: 10 });
    expect(frame.draws).toBe(1);
    expect(mismatch(outlines(frame), outlines((await reference(start)).later))).toBeLessThan(0.03);
  },
};

for (const file of FILES) {
  test(`${file} draws its picture`, async ({ start }) => {
    await CHECKS[file.split('.')[0]](await start(file), start);
  });
}

for (const loader of ['glad1', 'glad2']) {
  test(`every C++ file compiles in a project with ${loader}`, () => {
    const sources = FILES.filter((file) => file.endsWith('.cpp'));
    const args = ['-std=c++17', ...STRICT, '-fsyntax-only', '-I', join(import.meta.dirname, loader)];
    expect(run('g++', [...args, ...sources], { cwd: FOLDER })).toBe('');
    expect(run('g++', [...args, '-M', sources[0]], { cwd: FOLDER })).not.toContain('glew');
  });
}
