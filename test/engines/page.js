// The Lab's own page in any of the drivers, with a watcher ahead of the product.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { captureInPage, unpack } from '../support/pixels.js';
import { DIST, serve } from '../support/server.js';

const WIDTH = 320;
const HEIGHT = 240;

// Runs in the page, where the server puts it ahead of the product's script.
function installWatcher() {
  const watcher = { problems: [], contexts: [], givenUp: 0 };
  window.watcher = watcher;
  addEventListener('error', (event) => watcher.problems.push(`uncaught: ${event.message}`));
  addEventListener('unhandledrejection', (event) => watcher.problems.push(`rejected: ${event.reason}`));
  addEventListener('lab-error', (event) => watcher.problems.push(`lab-error: ${event.detail.message}`));

  // Reading an error clears it, so the product's own readings are noted too.
  const { getError } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getError = function () {
    const error = getError.call(this);
    if (error && error !== this.CONTEXT_LOST_WEBGL) {
      watcher.problems.push(`GL error 0x${error.toString(16)}`);
    }
    return error;
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === 'webgl2' && context) {
      watcher.contexts.push(context);
    }
    return context;
  };
  // A context that is given up takes its errors with it.
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    if (name === 'WEBGL_lose_context') {
      this.getError();
      watcher.givenUp++;
    }
    return getExtension.call(this, name);
  };
}

export async function serveWatched() {
  const page = await readFile(join(DIST, 'index.html'), 'utf8');
  return serve(undefined, {
    '/watcher.js': `(${installWatcher})();`,
    '/driver.js': '',
    '/index.html': page.replace('<script', '<script src="watcher.js"></script><script src="driver.js"></script>$&'),
  });
}

export class EnginePage {
  #given = {};

  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  async open(values) {
    this.#given = values;
    await this.driver.open(`${this.url}/?${new URLSearchParams(values)}`);
    await this.driver.evaluate(
      async (width, height) => {
        window.lab = document.querySelector('instancing-lab');
        // Fonts and scroll bars differ, so the layout alone would not give one size.
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`.picture { width: ${width}px !important; height: ${height}px !important }`);
        lab.shadowRoot.adoptedStyleSheets = [...lab.shadowRoot.adoptedStyleSheets, sheet];
        await lab.ready;
      },
      WIDTH,
      HEIGHT,
    );
  }

  /** Draws these settings, with those of the call before back at their defaults. */
  async draw(values) {
    const cleared = Object.fromEntries([...Object.keys(this.#given), 'count', 'method'].map((key) => [key, null]));
    this.#given = values;
    await this.driver.evaluate((given) => lab.set(given), { ...cleared, ...values });
    return this.capture();
  }

  async capture() {
    return unpack(await this.driver.evaluate(captureInPage));
  }

  /** GL errors, exceptions and console messages since the last call. */
  async takeProblems() {
    const { problems, givenUp } = await this.driver.evaluate(async () => {
      for (const gl of watcher.contexts) {
        while (gl.getError()) {}
      }
      // Console messages come by another route, a moment later.
      await new Promise((resolve) => setTimeout(resolve, 30));
      const { givenUp } = watcher;
      watcher.givenUp = 0;
      return { problems: watcher.problems.splice(0), givenUp };
    });
    // Firefox announces every loss, even of a context given up on purpose.
    const announces = (message) => givenUp > 0 && message.includes('"WebGL context was lost."');
    return [...problems, ...this.driver.takeMessages().filter((message) => !announces(message))];
  }
}
