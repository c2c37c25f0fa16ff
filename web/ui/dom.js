import { mayTakeFocus } from './focus.js';

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Strings become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} [attributes]
 *   a function under "onclick" and the like is a listener; false leaves an attribute out
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      element.addEventListener(name.slice(2), value);
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Writing the same text again would wipe the reader's selection.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/**
 * Wraps a function so that it runs only when its argument differs from last time.
 * @template T
 * @param {(data: T) => void} render
 * @returns {(data: T) => void}
 */
export function whenChanged(render) {
  /** @type {string | undefined} */
  let last;
  return (data) => {
    const next = JSON.stringify(data);
    if (next !== last) {
      last = next;
      render(data);
    }
  };
}

/**
 * Sets `backticked` spans of the Lab's own text as code. Never pass it a user's.
 * @param {string} sentence
 * @returns {Child[]}
 */
export function prose(sentence) {
  return sentence.split('`').map((part, index) => (index % 2 ? make('code', {}, part) : part));
}

/**
 * A button that copies text and says so. Where the clipboard is closed to the
 * page, it shows the text in a field instead.
 * @param {import('./text.js').Text} text
 * @param {string} label
 * @param {() => string} content
 * @returns {HTMLElement}
 */
export function copyButton(text, label, content) {
  const button = make('button', { type: 'button', class: 'button', 'aria-live': 'polite', onclick: copy }, label);
  const wrapper = make('span', { class: 'copy' }, button);
  const field = make('textarea', { readonly: true, rows: 1, 'aria-label': label, onblur: () => field.remove() });
  async function copy() {
    // Removing a field that has the focus would call its listener halfway through.
    field.blur();
    field.remove();
    try {
      await navigator.clipboard.writeText(content());
      button.textContent = text('copied');
      setTimeout(() => setText(button, label), 1500);
    } catch {
      field.value = content();
      if (!field.parentNode) {
        wrapper.append(field);
      }
      if (mayTakeFocus()) {
        field.select();
      }
    }
  }
  return wrapper;
}

/**
 * A step taken from the foot of one experiment or task leads to the head of the next.
 * @param {HTMLElement} part any part of the Lab
 */
export function scrollToHead(part) {
  scrollBy(0, Math.min(part.closest('.lab')?.getBoundingClientRect().top ?? 0, 0));
}

/**
 * The same as `make`, for a part of a drawing.
 * @type {(tag: string, attributes?: Record<string, string | number>, ...children: Child[]) => SVGElement}
 */
export function makeSVG(tag, attributes = {}, ...children) {
  const element = /** @type {SVGElement} */ (document.createElementNS('http://www.w3.org/2000/svg', tag));
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Redraws after the element has changed size. An observer may not change a size while it is being told.
 * @type {(element: Element, signal: AbortSignal, redraw: () => void) => void}
 */
export function whenResized(element, signal, redraw) {
  const observer = new ResizeObserver(() => requestAnimationFrame(redraw));
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

/**
 * Lays a part over a share of its parent's width.
 * @template {HTMLElement} Part
 * @param {Part} part
 * @param {number} from
 * @param {number} to
 */
export function spanning(part, from, to) {
  part.style.left = `${100 * from}%`;
  part.style.width = `${100 * (to - from)}%`;
  return part;
}
