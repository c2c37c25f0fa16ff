// What every contestant shares: the canvas, the settings, and how a frame ends.
export const WIDTH = 800;
export const HEIGHT = 600;

export const SETTINGS = { ui: 'canvas', aa: 'off', backdrop: 'off', detail: 320, size: 1, guard: 'off', rotate: 'off' };

/** The Lab's own context attributes. */
export const ATTRIBUTES = { antialias: false, alpha: false, preserveDrawingBuffer: true };

export function makeCanvas() {
  return document.body.appendChild(Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }));
}

/** Waits on a fence, as the Lab's set() does. */
export async function fence(gl) {
  const sync = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  do {
    await new Promise((resolve) => setTimeout(resolve));
  } while (gl.getSyncParameter(sync, gl.SYNC_STATUS) === gl.UNSIGNALED);
  gl.deleteSync(sync);
}

export async function makeLab(values) {
  const lab = document.createElement('instancing-lab');
  for (const [key, value] of Object.entries({ ...SETTINGS, ...values })) {
    lab.setAttribute(key, value);
  }
  document.body.append(lab);
  await lab.ready;
  return lab;
}

export function contextOf(lab) {
  return lab.shadowRoot.querySelector('canvas').getContext('webgl2');
}
