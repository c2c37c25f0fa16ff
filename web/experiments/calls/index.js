import { loopText, remark } from '../loop/index.js';
import comments from './comments.js';
import { createTwoQuads } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text: { ...loopText, ...text },
  figure: { controls: ['count', 'method'], figures: ['drawCalls', 'submit'], hasPanel: true },
  comparesInEmbed: true,
  remark,
  panel: createTwoQuads,
  styled: true,
  keyFigures: ['drawCalls', 'submit', 'frame'],
  question: { right: 0, proof: { count: 10_000, method: 'instanced' } },
};
