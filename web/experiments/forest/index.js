import belt from '../belt/text.js';
import comments from './comments.js';
import { drop, handBack } from './kept.js';
import { clicksEdit, createQuestions } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  text: { ...belt, ...text },
  figure: { controls: [], figures: [], hasPanel: true },
  comments,
  panel: createQuestions,
  keepsPanel: true,
  styled: true,
  claimsClicks: clicksEdit,
  resume: handBack,
  forget: drop,
};
