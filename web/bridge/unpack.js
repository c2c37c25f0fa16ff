// Reads a value that Go has written out. internal/bridge/pack_js.go has the format, and says why.

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * @param {Uint8Array} bytes
 * @param {Uint8Array[]} attachments
 * @returns {unknown}
 */
export function unpack(bytes, ...attachments) {
  const view = new DataView(bytes.buffer);
  let end = 0;
  /** Moves past so many bytes, and gives the place of the first. */
  const take = (/** @type {number} */ length) => {
    end += length;
    return end - length;
  };
  const count = () => view.getUint32(take(4), true);

  /** @type {(() => any)[]} by tag */
  const readers = [
    () => null,
    () => false,
    () => true,
    () => view.getFloat64(take(8), true),
    () => decoder.decode(bytes.subarray(take(count()), end)),
    () => Array.from({ length: count() }, next),
    () => Object.fromEntries(Array.from({ length: count() }, () => [next(), next()])),
    () => attachments[count()],
  ];
  const next = () => readers[bytes[take(1)]]();
  return next();
}
