// One Go player, seen from JavaScript: calls into it, and wakes it when it asks.
import { Alarms } from './alarms.js';
import { asFailure, Failure } from './failure.js';
import { FRAME_FINISHED, STATE_CHANGED, WAKE_NOW } from './news.js';

/** @import { Change, Methods } from './go.js' */

/**
 * Calls a method of internal/bridge. The answer is undefined once the session has closed or panicked.
 * @typedef {<Name extends keyof Methods>(method: Name, ...args: Parameters<Methods[Name]>)
 *   => ReturnType<Methods[Name]> | undefined} Ask
 */

let lastId = 0;

/**
 * @typedef {object} Listener
 * @property {(state: import('./go.js').State) => void} onState
 * @property {() => void} onFrame
 * @property {() => void} onWaiting someone has begun or ceased to wait for a picture
 * @property {(failure: Failure) => void} onPanic
 */

/** Dispatches `waiting` whenever the listener's onWaiting is called, and `lost` with each lost context. */
export class Session extends EventTarget {
  /** @type {import('./go.js').State | undefined} the latest that was published */
  state;

  #id = ++lastId;
  #call;
  #listener;
  #alarms = new Alarms((onAnimationFrame) => this.#tick(onAnimationFrame));
  #closed = false;
  /** @type {{ ticket: number, resolve: () => void, reject: (error: Error) => void }[]} */
  #waiting = [];

  /**
   * @param {import('./runtime.js').Call} call
   * @param {Listener} listener
   */
  constructor(call, listener) {
    super();
    this.#call = call;
    this.#listener = listener;
  }

  get isAwaited() {
    return this.#waiting.length > 0;
  }

  /**
   * For a method that only answers.
   * @type {Ask}
   */
  ask(method, ...args) {
    if (this.#closed) {
      return undefined;
    }
    try {
      const answer = /** @type {any} */ (this.#call(this.#id, method, ...args));
      if (typeof answer?.panic === 'string') {
        throw new Failure('panic', { cause: answer.panic });
      }
      return answer;
    } catch (thrown) {
      this.#closed = true;
      this.#listener.onPanic(asFailure(thrown, 'panic'));
      return undefined;
    }
  }

  /**
   * For a method that changes something: the player then acts on it.
   * @type {Ask}
   */
  tell(method, ...args) {
    const answer = this.ask(method, ...args);
    this.wake();
    return answer;
  }

  /** Lets the player act on what it has been asked. */
  wake() {
    this.tickNow();
    this.#publishState();
  }

  tickNow() {
    this.#alarms.set(WAKE_NOW);
  }

  /** Says that the browser has taken the context away. */
  lose() {
    this.tell('lose');
    this.dispatchEvent(new Event('lost'));
  }

  /**
   * Applies settings from the Lab's own controls.
   * @param {Record<string, string | number | boolean | null>} values
   * @param {boolean} [typed] whether nonsense should leave a setting as it was
   */
  change(values, typed = false) {
    this.tell('set', changesOf(Object.entries(values)), typed);
  }

  /** @returns {Promise<void>} resolved when all that was asked for so far is on screen */
  settled() {
    return new Promise((resolve, reject) => {
      const ticket = this.ask('requested') ?? 0;
      if (this.#closed) {
        reject(new Failure('closed'));
      } else if (ticket <= (this.ask('finished') ?? 0)) {
        resolve();
      } else {
        this.#waiting.push({ ticket, resolve, reject });
        this.#announceWaiting();
      }
    });
  }

  /** @param {Error} error */
  rejectWaiting(error) {
    for (const waiter of this.#waiting.splice(0)) {
      waiter.reject(error);
    }
  }

  close() {
    this.#closed = true;
    this.#alarms.close();
    this.rejectWaiting(new Failure('closed'));
    try {
      this.#call(this.#id, 'close');
    } catch {
      // The runtime has died, and taken the player with it.
    }
  }

  #publishState() {
    const before = this.state;
    const state = this.ask('state', String(before?.values.exp));
    if (state) {
      // Go sends the declarations only when the experiment changes.
      this.state = before?.values.exp === state.values.exp ? { ...state, settings: before.settings } : state;
      this.#listener.onState(this.state);
    }
  }

  /** @param {boolean} onAnimationFrame */
  #tick(onAnimationFrame) {
    const news = this.ask('tick', onAnimationFrame) ?? 0;
    this.#alarms.set(news);
    if (news & STATE_CHANGED) {
      this.#publishState();
    }
    if (news & FRAME_FINISHED) {
      this.#listener.onFrame();
      this.#resolveFinished();
    }
  }

  #resolveFinished() {
    if (!this.isAwaited) {
      return;
    }
    const finished = this.ask('finished') ?? 0;
    while (this.#waiting[0]?.ticket <= finished) {
      this.#waiting.shift()?.resolve();
    }
    this.#announceWaiting();
  }

  #announceWaiting() {
    this.#listener.onWaiting();
    this.dispatchEvent(new Event('waiting'));
  }
}

/**
 * @param {Iterable<readonly [key: string, value: unknown]>} pairs null returns a key to its default
 * @returns {Change[]}
 */
export function changesOf(pairs) {
  return Array.from(pairs, ([key, value]) => ({ key, text: String(value ?? ''), unset: value == null }));
}
