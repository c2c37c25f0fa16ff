import comments from './comments.js';
import { createMatrixPanel } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text,
  figure: { controls: ['rotation', 'order', 'stride'], figures: [], hasPanel: true },
  panel: createMatrixPanel,
  styled: true,
  keyFigures: [],
  question: { right: 0, proof: { show: 'numbers', order: 'trs', translation: -2 } },
};
