// The reader's shader edits in localStorage. docs/saved-data.md has the format.
// Each edit has a key of its own, so one tab cannot overwrite another's.
import { keysIn, StoredRecord } from '../ui/record.js';

const PREFIX = 'instancing-lab.shader.';
const VERSION = 1;
// Of each experiment. Edits that were not discarded are all kept.
const MOST_DISCARDED = 20;

/**
 * @typedef {object} StoredEdit
 * @property {string} id
 * @property {string} experiment
 * @property {string} label the program's
 * @property {string} original a digest of the shaders that it began as
 * @property {Record<string, string>} settings those under which that program is built
 * @property {string} vertex
 * @property {string} fragment
 * @property {number} time of the last change, in milliseconds since 1970
 * @property {boolean} [discarded]
 */

/** @type {Map<string, StoredEdit>} what could not be stored, which lasts as long as the page */
const unstored = new Map();

const recordOf = (/** @type {string} */ id) => new StoredRecord('localStorage', PREFIX + id, VERSION);

/** @param {StoredEdit} edit */
export function store(edit) {
  const { id, ...record } = edit;
  if (recordOf(id).write(record)) {
    unstored.delete(id);
  } else {
    unstored.set(id, edit);
  }
}

/** @param {StoredEdit} edit */
export function discard(edit) {
  store({ ...edit, discarded: true });
  const discarded = storedIn(edit.experiment).filter((each) => each.discarded && each.id !== edit.id);
  discarded.slice(MOST_DISCARDED - 1).forEach(forget);
}

/** @param {StoredEdit} edit */
export function forget({ id }) {
  unstored.delete(id);
  recordOf(id).write(undefined);
}

/** Whether a reload would lose something. */
export function isUnstored() {
  return unstored.size > 0;
}

/**
 * @param {string} experiment
 * @returns {StoredEdit[]} the latest first
 */
export function storedIn(experiment) {
  const stored = storedIds().flatMap((id) => (unstored.has(id) ? [] : read(id)));
  return [...stored, ...unstored.values()]
    .filter((edit) => edit.experiment === experiment)
    .sort((a, b) => b.time - a.time);
}

function storedIds() {
  return keysIn('localStorage').flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
}

/**
 * @param {string} id
 * @returns {StoredEdit[]} none for a record that is damaged or of a later version, which is left as it is
 */
function read(id) {
  const edit = /** @type {StoredEdit | undefined} */ (recordOf(id).read());
  const isWhole = edit && [edit.label, edit.vertex, edit.fragment].every((field) => typeof field === 'string');
  return isWhole && typeof edit.time === 'number' && new Date(edit.time).getTime() === edit.time
    ? [{ ...edit, settings: { ...edit.settings }, id }]
    : [];
}
