// Where the Lab's other files come from when web/ is served as it is.
// `make dist` replaces this module with one that has the styles, the examples
// and Go's glue code built in (see internal/cmd/site).

/** Must equal the wasm's own. */
export const version = 'dev';

/** The wasm's decoded size in bytes, or 0 if it is not known. */
export const wasmBytes = 0;

/**
 * The single file calls onAlive while its page arrives, since the response comes only after that.
 * @type {(options: RequestInit, onAlive: () => void) => Promise<Response>}
 */
export function fetchWasm(options) {
  return fetch(new URL('main.wasm', import.meta.url), options);
}

/**
 * Runs wasm_exec.js.
 * @returns {Promise<any>} the object that Go sees as its global one, with the class Go on it
 */
export async function loadGo() {
  await import(new URL('wasm_exec.js', import.meta.url).href);
  return globalThis;
}

/**
 * @param {ShadowRoot} root
 * @param {string[]} styled the experiments that have a style sheet
 */
export function applyStyles(root, styled) {
  for (const path of ['styles.css', ...styled.map((id) => `experiments/${id}/style.css`)]) {
    const link = document.createElement('link');
    link.rel = 'stylesheet';
    link.href = new URL(path, import.meta.url).href;
    root.append(link);
  }
}

/**
 * @param {string} name a file of examples/
 * @returns {Promise<string>}
 */
export async function readExample(name) {
  return (await fetch(new URL(`examples/${name}`, import.meta.url))).text();
}

/** @returns {URL | undefined} the full page, for links out of an embed; the npm module and the single file have none */
export function pageAddress() {
  return new URL('index.html', import.meta.url);
}

/**
 * @param {string} name a recorder or a sample, in capture/
 * @returns {Promise<Response>}
 */
export function fetchCaptureFile(name) {
  return fetch(new URL(`capture/${name}`, import.meta.url));
}

/**
 * @param {string} name a file of experiments/stills/
 * @returns {URL | undefined} the single file has none
 */
export function stillAddress(name) {
  return new URL(`experiments/stills/${name}`, import.meta.url);
}
