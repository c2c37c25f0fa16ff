import belt from '../belt/text.js';
import { createMeasurePanel } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  text: { ...belt, ...text },
  figure: { controls: [], figures: [], hasPanel: true },
  panel: createMeasurePanel,
  styled: true,
  preview: true,
};
