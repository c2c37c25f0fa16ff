// Ways to make things go wrong from outside the product.

/**
 * A script that replaces a WebGL2 method until window.mend() is called. The
 * replacement gets the original, then the arguments. The product binds each
 * method once, so this has to run before it does.
 */
export function replaceMethod(name, replacement) {
  return `{
    const original = WebGL2RenderingContext.prototype.${name};
    window.broken = true;
    window.mend = () => { window.broken = false; };
    WebGL2RenderingContext.prototype.${name} = function (...args) {
      return window.broken ? (${replacement})(original.bind(this), ...args) : original.apply(this, args);
    };
  }`;
}

/** Serves a page with an embed for each query, each in a box of 240 by 180, and gives its address. */
export function embedPage(site, queries, style = '') {
  const embeds = queries.map((query) => {
    const attributes = [...new URLSearchParams(query)].map(([key, value]) => `${key}="${value}"`);
    return `<div class="box" style="${style}"><instancing-lab ${attributes.join(' ')}></instancing-lab></div>`;
  });
  site.pages['/embeds.html'] = `<!doctype html>
    <html lang="en">
    <style>
      body { margin: 0 }
      .box { width: 240px; height: 180px; overflow: hidden }
      instancing-lab { width: 100%; height: 100% !important; min-height: 0 !important; margin: 0 }
    </style>
    <script type="module" src="instancing-lab.js"></script>
    ${embeds.join('')}`;
  return `${site.url}/embeds.html`;
}

const MEMORY_SECTION = 5;

/** A copy of a WebAssembly module whose one memory has a maximum, of 128 to 16,383 pages. */
export function withMostPages(wasm, pages) {
  let position = 8;
  const readNumber = () => {
    let number = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = wasm[position++];
      number |= (byte & 0x7f) << shift;
    }
    return number;
  };
  for (;;) {
    const start = position;
    const [id, size] = [wasm[position++], readNumber()];
    if (id === MEMORY_SECTION) {
      const minimum = wasm.subarray(position + 2, position + size);
      const content = [1, 1, ...minimum, (pages & 0x7f) | 0x80, pages >> 7];
      const section = Buffer.from([id, content.length, ...content]);
      return Buffer.concat([wasm.subarray(0, start), section, wasm.subarray(position + size)]);
    }
    position += size;
  }
}
