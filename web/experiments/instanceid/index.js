import comments from './comments.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text,
  figure: { controls: ['count', 'scale'], figures: ['drawCalls', 'instances'] },
  keyFigures: ['drawCalls', 'instances', 'triangles'],
  question: { right: 1, proof: { apart: 0 } },
};
