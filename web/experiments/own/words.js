// Findings in words.

/** @import { Text } from '../../ui/text.js' */
/** @import { Finding, Opened } from './go.js' */

/** @type {(text: Text, first: unknown, last: unknown) => string} */
const whereOf = (text, first, last) =>
  text(first === (last ?? first) ? 'own.where.one' : 'own.where.several', { first: Number(first), last: Number(last) });

/**
 * @param {Text} text
 * @param {Finding} finding
 * @returns {{ found: string, how: string }} what is wrong, and what to do about it
 */
export function wordsOf(text, { code, args }) {
  const { first, last, from, to, unread, why } = args;
  const variant = unread ? `${code}.unread` : from !== first || to !== last ? `${code}.part` : code;
  const key = text.has(`own.found.${variant}`) ? variant : code;
  const blanks = {
    ...args,
    where: whereOf(text, first, last),
    all: whereOf(text, from, to),
    why: text(`own.why.${why}`),
  };
  return { found: text(`own.found.${key}`, blanks), how: text(why ? `own.how.why.${why}` : `own.how.${key}`, blanks) };
}

/**
 * What to say first if there is no fault, and otherwise "".
 * @type {(text: Text, opened: Opened) => string}
 */
export function headlineOf(text, { findings, draws, examined, isWebGL }) {
  if (findings[0]?.level === 'fault') {
    return '';
  }
  if (draws === 0) {
    return text(isWebGL ? 'own.noDraws.webgl' : 'own.noDraws.cpp');
  }
  return examined > 0 ? text('own.noFault', { draws: examined }) : text('own.noneExamined');
}

/** @type {(text: Text, opened: Opened) => string[]} */
export const gapsOf = (text, { gaps }) => gaps.map(({ code, args }) => text(`own.gap.${code}`, args));

/** @type {(text: Text, opened: Opened) => import('../../module.js').Examination} */
export function examinationOf(text, opened) {
  const plain = (/** @type {string} */ sentence) => sentence.replaceAll('`', '');
  const findings = opened.findings.flatMap((finding) => {
    const { level, cause, draw } = finding;
    return level === 'doubt' ? [] : [{ level, code: cause, message: plain(wordsOf(text, finding).found), draw }];
  });
  const doubts = opened.findings.filter(({ level }) => level === 'doubt').map((doubt) => wordsOf(text, doubt));
  const notes = [
    ...(opened.examined === 0 ? [headlineOf(text, opened)] : []),
    ...doubts.map(({ found, how }) => `${found} ${how}`),
    ...gapsOf(text, opened),
  ];
  return { draws: opened.draws, findings, notes: notes.filter(Boolean).map(plain) };
}
