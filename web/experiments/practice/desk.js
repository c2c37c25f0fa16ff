// A session's dealings with the judge in Go. They outlive the panel, and need none.
import { saveAnswer, savePass } from './progress.js';
import { sentenceOf } from './verdict.js';

/** @import { Session } from '../../bridge/session.js' */
/** @import { Sheet } from './go.js' */

// Go refuses far less than this, and need not be handed megabytes to say so.
const MOST_HANDED = 50_000;

/** @type {WeakMap<Session, Desk>} */
const desks = new WeakMap();

/** @param {Session} session */
export function deskOf(session) {
  const desk = desks.get(session) ?? new Desk(session);
  desks.set(session, desk);
  return desk;
}

/**
 * There is no Go spelling to practise in, so that setting gets the articles' C++.
 * @param {import('../../bridge/go.js').State['values']} values
 * @returns {import('./progress.js').Spelling}
 */
export function spellingOf(values) {
  return values.code === 'webgl' ? 'webgl' : 'cpp';
}

/** Dispatches "answer" when a script has given one. */
class Desk extends EventTarget {
  /** The last text handed in. Unless the reader asked, what is wrong with it is not told. */
  latest = { task: '', text: '', asked: false };
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  /**
   * @param {string} task
   * @param {string} text
   * @param {boolean} asked
   */
  handIn(task, text, asked) {
    this.latest = { task, text, asked: asked || (this.#isLatest(task, text) && this.latest.asked) };
    this.#session.tell('submit', task, text.slice(0, MOST_HANDED));
  }

  /**
   * Answers that are given together are judged one after another.
   * @param {import('../../ui/text.js').Text} words
   * @param {string} text
   */
  answer(words, text) {
    const outcome = this.#queue.then(() => this.#judge(words, text));
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** @type {(words: import('../../ui/text.js').Text, text: string) => Promise<import('../../module.js').Outcome>} */
  async #judge(words, text) {
    const values = this.#session.ask('state')?.values ?? {};
    const task = String(values.task);
    if (values.task) {
      saveAnswer(task, spellingOf(values), text);
      this.handIn(task, text, true);
      this.dispatchEvent(new Event('answer'));
    }
    await this.#session.settled();
    const sheet = /** @type {Sheet | undefined} */ (this.#session.ask('report')?.subject.detail);
    if (!sheet?.verdict || sheet.task !== task || !this.#isLatest(task, text)) {
      return { passed: false, message: words('practice.interrupted') };
    }
    if (sheet.verdict.passed) {
      savePass(task);
    }
    return { passed: sheet.verdict.passed, message: sentenceOf(words, sheet.verdict).replaceAll('`', '') };
  }

  /** @type {(task: string, text: string) => boolean} */
  #isLatest(task, text) {
    return this.latest.task === task && this.latest.text === text;
  }
}
