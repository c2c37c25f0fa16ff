// Bytes into text, JSON and pixels, each by the browser's own decoder.

/**
 * FileReader lets a byte-order mark overrule the label, which TextDecoder does not.
 * @param {Blob} blob
 * @param {string} encoding
 * @returns {Promise<string>}
 */
export function decodeText(blob, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob, encoding);
  });
}

/**
 * Parses a glTF. Each data URI becomes a file, and is replaced by that file's
 * name, so that Go never copies one.
 * @param {string} json
 * @returns {{ document?: object, text?: string, embedded: import('./read.js').Entry[] }} the text says why there is no document
 */
export function parseDocument(json) {
  /** @type {import('./read.js').Entry[]} */
  const embedded = [];
  let document;
  try {
    // Some writers pad a GLB's JSON with zeros.
    document = Object(JSON.parse(json.split('\0', 1)[0]));
  } catch (thrown) {
    return { text: /** @type {Error} */ (thrown).message, embedded };
  }
  for (const [index, entry] of [document.buffers, document.images].flat().entries()) {
    if (typeof entry?.uri === 'string' && entry.uri.startsWith('data:')) {
      const blob = blobOf(entry.uri);
      entry.uri = `data:${index}`;
      embedded.push({ name: entry.uri, blob });
    }
  }
  return { document, embedded };
}

/**
 * Not fetch(), which a host's Content-Security-Policy may forbid.
 * @param {string} uri
 * @returns {Blob} empty unless it is base64, which Go then finds too short
 */
function blobOf(uri) {
  try {
    const characters = atob(uri.slice(uri.indexOf(',') + 1));
    const bytes = new Uint8Array(characters.length);
    for (let index = 0; index < bytes.length; index++) {
      bytes[index] = characters.charCodeAt(index);
    }
    return new Blob([bytes]);
  } catch {
    return new Blob();
  }
}

/**
 * @param {Blob} blob
 * @param {number} side the image is shrunk to fit a square of this side
 * @returns {Promise<import('../bridge/go.js').Image | null>} null if the browser cannot decode it
 */
export async function decodeImage(blob, side) {
  // glTF says to ignore an image's colour profile and gamma, as a GL program does.
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: 'none' }).catch(() => undefined);
  if (!bitmap) {
    return null;
  }
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.min(length, side));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { width, height, pixels: context.getImageData(0, 0, width, height).data };
}
