// A result as files. Both are stored formats: docs/measuring.md describes every
// field, and internal/experiments/measure/timing/result.go makes them.

import { saveFile } from '../../ui/download.js';

/** @import { Hardware, Result as Timed, Spread } from './go.js' */
/** @typedef {Timed & { date: string, device: Hardware & { userAgent: string } }} Result Go's, and what only the page knows */

/** @param {Result} result */
export function toJSON(result) {
  return `${JSON.stringify(result, null, 2)}\n`;
}

/**
 * One row for each point. Every row repeats the device and the settings, so that
 * the files of several runs can be stacked.
 * @param {Result} result
 */
export function toCSV(result) {
  const { format, version, date, outcome, device, settings } = result;
  const rows = result.meshes.flatMap(({ shape, model, triangles, subMeshes, series }) =>
    series.flatMap(({ method, holds, points }) =>
      points.map((point) => ({
        shape,
        triangles,
        subMeshes,
        method,
        count: point.count,
        drawCalls: point.drawCalls,
        samples: point.samples,
        framesPerSample: point.framesPerSample,
        ...columnsOf('frame', point.frameMs),
        ...columnsOf('submit', point.submitMs),
        submitBelowMs: point.submitBelowMs,
        ...columnsOf('gpu', point.gpuMs),
        holdsCount: holds.count,
        holdsBasis: holds.basis,
        ...settings,
        ...device,
        outcome,
        date,
        format,
        version,
        model,
      })),
    ),
  );
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  // Without the byte order mark, Excel reads the file in the system's encoding.
  return `\ufeff${lines.map((line) => `${line.map(cellOf).join(',')}\r\n`).join('')}`;
}

/**
 * @param {string} name
 * @param {Spread | null} spread
 */
function columnsOf(name, spread) {
  return { [`${name}Ms`]: spread?.median, [`${name}LowMs`]: spread?.low, [`${name}HighMs`]: spread?.high };
}

/** @param {unknown} value */
function cellOf(value) {
  if (typeof value !== 'string') {
    return String(value ?? '');
  }
  // A spreadsheet runs a cell that starts like a formula, even a quoted one.
  const text = /^[\s=+\-@]/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export const FORMATS = { json: { write: toJSON, type: 'application/json' }, csv: { write: toCSV, type: 'text/csv' } };

/**
 * @param {Result} result
 * @param {'json' | 'csv'} kind
 */
export function download(result, kind) {
  const { write, type } = FORMATS[kind];
  saveFile(`instancing-lab-${result.date.slice(0, 19).replace(/[T:]/g, '-')}.${kind}`, write(result), type);
}
