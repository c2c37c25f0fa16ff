// The reader's text for one task in one language, and every text that it took the place of.
import { listingOf } from './listings.js';
import { changeEntry, entryOf } from './progress.js';
import { announce, isObject, Stored, stringsIn } from './storage.js';

/** @import { Language } from './progress.js' */
/** @typedef {string | undefined} Answer undefined is the starter, which follows the page's language */

/**
 * @typedef {object} History
 * @property {string} [last] a copy of the answer, in case the record of answers loses it
 * @property {string[]} earlier the latest first
 * @property {Record<string, number>} writes how often each of the latest pages to write has done so
 * @property {number} checked when the reader asked for this answer's verdict, or 0
 */

const MOST_WRITERS = 16;
const PAGE = Math.random().toString(36).slice(2, 10).padStart(9, 'p');

/** @type {Map<string, Draft>} */
const drafts = new Map();

/** @type {(task: string, language: Language) => Draft} the same one for every embed of the page */
export function draftOf(task, language) {
  const name = `${task}.${language}`;
  const draft = drafts.get(name) ?? new Draft(task, language);
  drafts.set(name, draft);
  return draft;
}

/** Whether a reload would lose a text. */
export const hasUnstoredDraft = () => [...drafts.values()].some((draft) => draft.isUnstored);

/** @param {any} history */
const isHistory = ({ last = '', earlier, writes }) =>
  isObject(writes) && Array.isArray(earlier) && [last, ...earlier].every((text) => typeof text === 'string');

/** @type {(raw: string) => History} */
const salvage = (raw) => ({
  earlier: stringsIn(raw).flatMap(({ string, isKey }) => (isKey ? [] : [string])),
  writes: {},
  checked: 0,
});

export class Draft {
  #history;
  #starters;
  /** What this page last wrote, and in the place of which stored answer. */
  #own = {
    answer: /** @type {Answer} */ (undefined),
    over: /** @type {Answer} */ (undefined),
    earlier: /** @type {string[]} */ ([]),
    writes: 0,
  };
  /** Storage refused the last change, which lasts as long as the page. */
  isUnstored = false;

  /**
   * @param {string} task
   * @param {Language} language
   */
  constructor(task, language) {
    this.task = task;
    this.language = language;
    this.#history = new Stored(`.history.${task}.${language}`, isHistory, salvage);
    this.#starters = [listingOf(task, 'starter', language, 'en'), listingOf(task, 'starter', language, 'zh')];
    // A tab of an older Lab may write over this answer at any time.
    if (this.answer !== undefined && this.answer !== this.#history.read().last) {
      this.#writeHistory(this.answer, this.earlier, 0);
    }
  }

  /** @returns {Answer} */
  get answer() {
    return this.isUnstored ? this.#own.answer : this.#stored;
  }

  /** The texts that can be brought back, the latest first. */
  get earlier() {
    const { last, earlier } = this.#history.read();
    const { answer, over } = this.#own;
    const unsaved = this.isUnstored || this.#isOverwritten ? [answer, ...this.#own.earlier] : [];
    const foreign = this.isUnstored && this.#stored !== over ? this.#stored : undefined;
    return this.#worthKeeping([foreign, ...unsaved, last === over && this.isUnstored ? undefined : last, ...earlier]);
  }

  get checked() {
    return this.#history.read().checked;
  }

  /**
   * For the reader's own typing, which leaves no earlier text unless the answer has changed unseen.
   * @param {string} text
   * @param {Answer} base what the editor held before
   */
  edit(text, base) {
    this.#save(text, base === this.answer ? this.earlier : [this.answer, ...this.earlier]);
  }

  /** @param {string} text */
  replace(text) {
    this.#save(text, [this.answer, ...this.earlier]);
  }

  /** Has the other editors of this text tell its verdict too. */
  check() {
    if (!this.isUnstored) {
      this.#writeHistory(this.answer, this.earlier, Math.max(Date.now(), this.checked + 1 || 0));
      announce();
    }
  }

  /** Stores what this page wrote again, as earlier texts, if another wrote at the same moment and won. */
  rescue() {
    if (this.#isOverwritten && !this.isUnstored) {
      this.#writeHistory(this.answer, this.earlier, this.checked);
    }
  }

  get #stored() {
    return entryOf(this.task)[this.language];
  }

  // A tab learns of another's write a moment late, and localStorage has no locks.
  get #isOverwritten() {
    return (this.#history.read().writes[PAGE] ?? 0) < this.#own.writes;
  }

  /** @type {(texts: Answer[], answer?: Answer) => string[]} */
  #worthKeeping(texts, answer = this.answer) {
    return [...new Set(texts)].flatMap((text) =>
      text?.trim() && text !== answer && !this.#starters.includes(text) ? [text] : [],
    );
  }

  /** @type {(text: string, texts: Answer[]) => void} */
  #save(text, texts) {
    const answer = this.#starters.includes(text) ? undefined : text;
    const [earlier, over] = [this.#worthKeeping(texts, text), this.#stored];
    // In this order, so that no stored answer is replaced before its copy is safe.
    this.isUnstored = !(this.#writeHistory(answer, earlier, 0) && changeEntry(this.task, { [this.language]: answer }));
    this.#own = { ...this.#own, answer, over, earlier };
    announce();
  }

  /** @type {(answer: Answer, earlier: string[], checked: number) => boolean} */
  #writeHistory(answer, earlier, checked) {
    const others = Object.entries(this.#history.read().writes).filter(([page]) => page !== PAGE);
    const count = this.#own.writes + 1;
    const writes = Object.fromEntries([...others.slice(1 - MOST_WRITERS), [PAGE, count]]);
    const isStored = this.#history.write({ last: answer, earlier, writes, checked });
    if (isStored) {
      this.#own = { ...this.#own, answer, earlier, writes: count };
    }
    return isStored;
  }
}
