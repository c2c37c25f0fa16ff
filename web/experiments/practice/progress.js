// The records of the reader's answers and passes.
import { announce, isObject, Stored, storedMark, stringsIn } from './storage.js';

/** @typedef {'cpp' | 'webgl'} Language */
/** @typedef {{ passed?: boolean, cpp?: string, webgl?: string }} Entry */

const FIELDS = { passed: 'boolean', cpp: 'string', webgl: 'string' };

/** @param {any} entry */
const isEntry = (entry) =>
  isObject(entry) && Object.entries(FIELDS).every(([name, type]) => [type, 'undefined'].includes(typeof entry[name]));

/** @param {string} raw */
function salvage(raw) {
  /** @type {Record<string, Entry>} */
  const tasks = Object.create(null);
  let [task, key] = ['', ''];
  for (const { string, isKey, isTrue } of stringsIn(raw)) {
    if (isKey && !Object.hasOwn(FIELDS, string)) {
      task = string;
    } else if (string === 'passed' && isTrue) {
      tasks[task] = { ...tasks[task], passed: true };
    } else if (!isKey && (key === 'cpp' || key === 'webgl')) {
      tasks[task] = { [key]: string, ...tasks[task] };
    }
    key = isKey ? string : '';
  }
  return { tasks };
}

const record = new Stored('', ({ tasks }) => isObject(tasks) && Object.values(tasks).every(isEntry), salvage);

/**
 * A pass comes by itself, in every tab that shows the task. Were it written among the answers,
 * a tab that lags would put its older text over what the reader has typed since.
 * @param {string} task
 */
const passOf = (task) => storedMark('passed', task);

/** @type {Set<string>} passes that could not be stored, which last as long as the page */
const unstored = new Set();

/** @type {(task: string) => Entry} */
export const entryOf = (task) => record.read().tasks[task] ?? {};

/**
 * Reads afresh first, since another tab or embed may have written meanwhile.
 * @param {string} task
 * @param {Entry} change
 * @returns {boolean} whether it was stored
 */
export function changeEntry(task, change) {
  return record.write({ tasks: { ...record.read().tasks, [task]: { ...entryOf(task), ...change } } });
}

/** @type {(task: string) => boolean} the format of the answers has a place for it too */
const isStored = (task) => passOf(task).read().passed === true || entryOf(task).passed === true;

/** @param {string} task */
export function hasPassed(task) {
  return isStored(task) || unstored.has(task);
}

/** @param {string} task */
export function savePass(task) {
  const isNew = !hasPassed(task);
  if (isStored(task) || passOf(task).write({ passed: true })) {
    unstored.delete(task);
  } else {
    unstored.add(task);
  }
  if (isNew) {
    announce();
  }
}

export const hasUnstoredPass = () => unstored.size > 0;
