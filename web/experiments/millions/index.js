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
  panel: (context) => createLevels(context, countsIn),
  styled: true,
  unfoldsMore: true,
  figures: { instances: instancesBy(countsIn) },
};
