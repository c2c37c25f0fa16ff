import comments from './comments.js';
import { createMistakePanel } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text,
  figure: { controls: ['mistake'], figures: [], hasPanel: true },
  panel: createMistakePanel,
  styled: true,
  figureScopes: {
    drawCalls: 'mistake.bothHalves',
    instances: 'mistake.bothHalves',
    triangles: 'mistake.bothHalves',
    divisor: 'mistake.rightHalf',
  },
};
