import belt from '../belt/text.js';
import comments from './comments.js';
import { createLevels, instancesBy } from './panel.js';
import text from './text.js';

/** @type {import('./panel.js').Finder} */
const countsIn = (detail) => detail;

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text: { ...belt, ...text },
  figure: { controls: ['count', 'impostors'], figures: ['vertices', 'frame'] },
  panel: (context) => createLevels(context, countsIn),
  styled: true,
  figures: { instances: instancesBy(countsIn) },
};
