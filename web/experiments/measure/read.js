// Reads a saved result, as docs/measuring.md describes it. Only checked values leave here, so
// the tables and the chart can trust a file as they trust a run.

/** @import { Result } from './export.js' */
/** @typedef {Omit<Result, 'format' | 'version'>} Saved */
/** @typedef {{ result: Saved, unknownMethods: string[] }} Opened */
/** @typedef {(value: any, path: string) => any} Check gives the value to use, or throws a Refusal */

const FORMAT = 'instancing-lab-measurement';
const VERSION = 1;
export const MOST_BYTES = 10_000_000;
const METHODS = ['attributes', 'loop', 'javascript', 'merged', 'uniforms', 'ubo', 'texture', 'feedback'];
const LONGEST_NAME = 300;

/** Why a file was not opened. Its message is the end of a key in comparing.js. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [args]
   */
  constructor(code, args = {}) {
    super(code);
    this.args = args;
  }
}

/** @type {(holds: (value: any) => boolean, tidy?: Check) => Check} */
const checked = (holds, tidy) => (value, path) => {
  if (!holds(value)) {
    throw new Refusal('field', { field: path });
  }
  return tidy ? tidy(value, path) : value;
};
/** @type {(check: Check, absent?: unknown) => Check} */
const optional =
  (check, absent = null) =>
  (value, path) =>
    value === undefined || value === null ? absent : check(value, path);
/** @type {(...choices: unknown[]) => Check} */
const oneOf = (...choices) => checked((value) => choices.includes(value));
/** @type {(fields: Record<string, Check>) => Check} */
const record = (fields) =>
  checked(
    (value) => value?.constructor === Object,
    (value, path) =>
      Object.fromEntries(
        Object.entries(fields).map(([key, check]) => [key, check(value[key], path ? `${path}.${key}` : key)]),
      ),
  );
/** @type {(check: Check, most: number) => Check} */
const list = (check, most) =>
  checked(Array.isArray, (/** @type {unknown[]} */ items, path) => {
    if (items.length > most) {
      throw new Refusal('list', { field: path, count: items.length });
    }
    return items.map((item, index) => check(item, `${path}[${index}]`));
  });

// The bounds keep a logarithmic axis to a few decades.
const amount = checked(
  (value) => typeof value === 'number' && value >= 0 && value <= 1e12,
  (value) => (value < 1e-9 ? 0 : value),
);
const whole = checked(Number.isInteger, amount);
const name = checked(
  (value) => typeof value === 'string',
  (value) => (value.length > LONGEST_NAME ? `${value.slice(0, LONGEST_NAME)}…` : value),
);
const spread = record({ median: amount, low: amount, high: amount });
const point = record({
  count: checked((value) => value !== 0, whole),
  drawCalls: whole,
  samples: whole,
  framesPerSample: whole,
  frameMs: spread,
  submitMs: optional(spread),
  submitBelowMs: optional(amount),
  gpuMs: optional(spread),
});
const counted = record({ count: whole, basis: oneOf('interpolated', 'extrapolated', 'capped') });
/** @type {Check} */
const holds = (value, path) =>
  ['none', 'unavailable'].includes(value?.basis) ? { count: null, basis: value.basis } : counted(value, path);

// Lists may be several times as long as a run makes them. The first release wrote no model, shrunk or freed.
const version1 = record({
  date: checked((value) => typeof value === 'string' && !Number.isNaN(Date.parse(value))),
  outcome: oneOf('complete', 'lost'),
  elapsedMs: amount,
  device: record({
    renderer: name,
    userAgent: optional(name, ''),
    software: oneOf(true, false),
    clockStepMs: amount,
    gpuTimer: optional(oneOf('working', 'absent', 'silent', 'disturbed')),
  }),
  settings: record({
    seconds: amount,
    width: whole,
    height: whole,
    view: oneOf('overview', 'inside', 'top'),
    size: amount,
    radius: amount,
    spread: amount,
    seed: whole,
  }),
  voided: record({ hidden: whole, lost: whole, disjoint: whole, freed: optional(whole, 0) }),
  noise: optional(amount),
  meshes: checked(
    (value) => value?.length !== 0,
    list(
      record({
        shape: oneOf('rock', 'tree', 'model'),
        model: optional(name, ''),
        triangles: whole,
        subMeshes: whole,
        series: optional(list(record({ method: name, holds, points: optional(list(point, 64), []) }), 32), []),
        shrunk: optional(point),
      }),
      12,
    ),
  ),
  bridge: optional(record({ triangles: whole, count: whole, goUs: amount, javascriptUs: amount })),
});

/**
 * @param {Blob} file
 * @returns {Promise<Opened>} rejected with a Refusal
 */
export async function readResult(file) {
  if (file.size > MOST_BYTES) {
    throw new Refusal('large');
  }
  if (file.type.startsWith('image/')) {
    throw new Refusal('image');
  }
  // Unlike Blob.text(), this follows the byte order mark of UTF-16 too, which Notepad can write.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Refusal('unreadable'));
    reader.readAsText(file);
  });
  return parseResult(String(reader.result));
}

/**
 * @param {string} content
 * @returns {Opened}
 */
export function parseResult(content) {
  let data;
  try {
    data = JSON.parse(content.trim());
  } catch {
    throw new Refusal(whyNotJSON(content.trim()));
  }
  if (data?.format !== FORMAT) {
    throw new Refusal('otherJSON');
  }
  if (whole(data.version, 'version') > VERSION) {
    throw new Refusal('later', { version: data.version });
  }
  oneOf(VERSION)(data.version, 'version');
  /** @type {Saved} */
  const result = version1(data, '');
  const methods = new Set(result.meshes.flatMap(({ series }) => series.map(({ method }) => method)));
  for (const mesh of result.meshes) {
    mesh.series = mesh.series.filter(({ method }) => METHODS.includes(method));
  }
  return { result, unknownMethods: [...methods].filter((method) => !METHODS.includes(method)) };
}

/** @param {string} content */
function whyNotJSON(content) {
  if (!content) {
    return 'empty';
  }
  if (/^"?shape"?[,;\t]"?triangles/.test(content)) {
    return 'csv';
  }
  // A copy by hand can miss the start as well as the end.
  const start = content.slice(0, 100).replace(/\s/g, '');
  if (!`{"format":"${FORMAT}"`.startsWith(start) && !content.includes(FORMAT) && !content.includes('"frameMs"')) {
    return 'foreign';
  }
  return content.split('{').length === content.split('}').length ? 'syntax' : 'cut';
}
