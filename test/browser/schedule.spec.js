// The timeline's arithmetic, held to a plain simulation of every call.
import { expect, test } from '@playwright/test';
import { COPY, Schedule } from '../../web/inspect/schedule.js';
import { randomFrom } from '../soak/walker/walker.js';

const state = { name: 'uniform', line: '', isDraw: false, vertices: 0, instances: 0 };

test('draws that are only counted stand where they would if all were recorded', () => {
  const random = randomFrom(1);
  const upTo = (most) => 1 + Math.floor(most * random());
  for (let round = 0; round < 200; round++) {
    const [draws, between, instances] = [upTo(90), upTo(3) - 1, upTo(9)];
    const draw = { name: 'draw', line: '', isDraw: true, vertices: 6 * instances, instances };
    const callsOf = (count) => [
      state,
      ...Array(count)
        .fill([...Array(between).fill(state), draw])
        .flat(),
    ];
    const [part, whole] = [Math.min(draws, 32), draws].map(
      (recorded) =>
        new Schedule({ first: callsOf(recorded), draws, vertices: draws * draw.vertices }, draws * instances),
    );
    expect(part.end).toBeCloseTo(whole.end, 6);
    expect(part.work).toBeCloseTo(COPY * draws * instances, 6);
    const time = random() * whole.end;
    expect(part.gpuAt(time).share).toBeCloseTo(whole.gpuAt(time).share, 6);
    expect([part.gpuAt(time).isBusy, part.blockAt(time)?.cpu]).toEqual([
      whole.gpuAt(time).isBusy,
      whole.blockAt(time)?.cpu,
    ]);
    expect(part.gpuAt(part.end).share).toBeCloseTo(1, 6);
  }
});
