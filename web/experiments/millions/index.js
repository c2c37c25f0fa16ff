import belt from '../belt/text.js';
import { createLevels, readInstances } from './panel.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default {
  text: { ...belt, ...text },
  panel: createLevels,
  styled: true,
  unfoldsMore: true,
  figures: { instances: readInstances },
};
