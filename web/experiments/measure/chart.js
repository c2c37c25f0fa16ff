// Time against count, both on logarithmic axes.

/** @typedef {import('./go.js').Series} Series */
/** @typedef {'frameMs' | 'submitMs' | 'gpuMs'} Metric */

const BUDGET_MS = 1000 / 60;
const MARGIN = { left: 54, right: 18, top: 12, bottom: 40 };

/**
 * Each method has a shape as well as a colour, for readers who cannot tell the
 * colours apart. The paths are centred on the origin.
 * @type {Record<string, string>}
 */
const MARKS = {
  attributes: 'M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0z',
  loop: 'M-3 -3h6v6h-6z',
  javascript: 'M-3 -3h6v6h-6z',
  merged: 'M0 -4l4 7h-8z',
  uniforms: 'M0 4l4 -7h-8z',
  ubo: 'M0 -4.5l4.5 4.5l-4.5 4.5l-4.5 -4.5z',
  texture: 'M-3.5 -3.5l7 7m0 -7l-7 7',
  feedback: 'M-4.5 0h9m-4.5 -4.5v9',
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @type {(method: string, x: number, y: number) => Element} */
function mark(method, x, y) {
  return shape('path', { class: 'mark', d: MARKS[method], transform: `translate(${x} ${y})` });
}

/**
 * A method's line and mark, for a legend.
 * @param {string} method
 */
export function swatchOf(method) {
  const line = shape('path', { class: 'line', d: 'M0 7h26' });
  const attributes = { class: 'series', 'data-method': method, width: 26, height: 14, 'aria-hidden': 'true' };
  return shape('svg', attributes, line, mark(method, 13, 7));
}

/**
 * An axis that starts at the power of ten below the values.
 * @param {number[]} values
 * @param {number} from a position
 * @param {number} to
 */
function logAxis(values, from, to) {
  const least = Math.floor(Math.log10(Math.min(...values)));
  // The top stops just above the largest value, since a whole decade could be empty.
  const most = Math.max(Math.log10(Math.max(...values)) + 0.15, least + 1);
  const factors = most - least < 3 ? [1, 3] : [1];
  const decades = Array.from({ length: Math.floor(most) - least + 1 }, (_, index) => least + index);
  return {
    ticks: decades
      .flatMap((decade) => factors.map((factor) => Number(`${factor}e${decade}`)))
      .filter((tick) => Math.log10(tick) <= most),
    at: (/** @type {number} */ value) =>
      Math.round(10 * (from + ((to - from) * (Math.log10(value) - least)) / (most - least))) / 10,
  };
}

/** @param {number} ms a tick */
function timeLabel(ms) {
  if (ms < 1) {
    return `${Number((ms * 1000).toPrecision(1))} µs`;
  }
  return ms < 1000 ? `${ms} ms` : `${ms / 1000} s`;
}

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {Series[]} series
 * @param {Metric} metric
 * @param {number} width in CSS pixels, so that the labels keep their size
 * @returns {Element | undefined} undefined if the metric has no figure
 */
export function drawChart(text, series, metric, width) {
  const lines = series.map(({ method, points }) => ({
    method,
    points: points.flatMap(({ count, [metric]: time }) => (time?.median ? [{ count, ...time }] : [])),
  }));
  const all = lines.flatMap((line) => line.points);
  if (all.length === 0) {
    return undefined;
  }
  const height = Math.round(Math.min(Math.max(0.55 * width, 260), 340));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const counts = all.map((point) => point.count);
  const x = logAxis(counts, MARGIN.left, right);
  const y = logAxis(
    [BUDGET_MS, ...all.flatMap((point) => [point.median, point.high || point.median])],
    bottom,
    MARGIN.top,
  );
  const compact = new Intl.NumberFormat(text.lang, { notation: 'compact' });

  /** @type {(content: string, left: number, top: number, anchor: string) => Element} */
  const label = (content, left, top, anchor) => shape('text', { x: left, y: top, 'text-anchor': anchor }, content);
  const grid = [
    ...x.ticks.map((count) => `M${x.at(count)} ${MARGIN.top}V${bottom}`),
    ...y.ticks.map((ms) => `M${MARGIN.left} ${y.at(ms)}H${right}`),
  ];
  const drawn = lines.map(({ method, points }) => {
    const places = points.map(({ count, median }) => `${x.at(count)},${y.at(median)}`);
    const whiskers = points.map(
      ({ count, low, high }) =>
        `M${x.at(count)} ${y.at(Math.max(low, y.ticks[0]))}V${y.at(Math.max(high, y.ticks[0]))}`,
    );
    return shape(
      'g',
      { class: 'series', 'data-method': method },
      shape('title', {}, text(`measure.method.${method}`)),
      shape('path', { class: 'whisker', d: whiskers.join('') }),
      shape('polyline', { class: 'line', points: places.join(' ') }),
      ...points.map(({ count, median }) => mark(method, x.at(count), y.at(median))),
    );
  });
  const name = text('measure.chart', { metric: text(`measure.metric.${metric}`) });
  return shape(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': name },
    shape('path', { class: 'grid', d: grid.join('') }),
    shape('path', { class: 'budget', d: `M${MARGIN.left} ${y.at(BUDGET_MS)}H${right}` }),
    label('60 fps', MARGIN.left + 6, y.at(BUDGET_MS) - 5, 'start'),
    ...x.ticks.map((count) => label(compact.format(count), x.at(count), bottom + 16, 'middle')),
    ...y.ticks.map((ms) => label(timeLabel(ms), MARGIN.left - 8, y.at(ms) + 4, 'end')),
    label(text('measure.axis'), (MARGIN.left + right) / 2, height - 6, 'middle'),
    // The first method is the reference, so it goes on top.
    ...drawn.reverse(),
  );
}
