// Long use leaves no trace: not in the picture, and not in memory.
import { EXPERIMENTS } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';
import { embedPage } from '../support/sabotage.js';

test.use({ viewport: { width: 160, height: 120 } });

const SWITCH = ['on', 'off'];
// A key that is not here is tried at each of its choices, or at its ends and its default.
const TRIED = {
  count: [1, 2, 17, 63, 64, 65, 200, 257, 400, '0'],
  radius: [20, 90, 150, 1e9],
  spread: [0, 25, 100],
  size: ['auto', 0.05, 4, 20],
  detail: [20, 80],
  seed: [1, 2, 4e9],
  yaw: [0, 77, -200],
  pitch: [0, 30, -180],
  zoom: [0.4, 1, 3],
  divisor: [0, 1, 2, 8],
  offsetdivisor: [0, 1, 3],
  // Not the two that raise GL errors on purpose.
  mistake: ['none', 'no-divisor', 'first-column', 'mesh-bound', 'divisor-leak', 'stale-buffer'],
};
const valuesFor = ({ key, kind, choices, min, max }) =>
  TRIED[key] ?? (kind === 'switch' ? SWITCH : (choices ?? [min, null, max]));
const OWN = Object.fromEntries(
  EXPERIMENTS.map(({ id, settings }) => [
    id,
    Object.fromEntries(settings.map((setting) => [setting.key, valuesFor(setting)])),
  ]),
);
const COMMON = { time: [0, 3.5, 1000], lang: ['en', 'zh'], theme: ['light', 'dark'], guard: SWITCH };

/** Each step is the values to set, and how long to wait before the next. */
function walk(seed, length) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  let exp = 'asteroids';
  return Array.from({ length }, () => {
    const [kind, wait] = [random(), random()];
    let values;
    if (kind < 0.04) {
      exp = pick(Object.keys(OWN));
      values = { exp };
    } else if (kind < 0.045) {
      values = { aa: pick(SWITCH) };
    } else {
      const settings = kind < 0.12 || Object.keys(OWN[exp]).length === 0 ? COMMON : OWN[exp];
      const key = pick(Object.keys(settings));
      values = { [key]: pick(settings[key]) };
    }
    // A belt's default count is far too heavy for 2,000 steps.
    if (values.exp && OWN[exp].count) {
      values.count = 63;
    }
    // Most changes come while the ones before are still being built or drawn.
    return { values, exp, wait: wait < 0.05 ? 'picture' : wait < 0.12 ? 'task' : '' };
  });
}

async function takeSteps(lab, steps) {
  for (const { values, wait } of steps) {
    const drawn = lab.set(values);
    if (wait) {
      await (wait === 'picture' ? drawn : new Promise((resolve) => setTimeout(resolve)));
    }
  }
  await lab.set();
}

test('2,000 random changes end on the picture that their link gives', async ({ lab, page, site, problems }) => {
  const steps = walk(Number(process.env.SEED ?? 8), 2000);
  expect(new Set(steps.filter((step) => step.wait === 'picture').map((step) => step.exp))).toEqual(
    new Set(Object.keys(OWN)),
  );
  // The full layout keeps every panel working; the picture is made one size for any text.
  const pinPicture = (element) => {
    Object.assign(element.shadowRoot.querySelector('.picture').style, { width: '96px', height: '72px' });
  };
  await page.addInitScript(() => {
    window.spy.recording = false;
    addEventListener('lab-error', (event) => console.error(event.detail.message));
  });
  await lab.open('count=50&detail=20&aa=off&time=0&guard=off');
  await lab.element.evaluate(pinPicture);

  const stops = [];
  for (let first = 0; first < steps.length; first += 400) {
    await lab.element.evaluate(takeSteps, steps.slice(first, first + 400));
    // One that was given up for a WebGPU device has only its loss to report.
    expect(await page.evaluate(({ gl } = window.spy) => (gl.isContextLost() ? 0 : gl.getError()))).toBe(0);
    const query = await lab.element.evaluate((element) => element.query);
    stops.push({ query, picture: await lab.capture(), values: await lab.values() });
  }
  await expect(page).toHaveURL(`${site.url}/?${stops.at(-1).query}`);
  expect(shareLit(stops.at(-1).picture)).toBeGreaterThan(0.01);

  for (const { query, picture, values } of stops) {
    await lab.open(query);
    await lab.element.evaluate(pinPicture);
    expect(await lab.values()).toEqual(values);
    expect(shareDiffering(await lab.capture(), picture), query).toBe(0);
  }
  // With limit=texture, the Lab asks for one texel too many on purpose.
  expect(problems.splice(0).filter((each) => !each.includes('texImage2D: width or height'))).toEqual([]);
});

