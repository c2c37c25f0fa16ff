// A picture is { width, height, data }, as RGBA bytes with the top row first.

export function pixelAt({ width, data }, x, y) {
  const start = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[start], data[start + 1], data[start + 2]];
}

/** The share of pixels with a channel that differs by more than the tolerance. */
export function shareDiffering(a, b, tolerance = 0) {
  if (a.width !== b.width || a.height !== b.height) {
    throw new Error(`pictures of ${a.width}x${a.height} and ${b.width}x${b.height}`);
  }
  let differing = 0;
  for (let start = 0; start < a.data.length; start += 4) {
    const gap = (channel) => Math.abs(a.data[start + channel] - b.data[start + channel]);
    differing += Math.max(gap(0), gap(1), gap(2)) > tolerance;
  }
  return differing / (a.width * a.height);
}

/** The share of pixels clearly brighter than either background. */
export function shareLit({ data }) {
  let lit = 0;
  for (let start = 0; start < data.length; start += 4) {
    lit += Math.max(data[start], data[start + 1], data[start + 2]) > 48;
  }
  return lit / (data.length / 4);
}

/**
 * Sums brightness over 8x8 blocks. `blocks` is the total of the absolute
 * differences and `overall` the signed difference, both as shares of the
 * reference's brightness.
 */
export function blockError(picture, reference) {
  const columns = Math.ceil(reference.width / 8);
  const differences = new Float64Array(columns * Math.ceil(reference.height / 8));
  const brightness = ({ data }, start) => data[start] + data[start + 1] + data[start + 2];
  let total = 0;
  for (let y = 0; y < reference.height; y++) {
    for (let x = 0; x < reference.width; x++) {
      const start = 4 * (y * reference.width + x);
      total += brightness(reference, start);
      differences[(y >> 3) * columns + (x >> 3)] += brightness(picture, start) - brightness(reference, start);
    }
  }
  return {
    blocks: differences.reduce((sum, difference) => sum + Math.abs(difference), 0) / total,
    overall: differences.reduce((sum, difference) => sum + difference, 0) / total,
  };
}

/**
 * The patch of 32x32 pixels whose mean colour is furthest from the reference's: its
 * top left corner, and the `gap` of its worst channel, from 0 to 255.
 */
export function worstPatch(picture, reference) {
  const [side, step, { width, height }] = [32, 8, reference];
  const starts = (length) =>
    Array.from({ length: Math.ceil((length - side) / step) + 1 }, (_, at) => Math.min(at * step, length - side));
  let worst = { gap: 0, x: 0, y: 0 };
  for (const y of starts(height)) {
    for (const x of starts(width)) {
      const sums = [0, 0, 0];
      for (let row = y; row < y + side; row++) {
        for (let start = 4 * (row * width + x), end = start + 4 * side; start < end; start += 4) {
          for (let channel = 0; channel < 3; channel++) {
            sums[channel] += picture.data[start + channel] - reference.data[start + channel];
          }
        }
      }
      const gap = Math.max(...sums.map(Math.abs)) / (side * side);
      worst = gap > worst.gap ? { gap, x, y } : worst;
    }
  }
  return worst;
}

/** The separate lit patches, in reading order, each as its centre and size. */
export function findSquares({ width, height, data }) {
  const unvisited = Uint8Array.from(
    { length: width * height },
    (_, at) => Math.max(...data.subarray(4 * at, 4 * at + 3)) > 48,
  );
  const squares = [];
  for (let start = 0; start < unvisited.length; start++) {
    const box = { left: width, right: -1, top: height, bottom: -1 };
    for (const stack = [start]; stack.length > 0; ) {
      const at = stack.pop();
      if (unvisited[at]) {
        unvisited[at] = 0;
        const [x, y] = [at % width, Math.floor(at / width)];
        Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x) });
        Object.assign(box, { top: Math.min(box.top, y), bottom: Math.max(box.bottom, y) });
        stack.push(at - 1, at + 1, at - width, at + width);
      }
    }
    if (box.right >= 0) {
      const { left, right, top, bottom } = box;
      squares.push({
        x: (left + right + 1) / 2,
        y: (top + bottom + 1) / 2,
        width: right - left + 1,
        height: bottom - top + 1,
      });
    }
  }
  return squares.sort((a, b) => (Math.abs(a.y - b.y) > 1 ? a.y - b.y : a.x - b.x));
}

/** Runs in the page: the element's picture, packed to cross to Node quickly. */
export async function captureInPage(element = document.querySelector('instancing-lab')) {
  const { width, height, data } = await element.capture();
  let binary = '';
  for (let start = 0; start < data.length; start += 8192) {
    binary += String.fromCharCode.apply(null, data.subarray(start, start + 8192));
  }
  return { width, height, base64: btoa(binary) };
}

export function unpack({ width, height, base64 }) {
  return { width, height, data: Buffer.from(base64, 'base64') };
}
