import comments from './comments.js';
import { createMistakePanel } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default { comments, text, panel: createMistakePanel, styled: true };
