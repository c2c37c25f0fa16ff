// One method's CPU lane and GPU lane, with its draws crossing from one to the other.
import { fill, make, makeSVG, setText } from '../ui/dom.js';
import { formatClocked, formatFrame } from '../ui/format.js';
import { highlight } from '../ui/highlight.js';
import { COPY, Schedule } from './schedule.js';

/** @import { Track, Trial } from '../bridge/go.js' */

const [LANE, GAP] = [17, 13];
const GPU_TOP = LANE + GAP;
// Anything narrower would only shimmer, and is drawn as an even shade.
const LEAST_PIXELS = 4;
const LABEL_PIXELS = 30;

/**
 * @param {import('../ui/text.js').Text} text
 * @param {Track} track
 * @param {number} copies
 * @param {() => void} [onTime] asks for this method to be run, if the reader may
 */
export function createLanes(text, { method, commands }, copies, onTime) {
  const schedule = new Schedule(commands, copies);
  const draws = commands.first.filter(({ isDraw }) => isDraw);
  const refused = draws.filter(({ isRefused }) => isRefused).length;
  // Where the draws are of different meshes, a share of the vertices is no number of whole copies.
  const areAlike =
    draws.every(({ vertices, instances }) => vertices * copies === commands.vertices * instances) && refused === 0;
  const picture = makeSVG('svg', { height: GPU_TOP + LANE, 'aria-hidden': 'true' });
  const [cpu, gpu, timed] = [
    make('p', { class: 'on-cpu' }),
    make('p', { class: 'on-gpu' }),
    make('p', { class: 'timed' }),
  ];
  const counts = text('timeline.counts', { draws: commands.draws, vertices: commands.vertices });
  const element = make(
    'div',
    { class: 'lanes', 'data-method': method },
    make(
      'p',
      { class: 'lanes-name' },
      make('strong', {}, text(method ? `choice.method.${method}` : 'timeline.frame')),
      ' ',
      counts,
    ),
    cpu,
    make('div', { class: 'lanes-body' }, make('span', {}, 'CPU'), picture, make('span', {}, 'GPU')),
    gpu,
    refused > 0 && make('p', { class: 'fault' }, text('timeline.refused', { draws: refused })),
    timed,
  );
  const time = onTime
    ? make('button', { type: 'button', class: 'quiet', onclick: onTime }, text('timeline.timeIt'))
    : make('span');

  return {
    element,
    schedule,
    /**
     * @param {number} now
     * @param {number} span how much time the width stands for
     */
    show(now, span) {
      fill(picture, ...shapesOf(text, schedule, now, span, picture.clientWidth));
      const block = schedule.blockAt(now);
      if (block) {
        const line = block.isRecorded ? block.command.line : `${block.command.name}(…)`;
        const doing = block.command.isDraw ? text('timeline.sends', { draw: block.draws }) : text('timeline.sets');
        fill(cpu, make('span', {}, doing), make('code', { title: line }, ...highlight(line)));
      } else {
        fill(cpu, make('span', {}, text('timeline.cpuDone')));
      }
      const { share, isBusy } = schedule.gpuAt(now);
      const state = isBusy ? 'busy' : now >= schedule.end ? 'done' : 'waits';
      const done = areAlike
        ? text('timeline.copies', { done: Math.floor(share * copies + 1e-6), copies })
        : text('timeline.share', { percent: Math.floor(share * 100 + 1e-6) });
      gpu.dataset.state = state;
      setText(gpu, text(`timeline.gpu.${state}`, { done }));
    },
    /** @param {Pick<Trial, 'stats' | 'roughFrame'> | undefined} trial */
    showTimes(trial) {
      const { submitMs = null, frameMs = null } = trial?.stats ?? {};
      if (trial && submitMs !== null) {
        setText(
          timed,
          text('timeline.timed', { cpu: formatClocked(submitMs), frame: formatFrame(frameMs, trial.roughFrame) }),
        );
      } else if (!timed.contains(time)) {
        fill(timed, text('timeline.untimed'), ' ', time);
      }
    },
  };
}

/** @type {(text: import('../ui/text.js').Text, schedule: Schedule, now: number, span: number, width: number) => SVGElement[]} */
function shapesOf(text, schedule, now, span, width) {
  const scale = width / span;
  const x = (/** @type {number} */ time) => Math.min(time * scale, width);
  /** @type {(top: number, from: number, to: number, gap?: number) => string} */
  const box = (top, from, to, gap = 0) =>
    from < span ? `M${x(from)} ${top}H${Math.max(x(to) - gap, x(from) + 0.5)}v${LANE}H${x(from)}z` : '';
  const { tail, gpuTail } = schedule;
  const isFine = tail.period * scale >= LEAST_PIXELS;
  const paths = { state: '', draw: '', crossing: '', work: '', pieces: '' };
  const labels = [];

  for (const { command, cpu, gpu } of schedule.blocks(isFine ? Math.ceil((span - tail.start) / tail.period) : 0)) {
    paths[command.isDraw ? 'draw' : 'state'] += box(0, ...cpu, scale >= LEAST_PIXELS ? 1 : 0);
    if (command.isDraw && cpu[1] <= span && x(cpu[1]) - x(cpu[0]) >= LABEL_PIXELS) {
      labels.push(makeSVG('text', { x: x((cpu[0] + cpu[1]) / 2), y: LANE / 2 + 3.5 }, text('timeline.draw')));
    }
    if (gpu && gpu[0] < span) {
      const middle = LANE + GAP / 2;
      paths.crossing +=
        isFine || cpu[1] === schedule.firstSent
          ? `M${x(cpu[1]) - 1} ${LANE}C${x(cpu[1])} ${middle} ${x(gpu[0])} ${middle} ${x(gpu[0]) + 0.5} ${GPU_TOP}`
          : '';
      paths.work += box(GPU_TOP, ...gpu);
      for (let at = gpu[0] + COPY; COPY * scale >= LEAST_PIXELS && at < Math.min(gpu[1] - COPY / 2, span); at += COPY) {
        paths.pieces += `M${x(at)} ${GPU_TOP}v${LANE}`;
      }
    }
  }
  const shades =
    isFine || !gpuTail
      ? []
      : [
          makeSVG('path', { class: 'draw', opacity: 0.85, d: box(0, tail.start, schedule.cpuEnd) }),
          makeSVG('path', { class: 'work', opacity: gpuTail.share, d: box(GPU_TOP, gpuTail.start, schedule.end) }),
        ];
  return [
    makeSVG('path', { class: 'lane', d: box(0, 0, span) + box(GPU_TOP, 0, span) }),
    ...Object.entries(paths).map(([name, d]) => makeSVG('path', { class: name, d })),
    ...shades,
    ...labels,
    makeSVG('rect', { class: 'future', x: x(now), width: width - x(now), height: GPU_TOP + LANE }),
    makeSVG('path', { class: 'now', d: `M${x(now)} -3v${GPU_TOP + LANE + 6}` }),
  ];
}
