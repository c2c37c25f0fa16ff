// The result that the reader opened in an element, and what they are pasting. Like the
// element's own result, these outlive the panel.
import { Refusal, readResult } from './read.js';

/** @type {WeakMap<HTMLElement, OpenedFile>} */
const files = new WeakMap();

/** @param {HTMLElement} lab */
export function openedFileOf(lab) {
  const file = files.get(lab) ?? new OpenedFile();
  files.set(lab, file);
  return file;
}

/** Dispatches "change" when a file is opened, refused or closed. */
export class OpenedFile extends EventTarget {
  /** @type {import('./read.js').Opened | undefined} */
  opened;
  /** @type {Refusal | undefined} */
  refusal;
  pasting = false;
  draft = '';
  /** Whether the file's own chart and tables are shown. */
  unfolded = false;
  /** @type {Blob | undefined} a slow file must not replace one chosen after it */
  #latest;

  /** @param {Blob} file */
  async open(file) {
    this.#latest = file;
    const answer = await readResult(file).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
    if (file !== this.#latest) {
      return;
    }
    if (answer instanceof Refusal) {
      this.refusal = answer;
    } else {
      this.opened = answer;
      this.refusal = undefined;
      this.pasting = false;
    }
    this.dispatchEvent(new Event('change'));
  }

  close() {
    this.opened = this.refusal = this.#latest = undefined;
    this.dispatchEvent(new Event('change'));
  }
}
