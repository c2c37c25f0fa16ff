// Sends a session's answers to the judge in Go. It outlives the panel, and works without one.
import { draftOf } from './draft.js';
import { savePass } from './progress.js';
import { isUnfinished, watchRun } from './runs.js';
import { sentenceOf } from './verdict.js';

/** @import { Session } from '../../bridge/session.js' */
/** @import { TaskView } from './go.js' */

// Go refuses far less than this, and need not be handed megabytes to say so.
const MOST_HANDED = 50_000;

/** @type {WeakMap<Session, Judge>} */
const judges = new WeakMap();

/** @param {Session} session */
export function judgeOf(session) {
  const judge = judges.get(session) ?? new Judge(session);
  judges.set(session, judge);
  return judge;
}

/**
 * Practice has no tasks in Go, so that setting gets the articles' C++.
 * @param {import('../../bridge/go.js').State['values']} values
 * @returns {import('./progress.js').Language}
 */
export function languageOf(values) {
  return values.code === 'webgl' ? 'webgl' : 'cpp';
}

/** Dispatches "answer" when a script has given one, and "withdraw" when one is no longer run. */
class Judge extends EventTarget {
  /** The last text handed in. Unless the reader asked, what is wrong with it is not told. */
  latest = { task: '', text: '', asked: false };
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #session;
  /** Whether a script is waiting for a verdict, which another text would interrupt. */
  isJudging = false;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  /**
   * @param {import('./draft.js').Draft} draft
   * @param {string} text
   * @param {boolean} asked
   */
  async handIn(draft, text, asked) {
    const { task } = draft;
    const handed = { task, text, asked: asked || (this.#isLatest(task, text) && this.latest.asked) };
    this.latest = handed;
    this.#session.tell('submit', task, text.slice(0, MOST_HANDED));
    const end = await watchRun(draft, this.#session);
    const isShown = this.latest === handed && this.#session.state?.values.task === task;
    // The restored context would run it again, and might be lost again.
    if (end === 'lost' && isShown && isUnfinished(draft)) {
      this.withdraw();
    }
  }

  /** Leaves the goal alone in the picture. */
  withdraw() {
    this.latest = { task: '', text: '', asked: false };
    this.#session.tell('submit', '', '');
    this.dispatchEvent(new Event('withdraw'));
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
    const values = this.#session.state?.values ?? {};
    const task = String(values.task);
    if (values.task) {
      const draft = draftOf(task, languageOf(values));
      draft.replace(text);
      draft.check();
      this.handIn(draft, text, true);
      this.dispatchEvent(new Event('answer'));
    }
    this.isJudging = true;
    await this.#session.settled().finally(() => {
      this.isJudging = false;
    });
    const taskView = /** @type {TaskView | undefined} */ (this.#session.ask('report')?.subject.detail);
    if (!taskView?.verdict || taskView.task !== task || !this.#isLatest(task, text)) {
      return { passed: false, message: words('practice.interrupted') };
    }
    if (taskView.verdict.passed) {
      savePass(task);
    }
    return { passed: taskView.verdict.passed, message: sentenceOf(words, taskView.verdict).replaceAll('`', '') };
  }

  /** @type {(task: string, text: string) => boolean} */
  #isLatest(task, text) {
    return this.latest.task === task && this.latest.text === text;
  }
}
