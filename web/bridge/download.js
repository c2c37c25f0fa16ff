// Fetches the wasm: with progress, past a bad copy in the cache, and not for ever.
import { fetchWasm, version, wasmBytes } from '../assets.js';
import { Failure } from './failure.js';

// A download may take any time, but not this long without a byte.
const PATIENCE_MS = 20_000;
// A stored format, described in docs/saved-data.md.
const DISTRUST = 'instancing-lab:bad-download';

// Where one script leaves its request for another.
const AHEAD = Symbol.for(`instancing-lab.request.${version}`);

let distrusted = false;

/**
 * A cache keeps a cut-off file or an error page as gladly as the real thing. The
 * mark is stored, so that reloading the page mends it as a retry does.
 * @param {boolean} distrust
 */
export function distrustCache(distrust) {
  distrusted = distrust;
  withStorage((storage) => (distrust ? storage.setItem(DISTRUST, '1') : storage.removeItem(DISTRUST)));
}

/**
 * @template T
 * @param {(storage: Storage) => T} action
 */
function withStorage(action) {
  try {
    return action(sessionStorage);
  } catch {
    // Storage is refused, and only the button mends it.
    return undefined;
  }
}

/** @typedef {{ attempt: AbortController, response: Promise<Response> }} Request */

/** @type {(onAlive: () => void) => Request} */
function request(onAlive) {
  const attempt = new AbortController();
  const cache = distrusted || withStorage((storage) => storage.getItem(DISTRUST)) ? 'reload' : 'default';
  return { attempt, response: fetchWasm({ cache, signal: attempt.signal, priority: 'low' }, onAlive) };
}

/** Starts the download, once, for a script that has not arrived yet. */
export function requestAhead() {
  if (!Reflect.has(document, AHEAD)) {
    const ahead = request(() => {});
    // Whoever takes it reports its failure.
    ahead.response.catch(() => {});
    Reflect.set(document, AHEAD, ahead);
  }
}

/**
 * Reads the bytes itself: streaming compilation would show no progress, and
 * refuses a wrong MIME type.
 * @param {(share: number | null) => void} onProgress
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(onProgress) {
  let watchdog = 0;
  const onAlive = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => attempt.abort(), PATIENCE_MS);
  };
  const { attempt, response: coming } = /** @type {Request} */ (Reflect.get(document, AHEAD) ?? request(onAlive));
  Reflect.deleteProperty(document, AHEAD);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      onAlive();
      received += chunk.length;
      // Content-Length is the compressed size, so it cannot stand in.
      onProgress(wasmBytes ? Math.min(received / wasmBytes, 1) : null);
      controller.enqueue(chunk);
    },
  });
  try {
    onAlive();
    const response = await coming;
    if (!response.ok || !response.body) {
      throw new Failure('download', { cause: `HTTP ${response.status}` });
    }
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    // A file cut off even before this mark is left for the compiler to refuse.
    if (!'\0asm'.startsWith(String.fromCharCode(...bytes.subarray(0, 4)))) {
      throw new Failure('notWasm');
    }
    return bytes;
  } catch (thrown) {
    throw attempt.signal.aborted ? new Failure('stalled', { seconds: PATIENCE_MS / 1000 }) : thrown;
  } finally {
    clearTimeout(watchdog);
  }
}
