/**
 * Runs in the page before the product does, and makes the browser another device. Draws
 * are dropped, and a frame's fence passes when a GPU of the given speed would be done.
 * window.device counts frames and polls, and has the last frame's largest instance count.
 */
export function installDevice({ frameMs, instanceMs = 0, firstDrawMs = 0, timerMs = 0 }) {
  const device = { frames: 0, polls: 0, instances: 0 };
  window.device = device;
  const prototype = WebGL2RenderingContext.prototype;
  const { useProgram, fenceSync } = prototype;
  const drawnWith = new WeakSet();
  const passesAt = new WeakMap();
  let [program, owedMs, instances, busyUntil] = [undefined, 0, 0, 0];

  prototype.clear = () => {};
  prototype.useProgram = function (next) {
    program = next;
    useProgram.call(this, next);
  };
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    prototype[name] = (...args) => {
      const count = name.endsWith('Instanced') ? args.at(-1) : 1;
      instances = Math.max(instances, count);
      owedMs += count * instanceMs + (drawnWith.has(program) ? 0 : firstDrawMs);
      drawnWith.add(program);
    };
  }
  prototype.fenceSync = function (...args) {
    if (instances > 0) {
      busyUntil = Math.max(busyUntil, performance.now()) + frameMs + owedMs;
      Object.assign(device, { frames: device.frames + 1, instances });
      [owedMs, instances] = [0, 0];
    }
    const sync = fenceSync.apply(this, args);
    passesAt.set(sync, busyUntil);
    return sync;
  };
  prototype.clientWaitSync = function (sync) {
    device.polls++;
    return performance.now() >= passesAt.get(sync) ? this.ALREADY_SIGNALED : this.TIMEOUT_EXPIRED;
  };
  const { setTimeout: later } = window;
  window.setTimeout = (run, ms = 0, ...args) => later(run, Math.max(ms, timerMs), ...args);
}
