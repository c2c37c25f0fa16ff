// Hands files to Go, one at a time. It outlives the panel and the player, and works without a panel.
import { Failure } from '../../bridge/failure.js';
import { settingsOf } from '../../inspect/selection.js';
import { decodeText } from '../../model/decode.js';

/** @import { Session } from '../../bridge/session.js' */
/** @import { Opened, View } from './go.js' */

const MOST_BYTES = 128 * 2 ** 20;
const START = '{"format":"instancing-lab-capture"';

/** @type {WeakMap<HTMLElement, Opener>} */
const openers = new WeakMap();
let lastTopic = 0;

/** @param {HTMLElement} lab */
export function openerOf(lab) {
  const opener = openers.get(lab) ?? new Opener();
  openers.set(lab, opener);
  return opener;
}

/** @param {Blob} file @returns {Promise<object>} */
async function parse(file) {
  if (!(file instanceof Blob) || file.size > MOST_BYTES) {
    throw new Failure(file instanceof Blob ? 'capture.large' : 'capture.foreign');
  }
  const content = await decodeText(file, 'utf-8').catch(() => Promise.reject(new Failure('capture.unreadable')));
  try {
    return Object(JSON.parse(content));
  } catch {
    const start = content.slice(0, 200).replace(/\s/g, '');
    const isOurs = start.startsWith(START) || START.startsWith(start);
    // Only the last of a capture's members is a string that its closing brace follows.
    throw new Failure(
      `capture.${!isOurs ? 'foreign' : /"positions":\s*"[^"]*"\s*\}/.test(content) ? 'syntax' : 'cut'}`,
    );
  }
}

/** Dispatches "change" when it begins or ends work on a file. */
class Opener extends EventTarget {
  /** The name of the file that is open. */
  name = '';
  /** @type {Failure | undefined} why the last file was not opened */
  failure;
  waiting = 0;
  /** What the reader chose to look at. */
  tab = 'bytes';
  /** @type {Blob | undefined} a copy of the open file, for a player that comes later: the program may overwrite its own */
  #file;
  /** @type {Session | undefined} the player that has a file */
  #holder;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Session} session
   * @param {Blob | Promise<Blob>} given
   * @param {boolean} [isSame] it is the file that was open, so the selection stays
   * @returns {Promise<Opened>} rejects with a Failure, and the file that was open then stays
   */
  open(session, given, isSame = false) {
    this.#count(1);
    const opening = this.#queue.then(async () => {
      const file = await given;
      const document = await parse(file);
      const copy = isSame ? file : new Blob([await file.arrayBuffer().catch(() => '')]);
      const opened = await this.#hand(session, document);
      [this.#file, this.#holder, this.failure] = [copy, session, undefined];
      if (!isSame) {
        this.name = file instanceof File ? file.name : '';
        session.change(settingsOf(null));
        await session.settled();
      }
      return opened;
    });
    this.#queue = opening.catch((thrown) => this.fail(thrown)).finally(() => this.#count(-1));
    return opening;
  }

  /** @param {unknown} thrown */
  fail(thrown) {
    if (thrown instanceof Failure && thrown.code.startsWith('capture.')) {
      this.failure = thrown;
      this.#count(0);
    }
  }

  /** @param {Session} session */
  close(session) {
    [this.#file, this.#holder, this.failure] = [undefined, undefined, undefined];
    session.tell('submit', String(++lastTopic), 'close');
    session.change(settingsOf(null));
    session.settled().catch(() => {});
    this.#count(0);
  }

  /** @param {Session} session */
  resume(session) {
    if (this.#file && this.#holder !== session && this.waiting === 0) {
      this.open(session, this.#file, true).catch(() => {});
    } else if (!this.#file && this.#holder) {
      this.close(session);
    }
  }

  /** The player closes the file when it next shows this step. */
  forget() {
    this.#file = this.failure = undefined;
  }

  /** @type {(session: Session, document: object) => Promise<Opened>} */
  async #hand(session, document) {
    const topic = String(++lastTopic);
    if (session.state?.values.exp === 'own') {
      session.tell('submitJSON', topic, document);
      await session.settled();
    }
    const view = /** @type {View | undefined} */ (session.ask('report')?.subject.detail);
    if (view?.answers !== topic) {
      throw new Failure('capture.interrupted');
    }
    if (view.refusal || !view.opened) {
      const { code = 'foreign', detail = '' } = view.refusal ?? {};
      throw new Failure(`capture.${code}`, { detail: Number(detail) || detail });
    }
    return view.opened;
  }

  /** @param {number} more */
  #count(more) {
    this.waiting += more;
    this.dispatchEvent(new Event('change'));
  }
}
