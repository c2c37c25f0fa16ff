// The page's one Go runtime, downloaded on first use and shared by every embed.
import { fetchWasm, loadGo, version, wasmBytes } from '../assets.js';
import { asFailure, Failure } from './failure.js';

/** @typedef {(id: number, method: string, ...args: unknown[]) => unknown} Call */

/** @type {Promise<Call> | undefined} */
let starting;
/** @type {Set<(share: number | null) => void>} */
const watchers = new Set();

/**
 * @param {(share: number | null) => void} onProgress null while the size is unknown
 * @param {AbortSignal} signal ends the reports; the download goes on for other embeds
 * @returns {Promise<Call>}
 */
export function loadRuntime(onProgress, signal) {
  watchers.add(onProgress);
  signal.addEventListener('abort', () => watchers.delete(onProgress));
  starting ??= start().catch((thrown) => {
    starting = undefined;
    throw thrown;
  });
  return starting;
}

/** @returns {Promise<Call>} */
async function start() {
  const [scope, bytes] = await Promise.all([loadGo(), download()]).catch((thrown) => {
    throw asFailure(thrown, 'download');
  });
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(bytes, go.importObject).catch((thrown) => {
    throw asFailure(thrown, /unsafe-eval|CSP|Content.Security/i.test(String(thrown)) ? 'policy' : 'damaged');
  });

  // Go's main runs inside go.run, up to the point where it waits for calls.
  /** @type {{ call?: Call, version?: string }} */
  const started = {};
  scope.instancingLabStarted = (/** @type {Call} */ call, /** @type {string} */ built) => {
    Object.assign(started, { call, version: built });
  };
  const forget = () => {
    starting = undefined;
  };
  go.run(instance).then(forget, forget);
  delete scope.instancingLabStarted;
  const { call } = started;
  if (!call || started.version !== version) {
    throw new Failure('stale');
  }
  return (id, method, ...args) => {
    // Running out of memory is no panic: Go exits, and the call just returns.
    const answer = go.exited ? undefined : call(id, method, ...args);
    if (go.exited) {
      throw new Failure('exited');
    }
    return answer;
  };
}

/**
 * Reads the bytes itself: streaming compilation would show no progress, and
 * refuses a wrong MIME type.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download() {
  const response = await fetchWasm();
  if (!response.ok || !response.body) {
    throw new Failure('download', { cause: `HTTP ${response.status}` });
  }
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      for (const watcher of watchers) {
        // Content-Length is the compressed size, so it cannot stand in.
        watcher(wasmBytes ? Math.min(received / wasmBytes, 1) : null);
      }
      controller.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  // A file cut off even before this mark is left for the compiler to refuse.
  if (!'\0asm'.startsWith(String.fromCharCode(...bytes.subarray(0, 4)))) {
    throw new Failure('notWasm');
  }
  return bytes;
}
