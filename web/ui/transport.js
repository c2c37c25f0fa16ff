// The buttons that play something slowly, or step through it.
import { make } from './dom.js';

/**
 * @typedef {object} Film
 * @property {(steps: 1 | -1) => void} step
 * @property {(ms: number) => void} advance by so much time of playing
 * @property {() => boolean} isAtEnd
 * @property {() => void} rewind
 */

// A stalled page must not skip what it was about to show.
const LONGEST_MS = 100;

/**
 * It never starts by itself, and stops once it is out of sight. With reduced motion, the styles hide Play.
 * @param {import('./text.js').Text} text
 * @param {Film} film
 */
export function createTransport(text, film) {
  let frame = 0;
  /** @type {(name: string, onclick: () => void) => HTMLElement} */
  const button = (name, onclick) => {
    const label = text(`transport.${name}`);
    const attributes = {
      class: `button ${name}`,
      'data-focus': `transport-${name}`,
      'aria-label': label,
      title: label,
    };
    return make('button', { type: 'button', onclick, ...attributes });
  };
  const stepper = (/** @type {1 | -1} */ steps) => () => {
    pause();
    film.step(steps);
  };
  const toggle = button('play', () => (frame ? pause() : play()));
  const buttons = [button('back', stepper(-1)), toggle, button('forward', stepper(1))];
  const element = make('div', { class: 'transport' }, ...buttons);

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    toggle.setAttribute('aria-pressed', 'false');
  }

  function play() {
    if (film.isAtEnd()) {
      film.rewind();
    }
    toggle.setAttribute('aria-pressed', 'true');
    let last = performance.now();
    frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      const { bottom, top } = (element.closest('.page') ?? element).getBoundingClientRect();
      if (bottom <= 0 || top >= innerHeight) {
        pause();
        return;
      }
      film.advance(Math.min(now - last, LONGEST_MS));
      last = now;
      frame = requestAnimationFrame(film.isAtEnd() ? pause : tick);
    });
  }

  pause();
  return { element, pause };
}

/**
 * Gives `advance` for a film that only steps.
 * @type {(step: () => void, pauseMs: () => number) => Film['advance']}
 */
export function stepping(step, pauseMs) {
  let waited = 0;
  return (ms) => {
    waited += ms;
    if (waited >= pauseMs()) {
      waited = 0;
      step();
    }
  };
}
