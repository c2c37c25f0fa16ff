// A versioned record in the browser's storage. docs/saved-data.md has the formats.

/** @typedef {'localStorage' | 'sessionStorage'} Area by name, because a browser that refuses storage throws at the first touch */

/** Whether this is the Lab's own page. An embed shares its storage with the site's other embeds. */
export const isOwnPage = (/** @type {HTMLElement} */ lab) => lab.hasAttribute('standalone') && window.top === window;

/** A later version of the Lab may share the site, so its record is never read, written over or removed. */
export class StoredRecord {
  #area;
  #key;
  #version;

  /**
   * @param {Area} area
   * @param {string} key
   * @param {number} version
   */
  constructor(area, key, version) {
    this.#area = area;
    this.#key = key;
    this.#version = version;
  }

  /** The text as it is stored. It is null if there is none, or if storage is refused. */
  get raw() {
    return attempt(() => window[this.#area].getItem(this.#key)) ?? null;
  }

  get isLater() {
    return this.#parse()?.version > this.#version;
  }

  /** @returns {Record<string, any> | undefined} its fields, for the caller to check, if it is JSON of this version */
  read() {
    const { version, ...content } = this.#parse() ?? {};
    return version === this.#version ? content : undefined;
  }

  /**
   * @param {object | undefined} content undefined takes the key away
   * @returns {boolean} false if storage is full or refused, or if the record is a later version's
   */
  write(content) {
    if (this.isLater) {
      return false;
    }
    try {
      if (content) {
        window[this.#area].setItem(this.#key, JSON.stringify({ version: this.#version, ...content }));
      } else {
        window[this.#area].removeItem(this.#key);
      }
      return true;
    } catch {
      return false;
    }
  }

  #parse() {
    return attempt(() => JSON.parse(this.raw ?? 'null'));
  }
}

/** @param {Area} area */
export const keysIn = (area) => attempt(() => Object.keys(window[area])) ?? [];

/** @type {<T>(action: () => T) => T | undefined} undefined if it throws */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
