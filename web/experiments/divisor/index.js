import comments from './comments.js';
import { createStrip, readDivisors } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text,
  figure: { controls: ['divisor'], figures: [], hasPanel: true },
  panel: createStrip,
  styled: true,
  figures: { divisor: readDivisors },
  keyFigures: [],
  question: { right: 0, proof: { divisor: 2 } },
};
