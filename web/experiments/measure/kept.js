// The last result of the Lab's own page, kept for as long as its tab is open, so that it
// outlasts a reload or a link to another step. docs/saved-data.md has the format.
import { isOwnPage, StoredRecord } from '../../ui/record.js';

/** @typedef {import('./measurement.js').Finished} Finished */

const record = new StoredRecord('sessionStorage', 'instancing-lab:measurement', 1);

/**
 * @param {HTMLElement} lab
 * @returns {Finished | undefined}
 */
export function keptFor(lab) {
  const { result, verdict, settings } = (isOwnPage(lab) && record.read()) || {};
  return Array.isArray(result?.meshes) && result.meshes.length === verdict?.fits?.length
    ? { result, verdict, settings: { ...settings } }
    : undefined;
}

/**
 * @param {HTMLElement} lab
 * @param {Finished} finished
 */
export function keep(lab, { result, verdict, settings }) {
  // Where storage is refused, the result lasts as long as the page.
  if (isOwnPage(lab)) {
    record.write({ result, verdict, settings });
  }
}
