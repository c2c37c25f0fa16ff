import findings from './findings-text.js';
import { openerOf } from './opener.js';
import { createCapturePanel } from './panel.js';
import text from './text.js';
import { examinationOf } from './words.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  text: { ...text, ...findings },
  figure: { controls: [], figures: [], hasPanel: true },
  panel: createCapturePanel,
  styled: true,
  preview: true,
  resume: (lab, session) => openerOf(lab).resume(session),
  forget: (lab) => openerOf(lab).forget(),
  loadCapture: async (lab, session, words, file) => examinationOf(words, await openerOf(lab).open(session, file)),
};
