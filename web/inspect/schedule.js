// When each command of a frame is on the CPU and on the GPU. The order and the counts are real. The
// lengths are schematic, in units of one call that sets state.

/** @import { Command, Commands } from '../bridge/go.js' */

const DRAW_CALL = 4;
const CROSSING = 1.5;
/** What the GPU spends on one copy of the mesh. */
export const COPY = 1.6;

/**
 * @typedef {object} Block
 * @property {Command} command
 * @property {boolean} isRecorded a later call is only counted, and stands as a repeat of the last recorded ones
 * @property {number} draws how many draws have been sent once it has
 * @property {[start: number, end: number]} cpu
 * @property {[start: number, end: number]} [gpu] for a draw that has work
 */

export class Schedule {
  /** @type {Block[]} */
  #recorded = [];
  /** @type {Block[]} the calls up to the last recorded draw from the draw before it */
  #round;
  #rounds;
  #work;
  #gpuFree = 0;
  #recordedWork = 0;

  /**
   * @param {Commands} commands
   * @param {number} copies how many copies of the mesh the frame has
   */
  constructor({ first, draws, vertices }, copies) {
    const perVertex = (COPY * Math.max(copies, 1)) / Math.max(vertices, 1);
    let [time, sent] = [0, 0];
    for (const command of first) {
      const end = time + (command.isDraw ? DRAW_CALL : 1);
      sent += Number(command.isDraw);
      /** @type {Block} */
      const block = { command, isRecorded: true, draws: sent, cpu: [time, end] };
      if (command.vertices > 0) {
        const start = Math.max(end + CROSSING, this.#gpuFree);
        this.#gpuFree = start + perVertex * command.vertices;
        this.#recordedWork += perVertex * command.vertices;
        block.gpu = [start, this.#gpuFree];
      }
      this.#recorded.push(block);
      time = end;
    }
    const last = this.#recorded.findLastIndex(({ command }) => command.isDraw);
    this.#round = this.#recorded
      .slice(0, last + 1)
      .filter((block) => block.draws - Number(block.command.isDraw) === sent - 1);
    this.#rounds = sent > 0 ? Math.max(draws - sent, 0) : 0;
    /** All the GPU's work. */
    this.work = Math.max(perVertex * vertices, this.#recordedWork);
    this.#work = (this.work - this.#recordedWork) / Math.max(this.#rounds, 1);
    /** Where the calls that were only counted begin, and the time from one such draw to the next. */
    this.tail = { start: time, period: this.#round.reduce((sum, { cpu }) => sum + cpu[1] - cpu[0], 0) };
    this.cpuEnd = time + this.#rounds * this.tail.period;
    this.end = Math.max(
      this.cpuEnd,
      this.#rounds > 0 ? this.#gpuStartOf(this.#rounds - 1) + this.#work : this.#gpuFree,
    );
    this.firstSent = this.#recorded.find(({ command }) => command.isDraw)?.cpu[1] ?? 0;
  }

  /** @param {number} round from 0 */
  #gpuStartOf(round) {
    const arrival = (/** @type {number} */ nth) => this.tail.start + (nth + 1) * this.tail.period + CROSSING;
    return Math.max(arrival(round), Math.max(arrival(0), this.#gpuFree) + round * this.#work);
  }

  /** @type {(round: number) => Block[]} */
  #blocksOf(round) {
    const shift = this.tail.start + round * this.tail.period - this.#round[0].cpu[0];
    const start = this.#gpuStartOf(round);
    return this.#round.map(({ command, draws, cpu }) => ({
      command,
      isRecorded: false,
      draws: draws + round + 1,
      cpu: [cpu[0] + shift, cpu[1] + shift],
      gpu: command.isDraw ? [start, start + this.#work] : undefined,
    }));
  }

  /** The recorded blocks, and those of the next so many draws. */
  blocks(rounds = 0) {
    const later = Array.from({ length: Math.min(Math.max(rounds, 0), this.#rounds) }, (_, round) =>
      this.#blocksOf(round),
    );
    return [...this.#recorded, ...later.flat()];
  }

  /** The GPU's side of the counted draws as one stretch, with the share of it that is work. */
  get gpuTail() {
    const start = this.#gpuStartOf(0);
    return this.#rounds > 0 ? { start, share: (this.#rounds * this.#work) / (this.end - start) } : undefined;
  }

  /**
   * The call that the CPU is making.
   * @type {(time: number) => Block | undefined}
   */
  blockAt(time) {
    const round = Math.floor((time - this.tail.start) / this.tail.period);
    const blocks = round >= 0 && round < this.#rounds ? this.#blocksOf(round) : this.#recorded;
    return blocks.find(({ cpu }) => time < cpu[1]);
  }

  /**
   * How much of its work the GPU has done, and whether it is working.
   * @param {number} time
   */
  gpuAt(time) {
    const spans = this.#recorded.flatMap(({ gpu }) => (gpu ? [gpu] : []));
    let [low, high] = [0, this.#rounds];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = this.#gpuStartOf(middle) <= time ? [middle + 1, high] : [low, middle];
    }
    if (low > 0) {
      spans.push([this.#gpuStartOf(low - 1), this.#gpuStartOf(low - 1) + this.#work]);
    }
    const done = spans.reduce((sum, [start, end]) => sum + Math.max(Math.min(time, end) - start, 0), 0);
    return {
      share: this.work > 0 ? Math.min((done + Math.max(low - 1, 0) * this.#work) / this.work, 1) : 0,
      isBusy: spans.some(([start, end]) => time >= start && time < end),
    };
  }
}
