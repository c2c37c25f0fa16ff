// Runs one of Go's imports, and does for it what a browser does best.
import { decodeImage, decodeText, parseDocument } from './decode.js';
import { Refusal } from './refusal.js';

/** @import { Delivery, Imported, Options, Request } from '../bridge/go.js' */

/** @typedef {{ name: string, blob: Blob }} Entry a file, with the folders that are known in its name */

/**
 * Where files come from. It can be read again, and then asks nobody for them again.
 * @typedef {object} Source
 * @property {(limit: number, signal: AbortSignal) => Promise<Entry[]>} files
 * @property {(paths: string[][], limit: number, signal: AbortSignal) => Promise<Entry[]>} [more] those that the model names
 */

// About 10 ms of parsing.
const PIECE = 128 * 1024;
const LONGEST_HOLD_MS = 25;

/** @type {Delivery} */
const NOTHING = { files: [], bytes: new Uint8Array(), text: '', document: null, image: null };

/**
 * @param {Source} source
 * @param {Options} options
 * @param {import('../bridge/session.js').Session} session
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Imported>} the player has the model
 * @throws {Refusal} and the player keeps the one that it had
 */
export async function readModel(source, { up, encoding }, session, signal, onProgress) {
  const courier = new Courier(source, encodingOf(encoding), signal);
  session.ask('modelBegin', { up, encoding: courier.encoding });
  let yieldedAt = performance.now();
  for (let delivery = NOTHING; ; ) {
    signal.throwIfAborted();
    const request = /** @type {Request} */ (session.ask('modelNext', delivery));
    // A session that closes aborts the signal, so no request is missing.
    signal.throwIfAborted();
    if (request.problem) {
      throw new Refusal(request.problem);
    }
    if (request.imported) {
      return request.imported;
    }
    if (performance.now() - yieldedAt > LONGEST_HOLD_MS) {
      onProgress(request.progress);
      await new Promise((resolve) => setTimeout(resolve));
      yieldedAt = performance.now();
    }
    delivery = { ...NOTHING, ...(await courier.meet(request)) };
  }
}

/**
 * @param {string} label such as "GB2312"
 * @returns {string} its standard name, such as "gbk"
 */
function encodingOf(label) {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Refusal({ code: 'unknown-encoding', detail: label });
  }
}

class Courier {
  encoding;

  #source;
  #signal;
  /** @type {Entry[]} numbered as Go numbers them */
  #entries = [];
  /** @type {{ file: number, pieces: Iterator<string, undefined> } | undefined} */
  #reading;

  /**
   * @param {Source} source
   * @param {string} encoding
   * @param {AbortSignal} signal
   */
  constructor(source, encoding, signal) {
    this.#source = source;
    this.encoding = encoding;
    this.#signal = signal;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Partial<Delivery>>}
   */
  async meet({ need, span, paths, limit }) {
    const part = () => this.#entries[span.file].blob.slice(span.offset, span.offset + span.length);
    try {
      switch (need) {
        case 'listing':
          return this.#add(await this.#source.files(limit, this.#signal));
        case 'files': {
          const found = new Set(await this.#source.more?.(paths, limit, this.#signal));
          return this.#add([...found].filter((entry) => !this.#entries.includes(entry)));
        }
        case 'bytes':
          return { bytes: new Uint8Array(await part().arrayBuffer()) };
        case 'text':
          return { text: await this.#nextPiece(span.file) };
        case 'json': {
          const { embedded, ...parsed } = parseDocument(await decodeText(part(), 'utf-8'));
          return { ...parsed, ...this.#add(embedded) };
        }
        case 'image':
          return { image: await decodeImage(part(), limit) };
        default:
          return {};
      }
    } catch (thrown) {
      const file = this.#entries[span.file]?.name ?? '';
      throw thrown instanceof Refusal ? thrown : new Refusal({ code: 'unreadable', file, detail: String(thrown) });
    }
  }

  /** @param {Entry[]} entries */
  #add(entries) {
    this.#entries = this.#entries.concat(entries);
    return { files: entries.map(({ name, blob }) => ({ name, size: blob.size })) };
  }

  /** @param {number} file */
  async #nextPiece(file) {
    if (this.#reading?.file !== file) {
      this.#reading = { file, pieces: piecesOf(await decodeText(this.#entries[file].blob, this.encoding)) };
    }
    const { value } = this.#reading.pieces.next();
    if (!value) {
      this.#reading = undefined;
    }
    return value ?? '';
  }
}

/**
 * @param {string} text
 * @returns {Generator<string, undefined>}
 */
function* piecesOf(text) {
  for (let start = 0; start < text.length; ) {
    // Ending at a line's end keeps the two halves of an emoji in a name together.
    const piece = text.slice(start, start + PIECE);
    const length = piece.lastIndexOf('\n') + 1 || piece.length;
    yield piece.slice(0, length);
    start += length;
  }
}
