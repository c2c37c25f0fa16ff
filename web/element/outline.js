// What an embed says of itself while it has no picture, which may be before Go has read its settings.
import { COURSE, LANDING } from '../experiments/catalog.js';
import { linkTo } from '../page/actions.js';
import { normalize } from './pending-settings.js';

/**
 * @param {import('../module.js').InstancingLab} lab
 * @param {[string, string][]} pairs its settings, as far as they are known
 * @returns {import('../page/stage.js').Outline}
 */
export function outlineOf(lab, pairs) {
  const given = Object.fromEntries(pairs.map(([key, value]) => [key, normalize(value)]));
  const [step] = [given.exp, LANDING].flatMap((wanted) => COURSE.filter(({ id }) => id === wanted));
  const methods = step.methods.split(' ');
  return {
    experiment: step.id,
    method: methods.find((method) => method === given.method) ?? methods[0],
    given,
    caption: lab.getAttribute('caption') ?? '',
    link: linkTo(lab, new URLSearchParams(pairs).toString()),
  };
}
