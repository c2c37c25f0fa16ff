// No experiment leaves state behind for the next.
import { withTheRest } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';
import { shareDiffering, shareLit } from '../support/pixels.js';

const STILL = 'ui=canvas&guard=off&time=0';

test('every experiment after every other matches a fresh load, and survives a lost context', async ({ lab }) => {
  // Feedback leaves the most state to trip over.
  const cases = withTheRest([{ exp: 'paths', count: 200, method: 'feedback' }], 200);
  // Not all experiments share their size, so each is given it.
  const experiments = cases.map((values) => ({ ...values, size: 4 }));
  await lab.page.setViewportSize({ width: 240, height: 160 });
  const fresh = new Map();
  for (const values of experiments) {
    await lab.open(`${STILL}&aa=off&${new URLSearchParams(values)}`);
    fresh.set(values, await lab.capture());
    expect(shareLit(fresh.get(values)), values.exp).toBeGreaterThan(0.01);
    await lab.loseAndRestore();
    expect(shareDiffering(await lab.capture(), fresh.get(values)), `${values.exp} restored`).toBe(0);
  }
  await lab.set({ guard: 'off' });
  // Going there and back covers each pair in both orders.
  for (const [index, first] of experiments.entries()) {
    for (const second of experiments.slice(index + 1)) {
      for (const values of [first, second]) {
        await lab.set(values);
        expect(shareDiffering(await lab.capture(), fresh.get(values)), `${first.exp}, ${second.exp}`).toBe(0);
      }
    }
    await lab.set(first);
    expect(shareDiffering(await lab.capture(), fresh.get(first)), `back to ${first.exp}`).toBe(0);
  }
});
