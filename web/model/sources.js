// Where a model's files come from: the reader's disk, or the author's site.
import { Refusal } from './read.js';

// A dropped folder may be a whole project.
const MOST_DROPPED = 2000;

/**
 * @param {File[]} files
 * @returns {import('./read.js').Source}
 */
export function fromFiles(files) {
  return { files: async () => files };
}

/**
 * Looks inside dropped folders too. The entries have to be taken during the event.
 * @param {DataTransfer} transfer
 * @returns {import('./read.js').Source}
 */
export function fromDrop(transfer) {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) {
    return fromFiles(Array.from(transfer.files));
  }
  return { files: () => filesUnder(entries.filter((entry) => entry !== null)) };
}

/** @param {FileSystemEntry[]} entries */
async function filesUnder(entries) {
  /** @type {File[]} */
  const files = [];
  for (const entry of entries) {
    if (entries.length > MOST_DROPPED) {
      throw new Refusal({ code: 'too-many-files', detail: String(MOST_DROPPED) });
    }
    if (entry.isFile) {
      files.push(
        await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)),
      );
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let before = -1; before < entries.length; ) {
      before = entries.length;
      entries.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
    }
  }
  return files;
}

/**
 * @param {string} address an OBJ's URL, relative to the page
 * @returns {import('./read.js').Source}
 */
export function fromAddress(address) {
  // Images are named relative to the MTL, which need not lie beside the OBJ.
  let base = document.baseURI;
  const start = base;
  return {
    async files(signal) {
      try {
        base = new URL(address, start).href;
        const name = decodeURIComponent(baseName(new URL(base).pathname));
        return [await download(base, /\.\w+$/.test(name) ? name : 'model.obj', signal)];
      } catch (thrown) {
        throw new Refusal({ code: 'download', file: address, detail: /** @type {Error} */ (thrown).message });
      }
    },
    async more(paths, signal) {
      const found = await Promise.all(paths.map((path) => find(path, base, signal)));
      base = found.find(Boolean)?.address ?? base;
      return found.flatMap((each) => each?.file ?? []);
    },
  };
}

/** @param {string} path */
function baseName(path) {
  return path.slice(path.lastIndexOf('/') + 1);
}

/**
 * A path in a model is never taken as a URL of its own, so a file cannot send
 * the page to another host. An artist's absolute path counts by its last name.
 * @param {string} path
 * @param {string} base
 * @param {AbortSignal} signal
 */
async function find(path, base, signal) {
  const isAbsolute = /^(\/|\w+:)/.test(path);
  for (const candidate of new Set([isAbsolute ? baseName(path) : path, baseName(path)])) {
    try {
      const address = new URL(`./${candidate.split('/').map(encodeURIComponent).join('/')}`, base).href;
      return { address, file: await download(address, baseName(path), signal) };
    } catch {
      // Go warns of whatever stays missing.
    }
  }
  return undefined;
}

/** @type {(address: string, name: string, signal: AbortSignal) => Promise<File>} */
async function download(address, name, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) {
    throw new Error(`HTTP ${response.status}`);
  }
  return new File([await response.blob()], name);
}
