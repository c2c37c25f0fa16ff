// A model's files from the reader's disk. Nothing that they name is fetched.
import { Refusal } from './refusal.js';

/** @import { Entry, Source } from './read.js' */

// A folder may be a whole project.
const MOST_FILES = 2000;

/** @param {unknown[]} files */
function checkCount(files) {
  if (files.length > MOST_FILES) {
    throw new Refusal({ code: 'too-many-files', detail: String(MOST_FILES) });
  }
}

/**
 * @param {File[]} files
 * @returns {Source}
 */
export function fromFiles(files) {
  return {
    async files() {
      checkCount(files);
      return files.map((file) => ({ name: file.webkitRelativePath || file.name, blob: file }));
    },
  };
}

/**
 * Looks inside dropped folders too. The entries have to be taken during the event.
 * @param {DataTransfer} transfer
 * @returns {Source}
 */
export function fromDrop(transfer) {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) {
    return fromFiles(Array.from(transfer.files));
  }
  /** @type {Promise<Entry[]> | undefined} */
  let listed;
  return { files: () => (listed ??= filesUnder(entries.filter((entry) => entry !== null))) };
}

/** @param {FileSystemEntry[]} entries */
async function filesUnder(entries) {
  /** @type {Entry[]} */
  const files = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const blob = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      files.push({ name: entry.fullPath.slice(1), blob });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let before = -1; before < entries.length; ) {
      before = entries.length;
      entries.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
      checkCount(entries);
    }
  }
  return files;
}
