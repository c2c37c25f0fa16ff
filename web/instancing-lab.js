// Defines <instancing-lab>. Safe to import on a server, and more than once.
import { InstancingLab } from './element.js';

if (globalThis.customElements && !customElements.get('instancing-lab')) {
  customElements.define('instancing-lab', InstancingLab);
}
