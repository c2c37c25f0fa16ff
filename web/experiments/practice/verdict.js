// Puts Go's verdict into words.

/**
 * @param {import('../../ui/text.js').Text} text
 * @param {import('./go.js').Verdict} verdict
 * @returns {string} with `backticks` round code
 */
export function sentenceOf(
  text,
  { problem, hidden, amount, inFirstFrame, inSecondFrame, mayBeRight, redeclared, trials, draws, uploaded },
) {
  if (!problem) {
    return text('practice.passed', { trials, draws, uploaded });
  }
  const { code, line } = problem;
  // A reader's own backtick must not end a span of code.
  const args = Object.fromEntries(
    Object.entries(problem.args).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.replaceAll('`', "'") : value,
    ]),
  );
  const several = args.last > args.first;
  args.where = text(several ? 'practice.locations' : 'practice.location', args);
  const construct = `practice.construct.${args.kind}`;
  args.what = text(text.has(construct) ? 'practice.construct' : 'practice.word', {
    ...args,
    construct: text(construct),
  });
  const variants = [several && `problem.${code}.several`, args.most === 0 && `problem.${code}.none`, `problem.${code}`];
  let sentence = text(variants.find((key) => key && text.has(key)) || code, args);
  if (line > 0) {
    sentence = text('practice.atLine', { line: String(line), sentence });
  }
  if (mayBeRight) {
    return text(args.kind === 'webgl1' ? 'practice.needsWebGL2' : 'practice.mayBeRight', { sentence });
  }
  if (inFirstFrame || inSecondFrame) {
    return text(inFirstFrame ? 'practice.inFirstFrame' : 'practice.inSecondFrame', { sentence });
  }
  if (redeclared) {
    sentence = text('practice.redeclared', { name: redeclared, sentence });
  }
  return hidden ? text('practice.hidden', { amount, sentence }) : sentence;
}
