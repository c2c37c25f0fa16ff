import comments from './comments.js';
import { createStrip, readDivisors } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default { comments, text, panel: createStrip, styled: true, figures: { divisor: readDivisors } };
