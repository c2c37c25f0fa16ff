// A run's figures as Markdown. A table is { title, rows }, and a row is a name with some figures.

export function quantile(samples, share) {
  const [sorted, at] = [samples.toSorted((a, b) => a - b), share * (samples.length - 1)];
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}
export const median = (samples) => quantile(samples, 0.5);

const ms = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
const short = (value) => value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 2 });
export const percent = (share) => (share === undefined ? '' : `${(100 * share).toFixed(1)}%`);

const COLUMNS = {
  frameMs: ['Frame, ms', ms],
  speed: ['Speed', (value) => `${value.toLocaleString('en', { maximumSignificantDigits: 2 })}x`],
  vertices: ['Vertices', short],
  threads: ['Threads', short],
  atomics: ['Atomics', short],
  bytes: ['Bytes', short],
  readyMs: ['First frame, ms', ms],
  blocks: ['Block error', percent],
  overall: ['Brightness', percent],
  goMs: ['Go, ms', ms],
  javascriptMs: ['JavaScript, ms', ms],
  pictureMs: ['First picture, ms', ms],
  ratio: ['Ratio', (value) => value.toFixed(2)],
  liveMs: ['Live picture, ms', ms],
  totalMs: ['Total, ms', ms],
  pauseMs: ['Longest pause, ms', ms],
  megabytes: ['WebAssembly memory, MB', ms],
};

/** A column that is empty or zero in every row is left out. */
export function markdown({ title, rows }) {
  const keys = Object.keys(COLUMNS).filter((key) => rows.some((row) => row[key]));
  const heading = [title, ...keys.map((key) => COLUMNS[key][0])];
  const lines = rows.map((row) => [row.name, ...keys.map((key) => (key in row ? COLUMNS[key][1](row[key]) : ''))]);
  return [heading, heading.map(() => '---'), ...lines].map((line) => `| ${line.join(' | ')} |`).join('\n');
}

/** One table from the same table of several runs. Each figure, a ratio too, is the median of its own values. */
export function medianOf(tables) {
  const rows = tables[0].rows.map((first, index) => {
    const figures = Object.keys(COLUMNS).filter((key) => key in first);
    const middle = (key) => [key, median(tables.map((table) => table.rows[index][key]))];
    return { name: first.name, ...Object.fromEntries(figures.map(middle)) };
  });
  return { title: tables[0].title, rows };
}
