// The Lab on devices that this machine is not. Frames are counted against the
// browser's own animation frames, so a busy machine slows both alike.
import { installDevice } from '../support/device.js';
import { expect, test } from '../support/fixtures.js';

async function openOn(lab, device, query) {
  await lab.page.addInitScript(installDevice, device);
  await lab.page.addInitScript(() => {
    window.spy.recording = false;
  });
  await lab.open(`ui=compact&${query}`);
}

/** What the device saw during so many of the display's frames, and the least frame time that the Lab gave. */
const watch = (lab, refreshes) =>
  lab.element.evaluate(async (element, count) => {
    await new Promise(requestAnimationFrame);
    const { frames, polls } = window.device;
    let leastMs = Infinity;
    for (let refresh = 0; refresh < count; refresh++) {
      await new Promise(requestAnimationFrame);
      leastMs = Math.min(leastMs, element.stats.frameMs);
    }
    return { frames: window.device.frames - frames, polls: window.device.polls - polls, leastMs };
  }, refreshes);

for (const [name, device, exp, count] of [
  ['a fast GPU', { frameMs: 1 }, 'asteroids', 100_000],
  ['a GPU that needs most of a refresh', { frameMs: 14 }, 'asteroids', 100_000],
  ['throttled timers', { frameMs: 2, timerMs: 30 }, 'asteroids', 100_000],
  ['stalls at first draws', { frameMs: 3, firstDrawMs: 250 }, 'millions', 1_000_000],
]) {
  test(`with ${name}, the full count runs at the display's rate and is timed truly`, async ({ lab }) => {
    await openOn(lab, device, `exp=${exp}`);
    await expect.poll(async () => (await lab.values()).count).toBe(count);
    await expect(async () => {
      const { frames, leastMs } = await watch(lab, 60);
      expect(frames).toBeGreaterThanOrEqual(57);
      expect(frames).toBeLessThanOrEqual(61);
      expect(leastMs).toBeGreaterThan(device.frameMs - 0.2);
      // The Lab's time runs from its first call, and the device's from the last.
      expect(leastMs - (await lab.stats()).submitMs).toBeLessThan(device.frameMs + 1);
    }).toPass({ timeout: 30_000 });
  });
}

test('a long task of the host page during the climb holds nothing down', async ({ lab }) => {
  await lab.page.addInitScript(() => {
    const blocker = setInterval(() => {
      if (window.device?.frames >= 2) {
        clearInterval(blocker);
        const end = performance.now() + 300;
        while (performance.now() < end) {
          // The page's thread is held.
        }
      }
    });
  });
  await openOn(lab, { frameMs: 13, instanceMs: 0.01 }, '');
  await expect.poll(() => lab.page.evaluate(() => window.device.instances)).toBeGreaterThan(15_000);
  expect((await lab.values()).count).toBeLessThan(23_700);
});

test('a slow device is not polled in a busy loop', async ({ lab }) => {
  await openOn(lab, { frameMs: 180 }, 'count=100');
  await watch(lab, 30);
  const { frames, polls } = await watch(lab, 90);
  // Pauses that grow from 1 to 4 ms and the display's own frames come to about 68 polls a frame.
  expect(polls / (frames + 1)).toBeLessThan(70);
});

test('a Mac with two GPUs is asked for the stronger', async ({ lab, page }) => {
  await lab.open('exp=calls');
  expect(await page.evaluate(() => window.spy.gl.getContextAttributes().powerPreference)).toBe('high-performance');
});

test("the GPU's time is shown even if the timer answers before the frame is seen to end", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { clientWaitSync, getQueryParameter } = gl;
    const firstPassed = new WeakMap();
    gl.clientWaitSync = function (sync, ...rest) {
      const status = clientWaitSync.call(this, sync, ...rest);
      if (status !== this.TIMEOUT_EXPIRED && !firstPassed.has(sync)) {
        firstPassed.set(sync, performance.now());
      }
      return performance.now() - firstPassed.get(sync) > 100 ? status : this.TIMEOUT_EXPIRED;
    };
    gl.getQueryParameter = function (query, name) {
      const value = getQueryParameter.call(this, query, name);
      if (name === this.QUERY_RESULT) {
        window.timedMs = value / 1e6;
      }
      return value;
    };
  });
  await lab.open('exp=calls&time=0&aa=off&guard=off');
  for (const count of [200, 300]) {
    await lab.set({ count });
    await expect.poll(async () => (await lab.stats()).gpuMs).toBeGreaterThan(0);
    expect((await lab.stats()).gpuMs).toBe(await page.evaluate(() => window.timedMs));
  }
});
