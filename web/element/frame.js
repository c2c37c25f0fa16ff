// The Lab's own page as the content of an iframe. All but its address needs the
// host to be of the same origin.
import { make } from '../ui/dom.js';

// The height of a compact embed, which the author gave the frame.
const USUAL_HEIGHT = 560;

/** @returns {string} what the iframe's data-query holds: some sites destroy the query of its address */
export function frameQuery() {
  return window.frameElement?.getAttribute('data-query') ?? '';
}

/** The settings that the Lab's own page opens with. */
export const pageQuery = () => `${frameQuery()}&${location.search.slice(1)}`;

/**
 * Styles an element of the host's by an animation. That leaves its markup alone, and
 * so outlasts a router that morphs one article into the next.
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} style
 */
const restyle = (element, style) => element.animate(style, { fill: 'forwards' });

/** @type {(lab: HTMLElement, src: string, alt: string, href?: string) => void} */
function showStill(lab, src, alt, href) {
  lab.append(make('a', { href, target: '_blank' }, make('img', { src, alt, width: '100%' })));
}

/**
 * A frame of another origin is told its still by name.
 * @param {import('../module.js').InstancingLab} lab
 */
function showNamedStill(lab) {
  const query = new URLSearchParams(location.search);
  const name = query.get('still') ?? '';
  // Only a file beside the page, so that a link cannot make the Lab's site show a stranger's image.
  if (/^[\w-]+\.(png|jpe?g|webp)$/.test(name)) {
    showStill(lab, name, query.get('caption') ?? '');
  }
}

/**
 * @param {import('../module.js').InstancingLab} lab
 * @param {() => void} onQuery the frame has been given to another article
 * @param {AbortSignal} signal
 */
export function followFrame(lab, onQuery, signal) {
  const frame = window.frameElement;
  if (!frame) {
    showNamedStill(lab);
    return;
  }
  /** @type {{ still?: Animation, height?: Animation }} */
  const styles = {};

  // The author's still lies over the frame for as long as no script runs. From now on it is shown inside.
  const takeStill = () => {
    const still = frame.nextElementSibling?.matches('[data-still]') ? frame.nextElementSibling : undefined;
    const [image, address] = [still?.querySelector('img'), /** @type {HTMLAnchorElement} */ (still)?.href];
    styles.still?.cancel();
    styles.still = still && restyle(still, { visibility: 'hidden' });
    lab.querySelector('a[target]')?.remove();
    if (image) {
      showStill(lab, image.src, image.alt, address);
    }
  };
  takeStill();
  const attributes = new MutationObserver(() => {
    takeStill();
    onQuery();
  });
  attributes.observe(frame, { attributeFilter: ['data-query'] });

  // What cannot fit a compact embed makes the frame taller, as it would an element.
  const sheet = /** @type {HTMLElement} */ (lab.shadowRoot?.querySelector('.sheet'));
  const size = new ResizeObserver(() => {
    const height = sheet.matches('[data-ui=compact] *') ? Math.ceil(sheet.getBoundingClientRect().height) : 0;
    styles.height?.cancel();
    styles.height = height > USUAL_HEIGHT ? restyle(frame, { minHeight: `${height}px` }) : undefined;
  });
  size.observe(sheet);

  signal.addEventListener('abort', () => {
    attributes.disconnect();
    size.disconnect();
    styles.still?.cancel();
    styles.height?.cancel();
  });
}
