// Which methods hold 60 fps at the reader's count, in words.

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./go.js').Fit} fit
 * @param {number} count
 * @returns {string[]} sentences
 */
export function fitSentences(text, { holding, advice }, count) {
  const nameOf = (/** @type {{ method: string }} */ { method }) => text(`measure.method.${method}`);
  const held = holding.filter(({ upTo }) => upTo >= count);
  if (held.length > 0) {
    const methods = held.map(nameOf).join(text.lang === 'zh' ? '、' : ', ');
    const estimated = held.some(({ measuredTo }) => measuredTo < count);
    return [text('measure.fit.holds', { count, methods }), estimated ? text('measure.fit.estimated') : ''];
  }
  if (advice === 'unmeasured') {
    return [];
  }
  const [best] = holding;
  return [
    text('measure.fit.none', { count }),
    best ? text('measure.fit.best', { method: nameOf(best), count: best.upTo }) : '',
    text(`measure.advice.${advice}`),
  ];
}
