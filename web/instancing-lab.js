// Defines <instancing-lab>. Safe to import on a server. Of several copies on one
// page only the first does anything, so there is still one Go runtime.
import { InstancingLab } from './element/element.js';
import { isSupported, unsupportedElement } from './element/unsupported.js';

if (globalThis.customElements && !customElements.get('instancing-lab')) {
  customElements.define('instancing-lab', isSupported() ? InstancingLab : unsupportedElement());
}
