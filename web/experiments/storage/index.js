import belt from '../belt/text.js';
import { createLevels, instancesBy } from '../millions/panel.js';
import comments from './comments.js';
import { createFlow } from './flow.js';
import { withMethods } from './methods.js';
import text from './text.js';

const countsIn = (/** @type {import('./go.js').Detail} */ detail) => detail.counts;

/** @type {import('../../ui/types.js').Experiment} */
export default {
  comments,
  text: { ...belt, ...text },
  figure: { controls: ['count', 'method'], figures: ['drawCalls', 'frame'] },
  panel: (context) => withMethods(context, createLevels(context, countsIn)),
  diagram: createFlow,
  styled: true,
  fallback: 'millions',
  figures: { instances: instancesBy(countsIn) },
};
