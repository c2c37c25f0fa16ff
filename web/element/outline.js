// What an embed says of itself while it has no picture, which may be before Go has read its settings.
import { COURSE, LANDING } from '../experiments/catalog.js';
import { linkTo } from '../page/chrome.js';
import { normalize } from './backlog.js';

/**
 * @param {import('../module.js').InstancingLab} lab
 * @param {[string, string][]} pairs its settings, as far as they are known
 * @returns {import('../page/stage.js').Outline}
 */
export function outlineOf(lab, pairs) {
  const given = new Map(pairs.map(([key, value]) => [key, normalize(value)]));
  const [step] = [given.get('exp'), LANDING].flatMap((wanted) => COURSE.filter(({ id }) => id === wanted));
  const methods = step.methods.split(' ');
  return {
    experiment: step.id,
    method: methods.find((method) => method === given.get('method')) ?? methods[0],
    caption: lab.getAttribute('caption') ?? '',
    link: linkTo(lab, new URLSearchParams(pairs).toString()),
  };
}
