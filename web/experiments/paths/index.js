import belt from '../belt/text.js';
import { caveat, loopText } from '../loop/index.js';
import comments from './comments.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default { comments, text: { ...belt, ...loopText, ...text }, styled: true, unfoldsMore: true, caveat };
