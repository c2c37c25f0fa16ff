// Both languages group digits by thousands.
const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 4 });
const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** @param {number} value */
export function formatNumber(value) {
  return grouped.format(value);
}

/** @param {number} bytes */
export function formatBytes(bytes) {
  const power = Math.min(Math.floor(Math.log10(Math.max(Number(bytes.toPrecision(3)), 1)) / 3), 3);
  return `${rounded.format(bytes / 1000 ** power)} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

/** @param {number} ms */
export function formatDuration(ms) {
  if (ms >= 1000) {
    return `${rounded.format(ms / 1000)} s`;
  }
  return `${ms >= 10 ? Math.round(ms) : Number(ms.toFixed(ms >= 0.1 ? 1 : 3))} ms`;
}

/** @type {number | undefined} */
let clockStep;

/**
 * For a time read off the page's clock, which browsers round on purpose.
 * @param {number} ms
 */
export function formatClocked(ms) {
  if (ms > 0) {
    return formatDuration(ms);
  }
  clockStep ??= measureClockStep();
  return `<\u00a0${formatDuration(clockStep)}`;
}

/**
 * @param {number | null} ms
 * @param {boolean} rough the frame may have finished well before it was seen to
 */
export function formatFrame(ms, rough) {
  return ms === null ? '—' : `${rough ? '≤\u00a0' : ''}${formatClocked(ms)}`;
}

function measureClockStep() {
  const start = performance.now();
  let step = 0;
  for (let tries = 0; step === 0 && tries < 1e6; tries++) {
    step = performance.now() - start;
  }
  return Number((step || 1).toPrecision(1));
}

/**
 * A few letters that tell one text from another.
 * @param {string} text
 */
export function digest(text) {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 36 ** 4, 0).toString(36);
}

/**
 * A number from a buffer, in a few characters.
 * @param {number} value
 */
export function formatValue(value) {
  const size = Math.abs(value);
  const digits =
    size >= 1e5 ? value.toExponential(0) : String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2)));
  return digits.replace('-', '−');
}
