/**
 * Runs in the page before the product does, and wraps WebGL2 from outside.
 * window.spy.calls has each call as { name, args }; typed arrays appear as
 * { byteLength, values } and GL objects as their class name.
 */
export function installSpy() {
  const spy = { calls: [], contexts: [], recording: true, live: 0 };
  window.spy = spy;
  const describe = (arg) => {
    if (ArrayBuffer.isView(arg)) {
      return { byteLength: arg.byteLength, values: arg.length <= 16 ? Array.from(arg) : undefined };
    }
    return arg && typeof arg === 'object' && !Array.isArray(arg) ? arg.constructor.name : arg;
  };
  const prototype = WebGL2RenderingContext.prototype;
  for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof original !== 'function' || name === 'constructor') {
      continue;
    }
    const lives = /^create|^fenceSync/.test(name) ? 1 : -Number(/^delete/.test(name));
    prototype[name] = function (...args) {
      spy.live += lives;
      if (spy.recording) {
        spy.calls.push({ name, args: args.map(describe) });
        spy.onCall?.(name, args, this);
      }
      return original.apply(this, args);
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
