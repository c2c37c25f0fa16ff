// A text can stop the page in ways that nothing can catch, such as a GPU that hangs. So
// a mark is stored while one runs, and a mark that is left over keeps it from running by itself.
import { announce, storedMark } from './storage.js';

/** @import { Session } from '../../bridge/session.js' */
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
 * A lost context ends a run, since the picture that comes after may be of another text.
 * @param {Session} session
 * @returns {Promise<'drawn' | 'lost' | 'failed'>}
 */
function endOfRun(session) {
  return new Promise((resolve) => {
    const onLost = () => resolve('lost');
    session.addEventListener('lost', onLost);
    // Whoever waits for a picture has it drawn, even with the canvas scrolled away.
    session
      .settled()
      .then(
        () => resolve('drawn'),
        () => resolve('failed'),
      )
      .finally(() => session.removeEventListener('lost', onLost));
  });
}

/**
 * Call it in the task that hands the text in, since Go runs it in a later one.
 * @param {Draft} draft
 * @param {Session} session
 */
export async function watchRun(draft, session) {
  underWay.set(draft, (underWay.get(draft) ?? 0) + 1);
  // The starter is the Lab's own.
  markOf(draft).write(draft.answer === undefined ? undefined : { running: true });
  const end = await endOfRun(session);
  underWay.set(draft, (underWay.get(draft) ?? 1) - 1);
  if (end === 'drawn' && !underWay.get(draft)) {
    markOf(draft).write(undefined);
    announce();
  }
  return end;
}
