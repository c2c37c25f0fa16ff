// A canvas's WebGL2 context.
import { Failure } from '../bridge/failure.js';

/**
 * @type {import('./surface.js').Connect}
 * @throws {Failure} if there is no WebGL2
 */
export function connectWebGL({ canvas, session, antialias, onLost, onReady, signal }) {
  const gl = canvas.getContext('webgl2', {
    antialias,
    alpha: false,
    // A kept drawing buffer lets capture() and "save image" read the picture
    // without drawing a frame that may take seconds.
    preserveDrawingBuffer: true,
    // A Mac with two GPUs uses the weaker one unless asked.
    powerPreference: 'high-performance',
  });
  if (!gl) {
    throw new Failure('noWebGL2');
  }
  canvas.addEventListener(
    'webglcontextlost',
    (event) => {
      // Without this the browser never restores the context.
      event.preventDefault();
      onLost();
    },
    { signal },
  );
  const start = () => onReady(() => session.tell('attach', gl));
  canvas.addEventListener('webglcontextrestored', start, { signal });
  return {
    start,
    isLost: () => gl.isContextLost(),
    // A browser keeps about 16 contexts, and one that is merely dropped counts until it is collected.
    release: () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  };
}
