/**
 * Runs in the page before the product does, and wraps WebGL2 and WebGPU from outside.
 * window.spy.calls has each call as { name, args }; typed arrays appear as
 * { byteLength, values } and other objects as their class name. `live` counts the objects
 * that have to be deleted or destroyed, and `devices` has the WebGPU devices in use.
 */
export function installSpy() {
  const spy = { calls: [], contexts: [], devices: new Set(), recording: true, live: 0 };
  window.spy = spy;
  const describe = (arg) => {
    if (ArrayBuffer.isView(arg)) {
      return { byteLength: arg.byteLength, values: arg.length <= 16 ? Array.from(arg) : undefined };
    }
    return arg && typeof arg === 'object' && !Array.isArray(arg) ? arg.constructor.name : arg;
  };
  function watch({ prototype }, births, deaths) {
    for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof original !== 'function' || name === 'constructor') {
        continue;
      }
      const lives = Number(births.test(name)) - Number(deaths.test(name));
      prototype[name] = function (...args) {
        spy.live += lives;
        if (spy.recording) {
          spy.calls.push({ name, args: args.map(describe) });
          spy.onCall?.(name, args, this);
        }
        return original.apply(this, args);
      };
    }
  }
  watch(WebGL2RenderingContext, /^create|^fenceSync/, /^delete/);
  if (navigator.gpu) {
    const none = /^$/;
    watch(GPUDevice, /^create(Buffer|Texture|QuerySet)$/, none);
    for (const kind of [GPUBuffer, GPUTexture, GPUQuerySet]) {
      watch(kind, none, /^destroy$/);
    }
    for (const kind of [GPUQueue, GPUCanvasContext, GPUCommandEncoder, GPUComputePassEncoder, GPURenderPassEncoder]) {
      watch(kind, none, none);
    }
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      const device = await requestDevice.call(this, descriptor);
      spy.devices.add(device);
      return device;
    };
    const { destroy } = GPUDevice.prototype;
    GPUDevice.prototype.destroy = function () {
      spy.devices.delete(this);
      destroy.call(this);
    };
  }
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === 'webgl2' && context && !spy.contexts.includes(context)) {
      spy.contexts.push(context);
      spy.gl = context;
    }
    return context;
  };
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    spy.memory = result.instance.exports.mem;
    spy.runtimes = (spy.runtimes ?? 0) + 1;
    return result;
  };
}
