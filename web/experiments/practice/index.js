import { formatNumber } from '../../ui/format.js';
import diagnoses from './diagnoses.js';
import { judgeOf } from './judge.js';
import { createPracticePanel } from './panel.js';
import refusals from './refusals.js';
import tasks from './tasks.js';
import text from './text.js';
import unrun from './unrun.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  text: { ...text, ...tasks, ...refusals, ...unrun, ...diagnoses },
  figure: { controls: [], figures: [], hasPanel: true },
  panel: createPracticePanel,
  keepsPanel: true,
  styled: true,
  figures: {
    // The goal is what the player counts as the backdrop.
    drawCalls: ({ stats: { drawCalls, backdrop } }, words) => [
      formatNumber(drawCalls - backdrop.drawCalls),
      words('practice.goalDraws', { draws: backdrop.drawCalls }),
    ],
  },
  answer: (session, words, answer) => judgeOf(session).answer(words, answer),
};
