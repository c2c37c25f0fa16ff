// Clicks on the picture, and a copy of it for when it has scrolled out of view.
import { make } from '../ui/dom.js';

// A pointer that strays further is orbiting.
const CLICK_PIXELS = 6;
const MIRROR_PIXELS = 900;

/**
 * @param {HTMLElement} picture the canvas, or anything of the same shape
 * @param {import('./inspector.js').PageContext} context
 * @param {() => void} [onPick]
 */
export function listenForPicks(picture, { tell, signal }, onPick) {
  /** @type {PointerEvent | undefined} the start of what may yet be a click */
  let down;
  /** @type {(type: string, listener: (event: any) => void) => void} */
  const listen = (type, listener) => picture.addEventListener(type, listener, { signal });
  listen('pointerdown', (event) => {
    // A second finger makes it a pinch.
    down = event.isPrimary && event.button === 0 ? event : undefined;
  });
  listen('pointermove', (event) => {
    if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > CLICK_PIXELS) {
      down = undefined;
    }
  });
  listen('pointerup', (event) => {
    if (down?.pointerId === event.pointerId) {
      const box = picture.getBoundingClientRect();
      tell('pick', (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
      onPick?.();
    }
    down = undefined;
  });
  picture.classList.add('picks');
  signal.addEventListener('abort', () => picture.classList.remove('picks'));
}

/**
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createMirror({ text, stage }) {
  const element = make('canvas', { class: 'mirror', role: 'img', 'aria-label': text('inspect.mirror') });
  return {
    element,
    refresh() {
      const canvas = stage.querySelector('canvas');
      if (canvas?.width && canvas.height) {
        element.width = Math.min(canvas.width, MIRROR_PIXELS);
        element.height = Math.round((element.width * canvas.height) / canvas.width);
        element.getContext('2d')?.drawImage(canvas, 0, 0, element.width, element.height);
      }
    },
  };
}
