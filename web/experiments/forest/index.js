import belt from '../belt/text.js';
import comments from './comments.js';
import { clicksEdit, createQuestions } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default { text: { ...belt, ...text }, comments, panel: createQuestions, styled: true, claimsClicks: clicksEdit };
