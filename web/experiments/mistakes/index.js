import { createMistakePanel } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default { text, panel: createMistakePanel, styled: true };