// Runs in the page. Go's glue code keeps its instance private, but assigns this
// property on it once. Its table holds every JavaScript value that Go refers to.
function installCensus() {
  window.spy.recording = false;
  Object.defineProperty(Object.prototype, '_goRefCounts', {
    set(value) {
      Object.defineProperty(this, '_goRefCounts', { value });
      window.go = this;
    },
  });
  window.census = () => ({
    wasmBytes: window.spy.memory.buffer.byteLength,
    glObjects: window.spy.live,
    contexts: window.spy.contexts.filter((gl) => !gl.isContextLost()).length + window.spy.devices.size,
    references: window.go._ids.size,
  });
  window.mountAndRemove = async (attributes, whenToRemove = 'ready') => {
    const lab = document.createElement('instancing-lab');
    for (const [key, value] of new URLSearchParams(attributes)) {
      lab.setAttribute(key, value);
    }
    document.querySelector('.box').prepend(lab);
    await (whenToRemove === 'ready' ? lab.ready : new Promise(requestAnimationFrame));
    lab.remove();
    await new Promise((resolve) => setTimeout(resolve));
    return new WeakRef(lab);
  };
}

const PLAIN = 'detail=20&aa=off&time=0&guard=off&backdrop=off';
const most = (counts, key) => Math.max(...counts.map((count) => count[key]));

/** Small caches fill and are emptied, so the peak of the later half is held against that of the earlier. */
function expectLevel(counts) {
  const [earlier, later] = [counts.slice(0, counts.length / 2), counts.slice(counts.length / 2)];
  const summary = JSON.stringify(counts);
  expect(most(later, 'wasmBytes'), summary).toBeLessThanOrEqual(most(earlier, 'wasmBytes') + 2 ** 20);
  expect(most(later, 'glObjects'), summary).toBeLessThanOrEqual(most(earlier, 'glObjects'));
  expect(most(later, 'contexts'), summary).toBeLessThanOrEqual(most(earlier, 'contexts'));
  expect(most(later, 'references'), summary).toBeLessThanOrEqual(most(earlier, 'references') + 20);
}

for (const scene of ['exp=asteroids', 'exp=paths&method=merged', 'exp=millions', 'exp=storage&method=compute']) {
  test(`20 sweeps of the count level off in ${scene}`, async ({ lab, page, site }) => {
    await page.addInitScript(installCensus);
    await page.goto(embedPage(site, [`${scene}&count=1&ui=compact&${PLAIN}`], 'width: 120px'));
    const counts = await lab.element.evaluate(async (element) => {
      const counts = [];
      for (let sweep = 0; sweep < 20; sweep++) {
        // No two sweeps have the same counts, so a cache by size would show.
        for (const count of [1, 30, 100, 300, 1000, 200, 130, 60]) {
          await element.set({ count: count + sweep });
        }
        if (sweep % 2) {
          // Removing an embed makes Go collect, which leaves only what is really held.
          await window.mountAndRemove('exp=instanceid&ui=canvas&aa=off');
          counts.push(window.census());
        }
      }
      return counts;
    });
    expect(counts[0].glObjects).toBeGreaterThan(3);
    expectLevel(counts);
  });
}

test('50 mounts and removals level off, and leave nothing behind', async ({ page, site }) => {
  await page.addInitScript(installCensus);
  await page.goto(embedPage(site, ['exp=calls']));
  const counts = await page.evaluate(
    async ([experiments, plain]) => {
      document.querySelector('instancing-lab').remove();
      window.removed = [];
      const counts = [];
      for (let mount = 0; mount < 50; mount++) {
        const attributes = `exp=${experiments[mount % experiments.length]}&count=20&${plain}`;
        window.removed.push(await window.mountAndRemove(attributes, mount % 5 === 4 ? 'early' : 'ready'));
        counts.push(window.census());
      }
      return counts;
    },
    [Object.keys(OWN), PLAIN],
  );
  expectLevel(counts);
  expect(counts.at(-1)).toMatchObject({ glObjects: 0, contexts: 0 });
  expect(counts.at(-1).references).toBeLessThan(50);
  expect(await page.evaluate(() => window.spy.runtimes)).toBe(1);

  // The spy's own list of contexts would keep their canvases.
  await page.evaluate(() => Object.assign(window.spy, { contexts: [], gl: undefined }));
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.removed.filter((reference) => reference.deref()).length);
    })
    .toBe(0);
});

test('rounds of the course and its panels leave no DOM nodes behind', async ({ lab, page }) => {
  await lab.open(`count=20&${PLAIN}`);
  await page.evaluate(() => Object.assign(window.spy, { recording: false, contexts: { includes: () => true } }));
  const client = await page.context().newCDPSession(page);
  const counts = [];
  for (let round = 0; round < 3; round++) {
    for (const exp of Object.keys(OWN)) {
      for (const panel of [null, 'calls', 'shaders']) {
        await lab.set({ exp, count: 20, panel });
      }
    }
    await lab.set({ exp: 'calls', panel: null });
    await expect(page.locator('.excerpt').first()).toBeAttached();
    await client.send('HeapProfiler.collectGarbage');
    await client.send('HeapProfiler.collectGarbage');
    counts.push(await client.send('Memory.getDOMCounters'));
  }
  // The first round leaves what is cached, and one panel is hundreds of nodes.
  expect(counts[2].nodes, JSON.stringify(counts)).toBeLessThanOrEqual(counts[1].nodes + 20);
  expect(counts[2].jsEventListeners).toBeLessThanOrEqual(counts[1].jsEventListeners);
});
