import belt from '../belt/text.js';
import { loopText, remark } from '../loop/index.js';
import comments from './comments.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text: { ...belt, ...loopText, ...text },
  figure: { controls: ['count', 'method'], figures: ['drawCalls', 'vertices'] },
  remark,
  styled: true,
  keyFigures: ['drawCalls', 'vertices', 'submit'],
  question: { right: 1, proof: { panel: 'timeline' } },
};
