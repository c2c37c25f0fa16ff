// A small script that runs ahead of instancing-lab.js. It shows each embed's still and words,
// and starts the wasm's download. Everything works without it, only later.
import { requestAhead } from './bridge/download.js';
import { pageQuery } from './element/frame.js';
import { lookFor, mayFetchEarly, readPreferences } from './element/host.js';
import { followLinks } from './element/links.js';
import { outlineOf } from './element/outline.js';
import { PendingSettings, pairsIn } from './element/pending-settings.js';
import { isSupported } from './element/unsupported.js';
import { KEYS } from './experiments/catalog.js';
import course from './experiments/course-text.js';
import messages from './page/messages.js';
import { Shell } from './page/shell.js';
import page from './page/text.js';
import { createText } from './ui/text.js';

/** @typedef {import('./module.js').InstancingLab} Lab one that is not defined yet */

/** @type {(lab: Lab) => string} a `query` that is set on it now is taken up once it is defined */
const queryOf = (lab) => lab.query ?? (lab.hasAttribute('standalone') ? pageQuery() : lab.getAttribute('query')) ?? '';

/** @param {Lab} lab */
function settingsOf(lab) {
  const settings = new PendingSettings();
  settings.add({ pairs: KEYS.map((key) => [key, lab.getAttribute(key)]) });
  settings.add({ pairs: [...pairsIn(queryOf(lab))] });
  return settings;
}

/** @type {(lab: Lab, isLoading: boolean) => { render: () => void, stop: () => void }} */
function show(lab, isLoading) {
  const root = lab.attachShadow({ mode: 'open' });
  const entries = { ...page, ...messages, ...course };
  const shell = new Shell(root, lab, { text: createText(entries, 'en'), styled: [], onProceed() {} });
  function render() {
    const settings = settingsOf(lab);
    const look = lookFor(lab, readPreferences(lab), (key) => settings.peek(key));
    const outline = outlineOf(lab, settings.pairs(KEYS));
    outline.caption ||= (lab.hasAttribute('standalone') && pairsIn(queryOf(lab)).get('caption')) || '';
    shell.setLook(look, createText(entries, look.lang));
    shell.setOutline(outline);
    shell.clear();
    shell.showWords(outline);
  }
  render();
  if (isLoading) {
    shell.stage.showLoading(null);
  }
  const attributes = new MutationObserver(render);
  attributes.observe(lab, { attributes: true });
  return {
    render,
    stop() {
      attributes.disconnect();
      shell.stage.setStill(undefined);
      // The element's own content says that a script is missing.
      if (!lab.matches(':defined')) {
        root.adoptedStyleSheets = [];
        root.replaceChildren(document.createElement('slot'));
      }
    },
  };
}

/** @type {(lab: Lab, signal: AbortSignal) => void} */
function preview(lab, signal) {
  const isLoading = settingsOf(lab).peek('start') !== 'click' && mayFetchEarly(lab);
  if (isLoading) {
    requestAhead();
  }
  // The author's own still is on show already.
  const shown = lab.querySelector('img') || pairsIn(queryOf(lab)).has('still') ? undefined : show(lab, isLoading);
  signal.addEventListener('abort', () => shown?.stop(), { once: true });
  /** @param {Record<string, string>} settings */
  const onFollow = (settings) => {
    lab.query = `${pairsIn(queryOf(lab))}&${new URLSearchParams(settings)}`;
    shown?.render();
  };
  followLinks((lab.hasAttribute('standalone') && window.frameElement) || lab, onFollow, signal);
}

if (isSupported()) {
  const life = new AbortController();
  customElements.whenDefined('instancing-lab').then(() => life.abort());
  // By then every script has run or failed.
  addEventListener('load', () => life.abort(), { once: true });
  for (const lab of document.querySelectorAll('instancing-lab')) {
    if (!lab.matches(':defined') && !lab.shadowRoot) {
      preview(lab, life.signal);
    }
  }
}
