// A canvas's WebGPU device.
import { asFailure, Failure } from '../bridge/failure.js';
import { Pause } from '../bridge/pause.js';

/** @returns {Promise<GPUDevice>} with the default limits, which every adapter has */
async function requestDevice() {
  if (!navigator.gpu) {
    throw new Failure(isSecureContext ? 'noWebGPU' : 'insecure');
  }
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) {
    throw new Failure('noAdapter');
  }
  return adapter.requestDevice({
    requiredFeatures: adapter.features.has('timestamp-query') ? ['timestamp-query'] : [],
  });
}

/**
 * Firefox looks at its queue only every 100 ms unless something is submitted, and would
 * report a frame's end that much too late. An empty submit makes it look.
 * @param {GPUDevice} device
 * @param {Promise<unknown>} passed
 * @returns {Promise<void>} resolved once it has settled, either way
 */
function nudge(device, passed) {
  const start = performance.now();
  const pause = new Pause(() => {
    device.queue.submit([]);
    pause.start(start);
  });
  pause.start(start);
  const stop = () => pause.close();
  return passed.then(stop, stop);
}

/** @type {import('./surface.js').Connect} */
export function connectWebGPU({ canvas, session, onReady, onLost, onFailure, signal }) {
  /** @type {GPUDevice | undefined} while there is one that works */
  let device;
  /** @type {GPUCanvasContext | undefined} */
  let context;

  async function open() {
    const opened = await requestDevice();
    if (signal.aborted) {
      opened.destroy();
      return;
    }
    device = opened;
    // Unlike a WebGL context, a lost device never comes back: a new one is asked for.
    opened.lost.then(() => {
      device = undefined;
      if (!signal.aborted) {
        onLost();
        start();
      }
    });
    opened.addEventListener(
      'uncapturederror',
      ({ error }) =>
        onFailure(
          error instanceof GPUOutOfMemoryError ? new Failure('memory') : new Failure('shader', { log: error.message }),
        ),
      { signal },
    );
    const given = {
      device: opened,
      context: /** @type {GPUCanvasContext} */ (canvas.getContext('webgpu')),
      format: navigator.gpu.getPreferredCanvasFormat(),
      watchFence: (/** @type {Promise<unknown>} */ passed) => nudge(opened, passed).then(() => session.tickNow()),
    };
    context = given.context;
    context.configure({
      device: opened,
      format: given.format,
      usage: GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT,
      alphaMode: 'opaque',
    });
    onReady(() => session.tell('attachWebGPU', given));
  }

  function start() {
    open().catch((thrown) => signal.aborted || onFailure(asFailure(thrown, 'noAdapter')));
  }

  return {
    start,
    isLost: () => Boolean(context) && !device,
    release() {
      context?.unconfigure();
      device?.destroy();
    },
  };
}
