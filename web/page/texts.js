// Every sentence of the Lab.
import embed from '../embed/text.js';
import course from '../experiments/course-text.js';
import * as experiments from '../experiments/index.js';
import topicText from '../experiments/topic-text.js';
import slowMotion from '../inspect/slow-text.js';
import inspect from '../inspect/text.js';
import model from '../model/text.js';
import { createText } from '../ui/text.js';
import messages from './messages.js';
import page from './text.js';

export const topics = [
  page,
  messages,
  course,
  topicText,
  inspect,
  slowMotion,
  model,
  embed,
  ...Object.values(experiments).map(({ text }) => text),
];

/** @type {import('../ui/text.js').Entries} */
const entries = Object.assign({}, ...topics);
const texts = { zh: createText(entries, 'zh'), en: createText(entries, 'en') };

/** @param {'zh' | 'en'} lang */
export function textFor(lang) {
  return texts[lang];
}
