// A text can stop the page in ways that nothing can catch, such as a GPU that hangs. So
// a mark is stored while one runs, and a mark that is left over keeps it from running by itself.
import { announce, storedMark } from './storage.js';

/** @import { Draft } from './draft.js' */

/** @type {Map<Draft, number>} how many of this page's runs are under way */
const underWay = new Map();

/** @param {Draft} draft */
const markOf = ({ task, language }) => storedMark('running', `${task}.${language}`);

/** @param {Draft} draft */
export function isUnfinished(draft) {
  return draft.answer !== undefined && markOf(draft).read().running && !underWay.get(draft);
}

/**
 * Call it in the task that hands the text in, since Go runs it in a later one.
 * @param {Draft} draft
 * @param {Promise<void>} drawn
 */
export async function watchRun(draft, drawn) {
  underWay.set(draft, (underWay.get(draft) ?? 0) + 1);
  // The starter is the Lab's own.
  markOf(draft).write(draft.answer === undefined ? undefined : { running: true });
  const isDrawn = await drawn.then(
    () => true,
    () => false,
  );
  underWay.set(draft, (underWay.get(draft) ?? 1) - 1);
  if (isDrawn && !underWay.get(draft)) {
    markOf(draft).write(undefined);
    announce();
  }
}
