// A model's files from the author's site, within limits that hold while they download.
import { Refusal } from './refusal.js';

/** @import { Entry, Source } from './read.js' */

// All the files of a model may come to this many times the limit of one.
const MOST_FILES_WORTH = 2;
const AT_ONCE = 6;

/** @implements {Source} */
export class Site {
  #address;
  #base = document.baseURI;
  /** @type {Entry | undefined} */
  #model;
  /** @type {Map<string, Entry | undefined>} by path; undefined where the site has none */
  #named = new Map();
  /** Of the files that are kept, and those on their way. */
  #bytes = 0;

  /** @param {string} address a model's URL, relative to the page */
  constructor(address) {
    this.#address = address;
  }

  /** @type {Source['files']} */
  async files(limit, signal) {
    try {
      const url = new URL(this.#address, this.#base);
      const last = decodeURIComponent(url.pathname).split('/').at(-1) ?? '';
      // Go goes by the content, once the name has let it in.
      const name = /\.[a-z]\w*$/i.test(last) ? last : 'model.obj';
      if (!this.#model) {
        const response = await fetch(url, { signal });
        if (!response.ok) {
          throw new Error(`HTTP ${response.status}`);
        }
        this.#model = await this.#receive(response, name, limit);
      }
      return [this.#model];
    } catch (thrown) {
      const { message } = /** @type {Error} */ (thrown);
      throw thrown instanceof Refusal
        ? thrown
        : new Refusal({ code: 'download', file: this.#address, detail: message });
    }
  }

  /** @type {NonNullable<Source['more']>} */
  async more(wanted, limit, signal) {
    /** @type {Map<string, Promise<Entry | undefined>>} so that two paths with one fallback share it */
    const asked = new Map();
    /** @type {(Entry | undefined)[]} */
    const found = [];
    const queue = wanted.entries();
    const work = async () => {
      for (const [index, paths] of queue) {
        for (const path of paths) {
          if (!found[index]) {
            asked.set(path, asked.get(path) ?? this.#find(path, limit, signal));
            found[index] = await asked.get(path);
          }
        }
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return found.filter((entry) => entry !== undefined);
  }

  /** @type {(path: string, limit: number, signal: AbortSignal) => Promise<Entry | undefined>} */
  async #find(path, limit, signal) {
    if (this.#named.has(path)) {
      return this.#named.get(path);
    }
    try {
      // Escaped and made relative, no path can lead to another host.
      const relative = `./${path.split('/').map(encodeURIComponent).join('/')}`;
      const response = await fetch(new URL(relative, new URL(this.#address, this.#base)), { signal });
      const entry = response.ok ? await this.#receive(response, path, limit) : await response.body?.cancel();
      this.#named.set(path, entry && !(await isWebPage(response, entry.blob)) ? entry : undefined);
    } catch (thrown) {
      // Go warns of whatever stays missing.
      if (thrown instanceof Refusal || signal.aborted) {
        throw thrown;
      }
    }
    return this.#named.get(path);
  }

  /**
   * The caller's signal ends a download that is refused.
   * @type {(response: Response, name: string, limit: number) => Promise<Entry>}
   */
  async #receive(response, name, limit) {
    /** @type {(code: string, bytes: number, most: number) => void} */
    const check = (code, bytes, most) => {
      if (bytes > most) {
        throw new Refusal({ code, file: name, detail: String(most / 2 ** 20) });
      }
    };
    check('too-large', Number(response.headers.get('content-length')), limit);
    const reader = response.body?.getReader();
    const chunks = [];
    let bytes = 0;
    try {
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        chunks.push(chunk.value);
        bytes += chunk.value.length;
        this.#bytes += chunk.value.length;
        check('too-large', bytes, limit);
        check('too-large-together', this.#bytes, MOST_FILES_WORTH * limit);
      }
    } catch (thrown) {
      this.#bytes -= bytes;
      throw thrown;
    }
    return { name, blob: new Blob(chunks) };
  }
}

/**
 * Development servers answer a missing file with their front page. Others call
 * any text HTML, so the type alone does not say.
 * @type {(response: Response, blob: Blob) => Promise<boolean>}
 */
async function isWebPage(response, blob) {
  return /html/.test(String(response.headers.get('content-type'))) && /^\s*</.test(await blob.slice(0, 256).text());
}
