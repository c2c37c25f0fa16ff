// What the Lab's own page remembers of a reader: their language and theme, and whether they have begun
// the course. An embed follows its site instead.
import { isOwnPage, StoredRecord } from './record.js';

// Stored formats, described in docs/saved-data.md.
const record = new StoredRecord('localStorage', 'instancing-lab:look', 1);
const course = new StoredRecord('localStorage', 'instancing-lab:course', 1);

/** @type {WeakSet<HTMLElement>} for an embed, and where storage is refused */
const started = new WeakSet();

/** @typedef {{ lang?: string, theme?: string }} Choices */

/**
 * @param {HTMLElement} lab
 * @returns {Choices}
 */
export function rememberedFor(lab) {
  return (isOwnPage(lab) && record.read()) || {};
}

/**
 * @param {HTMLElement} lab
 * @param {Choices} choices
 */
export function remember(lab, choices) {
  // Where storage is refused, the choice lasts for this visit.
  if (isOwnPage(lab)) {
    record.write({ ...record.read(), ...choices });
  }
}

/** @param {HTMLElement} lab */
export const hasStarted = (lab) => started.has(lab) || (isOwnPage(lab) && course.read()?.started === true);

/** @param {HTMLElement} lab */
export function noteStarted(lab) {
  if (isOwnPage(lab) && !hasStarted(lab)) {
    course.write({ started: true });
  }
  started.add(lab);
}
