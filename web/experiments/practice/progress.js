// The reader's answers and passes, kept in localStorage. docs/practice.md has the format.

const KEY = 'instancing-lab.practice';
const VERSION = 1;
// Five times what can be run. A larger paste would only use up the site's storage.
const MOST_KEPT = 100_000;

/** @typedef {'cpp' | 'webgl'} Spelling */
/** @typedef {{ passed?: boolean, cpp?: string, webgl?: string }} Entry */

/** @type {Record<string, Entry>} what could not be stored, which lasts as long as the page */
const unstored = {};

/** @returns {{ version?: unknown, tasks?: Record<string, Entry> } | undefined} undefined if nothing readable is there */
function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} task
 * @returns {Entry}
 */
function entryOf(task) {
  const stored = read();
  return { ...(stored?.version === VERSION && stored.tasks?.[task]), ...unstored[task] };
}

/**
 * Reads afresh first, since another tab or embed may have written meanwhile.
 * @param {string} task
 * @param {Entry} change
 */
function write(task, change) {
  unstored[task] = { ...unstored[task], ...change };
  const stored = read();
  // A later version of the Lab may share this site, and its record is left whole.
  if (Number(stored?.version) > VERSION) {
    return;
  }
  const tasks = { ...(stored?.version === VERSION && stored.tasks), [task]: entryOf(task) };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, tasks }));
    delete unstored[task];
  } catch {
    // Storage is refused or full. isUnstored() tells the reader.
  }
}

/** @type {(task: string, spelling: Spelling) => string | undefined} */
export function savedAnswer(task, spelling) {
  const answer = entryOf(task)[spelling];
  return typeof answer === 'string' ? answer : undefined;
}

/** @type {(task: string, spelling: Spelling, answer: string | undefined) => void} undefined goes back to the starter */
export function saveAnswer(task, spelling, answer) {
  if ((answer?.length ?? 0) <= MOST_KEPT && answer !== savedAnswer(task, spelling)) {
    write(task, { [spelling]: answer });
  }
}

/** @param {string} task */
export function hasPassed(task) {
  return entryOf(task).passed === true;
}

/** @param {string} task */
export function savePass(task) {
  if (!hasPassed(task)) {
    write(task, { passed: true });
  }
}

/** Whether a reload would lose something. */
export function isUnstored() {
  return Object.keys(unstored).length > 0;
}
