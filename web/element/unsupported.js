// What a browser that is too old gets in place of the Lab. It may use nothing that such a browser lacks.
import messages from '../page/messages.js';

const STYLES = ['container-type: inline-size', 'color: color-mix(in srgb, red, blue)', 'selector(:has(a))'];

export function isSupported() {
  try {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('');
    return 'adoptedStyleSheets' in document && STYLES.every((condition) => CSS.supports(condition));
  } catch {
    return false;
  }
}

/** An element that says so in both languages, under the author's still if there is one. */
export function unsupportedElement() {
  const { en, zh } = messages['failure.oldBrowser'];
  return class extends HTMLElement {
    ready = Promise.reject(new Error(en));

    constructor() {
      super();
      this.ready.catch(() => {});
      const message = Object.assign(document.createElement('p'), { textContent: `${zh}\n\n${en}` });
      message.setAttribute('role', 'alert');
      message.style.cssText = 'margin: 1em; font: 15px/1.6 system-ui, sans-serif; white-space: pre-line';
      this.attachShadow({ mode: 'open' }).append(document.createElement('slot'), message);
    }

    connectedCallback() {
      const detail = { code: 'oldBrowser', message: en };
      this.dispatchEvent(new CustomEvent('lab-error', { detail, bubbles: true, composed: true }));
    }

    set = () => this.ready;
    capture = this.set;
    trace = this.set;
    answer = this.set;
    loadModel = this.set;
  };
}
