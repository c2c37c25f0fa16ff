import belt from '../belt/text.js';
import { loopText, remark } from '../loop/index.js';
import comments from './comments.js';
import { createLimits } from './limits.js';
import limitsText from './limits-text.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text: { ...belt, ...loopText, ...text, ...limitsText },
  figure: { controls: ['method'], figures: ['drawCalls', 'uploaded'], hasPanel: true },
  panel: createLimits,
  styled: true,
  remark,
};
