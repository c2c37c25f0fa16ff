// Takes a model's files through Go's reader, a slice at a time.

/** @typedef {import('../bridge/go.js').Problem} Problem */
/** @import { Methods } from '../bridge/go.js' */
/** @typedef {{ name: string, triangles: number, meshes: number, warnings: Problem[] }} Loaded */

/**
 * Where files come from. A source that has them all already needs no `more`.
 * @typedef {object} Source
 * @property {(signal: AbortSignal) => Promise<File[]>} files
 * @property {(paths: string[], signal: AbortSignal) => Promise<File[]>} [more] files that the model names
 */

// About 10 ms of parsing.
const PIECE = 128 * 1024;
// WebGL2 guarantees textures of this side, and the total keeps many of them within a phone's memory.
const LARGEST_SIDE = 2048;
const MOST_TEXELS = 4 * LARGEST_SIDE ** 2;

export class Refusal extends Error {
  /** @param {Partial<Problem> & { code: string }} problem */
  constructor(problem) {
    super(problem.code);
    /** @type {Problem} */
    this.problem = { file: '', line: 0, detail: '', ...problem };
  }
}

/** @param {Problem | null | undefined} problem */
function refuseIf(problem) {
  if (problem) {
    throw new Refusal(problem);
  }
}

/**
 * @param {Source} source
 * @param {import('../bridge/session.js').Session} session
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Loaded>} the player has the model
 * @throws {Refusal} and the player keeps the one that it had
 */
export async function readModel(source, session, signal, onProgress) {
  /** @type {<Name extends keyof Methods>(method: Name, ...args: Parameters<Methods[Name]>) => ReturnType<Methods[Name]>} */
  const ask = (method, ...args) => {
    signal.throwIfAborted();
    const answer = session.ask(method, ...args);
    // A session that closes aborts the signal, so no answer is missing.
    signal.throwIfAborted();
    return /** @type {ReturnType<Methods[typeof method]>} */ (answer);
  };
  let yieldedAt = performance.now();
  const advance = async (/** @type {number} */ share) => {
    if (performance.now() - yieldedAt > 25) {
      onProgress(share);
      await new Promise((resolve) => setTimeout(resolve));
      yieldedAt = performance.now();
    }
  };
  const named = (/** @type {'modelLibraries' | 'modelImages'} */ method) => source.more?.(ask(method), signal) ?? [];

  const files = await source.files(signal);
  const chosen = ask('modelChoose', files);
  refuseIf(chosen.problem);
  const pick = (/** @type {number[]} */ indices) => indices.map((index) => files[index]);
  const { name } = files[chosen.model];

  const text = await textOf(files[chosen.model]);
  ask('modelBegin', name);
  for (let start = 0; start < text.length; ) {
    // Ending at a line's end keeps the two halves of an emoji in a name together.
    const piece = text.slice(start, start + PIECE);
    const length = piece.lastIndexOf('\n') + 1 || piece.length;
    refuseIf(ask('modelFeed', piece.slice(0, length)));
    start += length;
    await advance((0.7 * start) / text.length);
  }
  for (const library of [...pick(chosen.libraries), ...(await named('modelLibraries'))]) {
    refuseIf(ask('modelAddLibrary', library.name, await textOf(library)));
  }
  const images = [...pick(chosen.images), ...(await named('modelImages'))];
  for (const image of images) {
    ask('modelAddImage', image.name);
  }

  let step;
  do {
    step = ask('modelStep');
    refuseIf(step.problem);
    await advance(0.7 + 0.25 * step.progress);
  } while (!step.done);

  /** @type {Problem[]} */
  const undecoded = [];
  const side = Math.min(LARGEST_SIDE, Math.sqrt(MOST_TEXELS / step.images.length));
  for (const wanted of step.images) {
    const pixels = await decode(/** @type {File} */ (images.find((image) => image.name === wanted)), side);
    if (pixels) {
      ask('modelSetImage', wanted, { width: pixels.width, height: pixels.height, pixels: pixels.data });
    } else {
      undecoded.push({ code: 'bad-image', file: wanted, line: 0, detail: '' });
    }
  }
  const loaded = ask('modelFinish');
  session.wake();
  return { ...loaded, name, warnings: [...loaded.warnings, ...undecoded] };
}

/**
 * FileReader honours a byte-order mark, which Blob.text() does not.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal({ code: 'unreadable', file: file.name, detail: reader.error?.message }));
    reader.readAsText(file);
  });
}

/**
 * @param {File} file
 * @param {number} side the image is shrunk to fit a square of this side
 * @returns {Promise<ImageData | undefined>} undefined if the browser cannot decode it
 */
async function decode(file, side) {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) {
    return undefined;
  }
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.min(length, Math.floor(side)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
