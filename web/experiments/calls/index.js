import { caveat, loopText } from '../loop/index.js';
import comments from './comments.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default { comments, text: { ...loopText, ...text }, comparesInEmbed: true, caveat };
