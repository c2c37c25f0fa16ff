// The address of the Lab's folder, as people type it.

const NAMED_HOST = /^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?\//u;
const LOCAL_HOST = /^(localhost|\d+(\.\d+){3})(:\d+)?\//i;

/**
 * @param {string} typed a path, an address with or without its scheme, or a link to one of the Lab's files
 * @returns {string} ending in a slash, or empty for the article's own folder
 */
export function tidyFolder(typed) {
  const folder = typed
    .replace(/[\uff1a\uff0f\uff0e]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace(/[?#].*/, '')
    .replace(/[^/]*\.(html?|m?js|wasm|css)$/i, '')
    .replace(/[^/]$/, '$&/');
  if (LOCAL_HOST.test(folder)) {
    return `http://${folder}`;
  }
  return NAMED_HOST.test(folder) ? `https://${folder}` : folder;
}

/**
 * @param {string} folder
 * @returns {string | undefined} undefined for a path on the article's own site
 */
export function hostOf(folder) {
  return folder.match(/^(?:https?:)?\/\/([^/]*)/i)?.[1];
}

/**
 * Quartz makes a path from the site's root relative to each note, so that it works in
 * the preview and under a published sub-path alike.
 * @param {string} folder
 */
export function quartzPath(folder) {
  return folder.match(/(?:^|\/)(static\/.*)/)?.[1].replace(/^/, '/') ?? (hostOf(folder) ? '/static/lab/' : folder);
}

/** @param {string} text an address, or a line that holds one, as a JavaScript string */
export function literal(text) {
  return `'${text.replace(/[\\']/g, '\\$&')}'`;
}
