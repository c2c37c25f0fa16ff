// Practice's keys in localStorage, which other tabs and embeds write too. docs/saved-data.md has the formats.
import { attempt, StoredRecord } from '../../ui/record.js';

const PREFIX = 'instancing-lab.practice';
const VERSION = 1;

// A `storage` event reaches only the other pages, and not the embeds of the one that wrote.
const news = new EventTarget();

/** Tells this page's embeds that something has changed, be it stored or not. */
export function announce() {
  queueMicrotask(() => news.dispatchEvent(new Event('change')));
}

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export function watchStorage(listener, signal) {
  news.addEventListener('change', listener, { signal });
  addEventListener('storage', ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && listener(), { signal });
  // A page that was frozen has missed its events.
  addEventListener('pageshow', listener, { signal });
}

/**
 * The record under one key. One that is damaged is read as far as it can be, and
 * copied to a key of its own before it is written over.
 * @template {object} Content
 */
export class Stored {
  #key;
  #record;
  #isSound;
  #salvage;
  /** @type {{ raw: string | null, content: Content, isDamaged: boolean } | undefined} */
  #last;

  /**
   * @param {string} suffix
   * @param {(parsed: any) => boolean} isSound
   * @param {(raw: string) => Content} salvage gives an empty record for an empty text
   */
  constructor(suffix, isSound, salvage) {
    this.#key = PREFIX + suffix;
    this.#record = new StoredRecord('localStorage', this.#key, VERSION);
    this.#isSound = isSound;
    this.#salvage = salvage;
  }

  read() {
    return this.#look().content;
  }

  /**
   * @param {Content | undefined} content undefined takes the key away
   * @returns {boolean} whether it was stored
   */
  write(content) {
    const { raw, isDamaged } = this.#look();
    return (!raw || !isDamaged || this.#setAside(raw)) && this.#record.write(content);
  }

  #look() {
    const { raw } = this.#record;
    if (this.#last?.raw !== raw) {
      const parsed = this.#record.read();
      if (parsed && this.#isSound(parsed)) {
        this.#last = { raw, content: /** @type {Content} */ (parsed), isDamaged: false };
      } else if (this.#record.isLater) {
        this.#last = { raw, content: this.#salvage(''), isDamaged: false };
      } else {
        this.#last = { raw, content: this.#salvage(raw ?? ''), isDamaged: true };
      }
    }
    return this.#last;
  }

  /**
   * @param {string} raw
   * @returns {boolean} whether the copy was stored
   */
  #setAside(raw) {
    try {
      let number = 1;
      while (![null, raw].includes(localStorage.getItem(`${this.#key}.damaged.${number}`))) {
        number++;
      }
      localStorage.setItem(`${this.#key}.damaged.${number}`, raw);
      return true;
    } catch {
      return false;
    }
  }
}

/**
 * A record with one field, which is named like its key and says yes or no.
 * @param {string} name
 * @param {string} subject what it is said of
 * @returns {Stored<Record<string, boolean>>}
 */
export const storedMark = (name, subject) =>
  new Stored(
    `.${name}.${subject}`,
    () => true,
    () => ({ [name]: false }),
  );

/** @param {unknown} value */
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

// A bracket, or a string with the colon before it, and the colon and the `true` that may follow it.
const PIECES = /[[\]{}]|(:\s*)?"([^"\\]*(?:\\.[^"\\]*)*)(?:"(?=(\s*:\s*(true)?)?))?/g;

/**
 * The strings of JSON that may be cut off anywhere, even inside one of them.
 * @param {string} raw
 * @returns {{ string: string, isKey: boolean, isTrue: boolean }[]} isTrue is for a key whose value is true
 */
export function stringsIn(raw) {
  const strings = [];
  let isInList = false;
  for (const [mark, before, body, after, yes] of raw.matchAll(PIECES)) {
    if (body === undefined) {
      isInList = mark === '[';
    } else {
      const string = body.replace(/\\(?:u[\da-f]{4}|.)/gi, (code) => attempt(() => JSON.parse(`"${code}"`)) ?? code);
      strings.push({ string, isKey: Boolean(after) || !(before || isInList), isTrue: Boolean(yes) });
    }
  }
  return strings;
}
