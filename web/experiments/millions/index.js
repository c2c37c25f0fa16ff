import belt from '../belt/text.js';
import comments from './comments.js';
import { createLevels, readInstances } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text: { ...belt, ...text },
  panel: createLevels,
  styled: true,
  unfoldsMore: true,
  figures: { instances: readInstances },
};
