// Orbit and zoom by mouse, touch and keyboard, and the bar that shows a belt filling.
import { make } from '../ui/dom.js';

const DEGREES_PER_PIXEL = 0.3;
const ZOOM_STEP = 1.25;

/** @type {Record<string, [yaw: number, pitch: number, zoom: number]>} */
const KEYS = {
  ArrowLeft: [5, 0, 1],
  ArrowRight: [-5, 0, 1],
  ArrowUp: [0, -5, 1],
  ArrowDown: [0, 5, 1],
  '+': [0, 0, ZOOM_STEP],
  '=': [0, 0, ZOOM_STEP],
  '-': [0, 0, 1 / ZOOM_STEP],
};

/** @type {import('../ui/types.js').Factory} */
export function createGestures(context) {
  const { text, session, stage, state } = context;
  const picture = /** @type {HTMLElement} */ (stage.querySelector('.picture'));
  const orbits = state.settings.some(({ role }) => role === 'yaw');
  const description = text(`${state.values.exp}.picture`);
  picture.setAttribute('role', 'img');
  picture.setAttribute('aria-label', orbits ? `${description} ${text('orbitHelp')}` : description);
  picture.classList.toggle('orbits', orbits);
  picture.removeAttribute('tabindex');

  const filling = make('progress', { class: 'filling', 'aria-label': text('filling'), hidden: true });
  const element = make('div', {}, filling);
  if (orbits) {
    picture.tabIndex = 0;
    listen(picture, context);
    const button = (/** @type {string} */ key, /** @type {string} */ sign, /** @type {number} */ zoom) =>
      make(
        'button',
        { type: 'button', 'aria-label': text(key), onclick: () => session.tell('orbit', 0, 0, zoom) },
        sign,
      );
    element.append(
      make('div', { class: 'zoom' }, button('zoomIn', '+', ZOOM_STEP), button('zoomOut', '−', 1 / ZOOM_STEP)),
    );
  }
  return {
    element,
    onState({ status }) {
      filling.hidden = status.progress >= 1;
      filling.value = status.progress;
    },
  };
}

/**
 * @param {HTMLElement} picture
 * @param {import('../ui/types.js').Context} context
 */
function listen(picture, { session, lab, state, signal }) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  const spread = () => {
    const [first, second] = pointers.values();
    return Math.hypot(first.x - second.x, first.y - second.y) || 1;
  };
  // In someone else's page a plain wheel belongs to the article.
  const ownsWheel = lab.hasAttribute('standalone') && window.top === window;

  /** @type {{ [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void }} */
  const handlers = {
    pointerdown(event) {
      if (event.button === 0) {
        pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
        picture.setPointerCapture(event.pointerId);
      }
    },
    pointermove(event) {
      const last = pointers.get(event.pointerId);
      if (!last) {
        return;
      }
      const before = pointers.size > 1 ? spread() : 1;
      pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      if (pointers.size > 1) {
        session.tell('orbit', 0, 0, spread() / before);
      } else {
        session.tell(
          'orbit',
          (last.x - event.clientX) * DEGREES_PER_PIXEL,
          (event.clientY - last.y) * DEGREES_PER_PIXEL,
          1,
        );
      }
    },
    pointerup: (event) => pointers.delete(event.pointerId),
    pointercancel: (event) => pointers.delete(event.pointerId),
    wheel(event) {
      // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
      if (ownsWheel || event.ctrlKey) {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
        session.tell('orbit', 0, 0, Math.exp(-Math.max(-150, Math.min(pixels, 150)) / 700));
      }
    },
    keydown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in KEYS || event.key === 'Home')) {
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      if (event.key === 'Home') {
        // Choosing the view again resets the camera.
        const views = state.settings.filter(({ role }) => role === 'view');
        session.change(Object.fromEntries(views.map(({ key }) => [key, lab.values[key]])));
      } else {
        session.tell('orbit', ...KEYS[event.key]);
      }
    },
  };
  for (const [type, handler] of Object.entries(handlers)) {
    picture.addEventListener(type, /** @type {EventListener} */ (handler), { signal, passive: false });
  }
}
