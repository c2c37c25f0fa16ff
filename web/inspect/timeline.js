// A frame in slow motion: its commands cross from the CPU to the GPU.
import { fill, make, whenChanged, whenResized } from '../ui/dom.js';
import { mayChange } from '../ui/shown.js';
import { createTransport } from '../ui/transport.js';
import { createLanes } from './lanes.js';

/** @import { Report, Track } from '../bridge/go.js' */

const PLAY_MS = 16_000;
const STOPS = 1000;
// Recording the other method takes as long as a frame of it, so it waits for a pause in a drag.
const QUIET_MS = 200;
/** In the schedule's units: how much time after the first draw is in view at the least, and how much plays evenly. */
const [LEAST_SPAN, EVEN_SPAN] = [42, 20];

/**
 * Time runs slowly at first, and then faster and faster while the view widens. So the first calls can be
 * read, and the end is reached, at any count.
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createTimelinePage({ text, session, state, signal }) {
  const slider = make('input', {
    type: 'range',
    name: 'moment',
    max: STOPS,
    'aria-label': text('timeline.moment'),
    'data-focus': 'scrub-moment',
  });
  const body = make('div', { class: 'tracks' });
  /** @type {ReturnType<typeof createLanes>[]} */
  let lanes = [];
  let [end, leastSpan, timer] = [1, 1, 0];
  /** @type {number | undefined} undefined until the reader moves it */
  let chosen;

  const now = () => Math.min(chosen ?? 0.86 * leastSpan, end);
  const shareOf = (/** @type {number} */ time) => Math.log1p(time / EVEN_SPAN) / Math.log1p(end / EVEN_SPAN);
  const timeAt = (/** @type {number} */ share) =>
    share >= 1 ? end : EVEN_SPAN * Math.expm1(share * Math.log1p(end / EVEN_SPAN));

  function render() {
    slider.valueAsNumber = Math.round(STOPS * shareOf(now()));
    for (const each of lanes) {
      each.show(now(), Math.min(Math.max(now() / 0.86, leastSpan), end));
    }
    slider.setAttribute(
      'aria-valuetext',
      [...body.querySelectorAll('.on-gpu')].map((line) => line.textContent).join(' '),
    );
  }

  /** @param {number} time */
  function goTo(time) {
    chosen = Math.min(Math.max(time, 0), end);
    render();
  }

  /** @param {1 | -1} steps calls of the first method, or a larger part of the frame once those are specks */
  function step(steps) {
    const schedule = lanes[0]?.schedule;
    const here = schedule?.blockAt(now());
    const next = here && schedule.blockAt(steps > 0 ? here.cpu[1] + 0.01 : here.cpu[0] - 0.01);
    goTo(next?.isRecorded ? (next.cpu[0] + next.cpu[1]) / 2 : timeAt(shareOf(now()) + steps / 25));
  }

  const transport = createTransport(text, {
    step,
    advance: (ms) => goTo(timeAt(shareOf(now()) + ms / PLAY_MS)),
    // The resting picture is part of the way through, and Play starts from the beginning.
    isAtEnd: () => chosen === undefined || chosen >= end,
    rewind: () => goTo(0),
  });
  slider.addEventListener('input', () => {
    transport.pause();
    goTo(timeAt(slider.valueAsNumber / STOPS));
  });
  whenResized(body, signal, render);

  const methodKey = session.state?.settings.find(({ role }) => role === 'method')?.key ?? '';
  const mayRun = mayChange(state, methodKey);
  const showTracks = whenChanged((/** @type {{ tracks: Track[], copies: number }} */ { tracks, copies }) => {
    const run = (/** @type {string} */ method) => {
      slider.focus({ preventScroll: true });
      session.change({ [methodKey]: method });
    };
    lanes = tracks.map((track) => createLanes(text, track, copies, mayRun ? () => run(track.method) : undefined));
    end = Math.max(...lanes.map(({ schedule }) => schedule.end), 1);
    leastSpan = Math.min(Math.max(...lanes.map(({ schedule }) => schedule.firstSent)) + LEAST_SPAN, end);
    fill(body, ...lanes.map(({ element }) => element));
    render();
  });

  /** @param {Report} report */
  function showTimes(report) {
    for (const each of lanes) {
      const { method } = each.element.dataset;
      const isShown = !method || method === session.state?.values[methodKey];
      each.showTimes(isShown ? report : report.tried.find((trial) => trial.method === method));
    }
  }

  let recordedFor = '';
  function record() {
    const [tracks, report] = [session.ask('timeline'), session.ask('report')];
    if (report && tracks?.length) {
      showTracks({ tracks, copies: report.copies });
      showTimes(report);
    } else {
      recordedFor = '';
    }
  }
  signal.addEventListener('abort', () => clearTimeout(timer));

  const parts = ['state', 'draw', 'work'].map((part) => make('span', { class: part }, text(`timeline.key.${part}`)));
  const key = make('p', { class: 'aside lanes-key' }, ...parts);
  const head = make('div', { class: 'playing' }, transport.element, slider);
  return {
    element: make(
      'div',
      { class: 'page timeline' },
      head,
      body,
      key,
      make('p', { class: 'aside' }, text(state.values.ui === 'figure' ? 'timeline.schematic' : 'timeline.note')),
    ),
    refresh() {
      const report = session.ask('report');
      if (!report) {
        return;
      }
      showTimes(report);
      const { drawCalls, triangles, points } = report.stats;
      const key = JSON.stringify([session.state?.link, report.copies, report.edited, drawCalls, triangles, points]);
      if (key !== recordedFor) {
        recordedFor = key;
        // A script's set() ends with the panel up to date.
        if (lanes.length === 0 || session.isAwaited) {
          record();
        } else {
          timer ||= setTimeout(() => {
            timer = 0;
            record();
          }, QUIET_MS);
        }
      }
    },
  };
}
