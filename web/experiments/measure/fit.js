// Which methods hold 60 fps at the reader's count, in words.

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./go.js').Fit} fit
 * @param {number} count
 * @returns {string[]} sentences
 */
export function fitSentences(text, { holding, untimed, advice }, count) {
  const nameOf = (/** @type {string} */ method) => text(`measure.method.${method}`);
  const listOf = (/** @type {string[]} */ methods) => methods.map(nameOf).join(text.lang === 'zh' ? '、' : ', ');
  const leftOut = untimed.length > 0 ? text('measure.fit.untimed', { methods: listOf(untimed) }) : '';
  const held = holding.filter(({ upTo }) => upTo >= count);
  if (held.length > 0) {
    const methods = listOf(held.map(({ method }) => method));
    const estimated = held.some(({ measuredTo }) => measuredTo < count);
    return [text('measure.fit.holds', { count, methods }), estimated ? text('measure.fit.estimated') : '', leftOut];
  }
  if (advice === 'unmeasured') {
    return [];
  }
  // Samples too few to tell what limits the methods are too few to rank them.
  const best = advice !== 'unknown' && holding[0];
  return [
    text('measure.fit.none', { count }),
    best ? text('measure.fit.best', { method: nameOf(best.method), count: best.upTo }) : '',
    text(`measure.advice.${advice}`),
    leftOut,
  ];
}
