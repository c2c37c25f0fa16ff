// Tells a click on the picture from a drag or a pinch.

// A pointer that strays further is orbiting.
const CLICK_PIXELS = 6;

/** These panels show a selection. While one is open, a click on the picture changes that and nothing else. */
export const showsSelection = (/** @type {unknown} */ panel) => ['fetch', 'array', 'diagram'].includes(String(panel));

/**
 * @param {HTMLElement} picture
 * @param {AbortSignal} signal
 * @param {(x: number, y: number) => void} onClick as shares of the width and height
 */
export function listenForClicks(picture, signal, onClick) {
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
      onClick((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
    }
    down = undefined;
  });
  picture.classList.add('picks');
  signal.addEventListener('abort', () => picture.classList.remove('picks'));
}
