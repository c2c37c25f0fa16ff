// What every contestant shares: the canvas, the settings, and how a frame ends.
export const WIDTH = 800;
export const HEIGHT = 600;

export const SETTINGS = { ui: 'canvas', aa: 'off', backdrop: 'off', detail: 320, size: 1, guard: 'off', rotate: 'off' };

/** A moving camera turns by one of these steps in each frame, there and back, as a reader's drag does. */
export const YAWS = [0, 2, 4, 6, 8, 10, 8, 6, 4, 2];

/** The Lab's own context attributes. */
export const ATTRIBUTES = { antialias: false, alpha: false, preserveDrawingBuffer: true };

export function makeCanvas() {
  return document.body.appendChild(Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }));
}

/** One millisecond, as in the Lab. A timer that is set from another would wait four. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => setTimeout(resolve, 1);
    port2.postMessage(null);
  }).then(() => port1.close());
}

/** Waits on a fence, as the Lab's set() does. */
export async function fence(gl) {
  const sync = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  do {
    await pause();
  } while (gl.getSyncParameter(sync, gl.SYNC_STATUS) === gl.UNSIGNALED);
  gl.deleteSync(sync);
}

/** Firefox looks at its queue only every 100 ms unless something is submitted, so this submits as the Lab does. */
export async function queueDone({ queue }) {
  let isDone = false;
  const done = queue.onSubmittedWorkDone().then(() => {
    isDone = true;
  });
  while (!isDone) {
    await Promise.race([done, new Promise((resolve) => setTimeout(resolve, 4))]);
    queue.submit([]);
  }
}

export async function makeLab({ ownLook: _ownLook, still: _still, ...values }) {
  const lab = document.createElement('instancing-lab');
  for (const [key, value] of Object.entries({ ...SETTINGS, ...values })) {
    lab.setAttribute(key, value);
  }
  document.body.append(lab);
  await lab.ready;
  return lab;
}

/** A frame of the Lab's, at a step of the camera's way if one is given. */
export const framesOf = (lab) => (step) => lab.set(step === undefined ? {} : { yaw: YAWS[step] });

export function contextOf(lab) {
  return lab.shadowRoot.querySelector('canvas').getContext('webgl2');
}
