// The page's one Go runtime, downloaded on first use and shared by every embed.
import { loadGo, version } from '../assets.js';
import { distrustCache, download } from './download.js';
import { asFailure, Failure } from './failure.js';
import { createImports } from './imports.js';
import { unpack } from './unpack.js';

/** @typedef {(id: number, method: string, ...args: unknown[]) => unknown} Call */

/** @type {Promise<Call> | undefined} */
let starting;
let wasPrepared = false;
/** @type {Set<(share: number | null) => void>} */
const watchers = new Set();
/** Dispatches `started`, for the embeds that an earlier attempt has failed. */
export const runtimeNews = new EventTarget();

/**
 * @param {(share: number | null) => void} onProgress null while the size is unknown
 * @param {AbortSignal} signal ends the reports; the download goes on for other embeds
 * @returns {Promise<Call>}
 */
export function loadRuntime(onProgress, signal) {
  wasPrepared = true;
  watchers.add(onProgress);
  signal.addEventListener('abort', () => watchers.delete(onProgress));
  starting ??= start().then(
    (call) => {
      distrustCache(false);
      runtimeNews.dispatchEvent(new Event('started'));
      return call;
    },
    (thrown) => {
      distrustCache(true);
      starting = undefined;
      throw thrown;
    },
  );
  return starting;
}

/** Gets the runtime while the reader is still reading. It tries once, and leaves a failure for an embed to meet. */
export function prepareRuntime() {
  if (!wasPrepared) {
    const unwatched = new AbortController();
    loadRuntime(() => {}, unwatched.signal).catch(() => {});
    unwatched.abort();
  }
}

/** @param {number | null} share */
function report(share) {
  for (const watcher of watchers) {
    watcher(share);
  }
}

/** @returns {Promise<Call>} */
async function start() {
  const [scope, bytes] = await Promise.all([loadGo(), download(report)]).catch((thrown) => {
    throw asFailure(thrown, 'download');
  });
  const go = new scope.Go();
  const { webgl, target } = createImports(() => /** @type {WebAssembly.Memory} */ (instance.exports.mem));
  scope.instancingLabTarget = target;
  const { instance } = await WebAssembly.instantiate(bytes, { ...go.importObject, webgl }).catch((thrown) => {
    throw asFailure(thrown, /unsafe-eval|CSP|Content.Security/i.test(String(thrown)) ? 'policy' : 'damaged');
  });

  // Go's main runs inside go.run, up to the point where it waits for calls.
  /** @type {{ call?: Call, version?: string }} */
  const started = {};
  scope.instancingLabStarted = (/** @type {Call} */ call, /** @type {string} */ built) => {
    Object.assign(started, { call, version: built });
    return unpack;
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
