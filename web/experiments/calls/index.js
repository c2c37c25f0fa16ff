import { caveat, loopText } from '../loop/index.js';
import text from './text.js';

/** @type {import('../../ui/types.js').Experiment} */
export default { text: { ...loopText, ...text }, comparesInEmbed: true, caveat };
