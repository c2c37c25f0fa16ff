// What is wrong, where, and the lines that mend it.
import { copyButton, make, prose, scrollToHead } from '../../ui/dom.js';
import { codeBlock, codeLine } from '../../ui/listing.js';
import { TASKS } from '../mistakes/cases.js';
import { gapsOf, headlineOf, wordsOf } from './words.js';

/** @import { Block, Finding, Opened } from './go.js' */
/** @typedef {import('../../inspect/inspector.js').PageContext} Context */

/** @type {Record<string, string>} the mistake that teaches a finding, by its code or else its cause */
const MISTAKES = {
  'no-array': 'one-attribute',
  'wrong-buffer': 'mesh-bound',
  layout: 'stride-16',
  'per-vertex': 'no-divisor',
  'per-instance': 'divisor-leak',
  'short-buffer': 'short-buffer',
  transposed: 'transposed',
  'same-place': 'no-instance-data',
  sameData: 'stale-buffer',
  zeroMatrices: 'stale-buffer',
};
/** @type {Record<string, string>} for those that no mistake teaches */
const OTHER_TASKS = {
  'could-instance': 'loop',
  'needless-upload': 'update',
  type: 'interleaved',
  layout: 'interleaved',
  'no-array': 'offsets',
};

/** @type {(context: Context, finding: Finding, isWebGL: boolean) => HTMLElement | false} */
function lessonsOf({ text, session, stage }, { code, cause, args }, isWebGL) {
  const isOneColumn = code === 'perVertex' && (args.first !== args.from || args.last !== args.to);
  // These two mistakes are about matrices.
  const isOfVector = (cause === 'no-array' || cause === 'layout') && args.from === args.to;
  const mistake = isOneColumn ? 'first-column' : isOfVector ? '' : (MISTAKES[code] ?? MISTAKES[cause]);
  const task = TASKS[mistake] ?? OTHER_TASKS[cause];
  /** @type {(label: string, settings: Record<string, string>) => HTMLElement} */
  const link = (label, settings) => {
    const onclick = () => {
      session.change({ ...settings, code: isWebGL ? 'webgl' : 'cpp' });
      scrollToHead(stage);
    };
    return make('button', { type: 'button', class: 'button', onclick }, label);
  };
  const links = [
    mistake && link(text('own.mistake', { name: text(`choice.mistake.${mistake}`) }), { exp: 'mistakes', mistake }),
    task && link(text('own.task', { name: text(`choice.task.${task}`) }), { exp: 'practice', task }),
  ];
  return (
    Boolean(task) && make('div', { class: 'capture-lessons', role: 'group', 'aria-label': text('own.learn') }, ...links)
  );
}

/** @type {(context: Context, block: Block) => HTMLElement} */
function blockOf({ text }, { place, line, removed, added }) {
  const name = text(`own.at.${place}`);
  const lines = [
    ...removed.map((each) => codeLine(each, 'del')),
    ...added.map((each) => codeLine(each, removed.length > 0 ? 'ins' : 'span')),
  ];
  return make(
    'div',
    { class: 'capture-mend', 'data-place': place },
    make(
      'div',
      { class: 'listing-bar' },
      make('p', {}, line ? text('own.lineOf', { place: name, line }) : name),
      added.length > 0 && copyButton(text, text('own.copy'), () => added.join('\n')),
    ),
    codeBlock(lines),
  );
}

/** @type {(context: Context, finding: Finding) => HTMLElement} */
function siteOf({ text, select }, { level, at, draw, draws }) {
  const onclick = () => select({ draw: Number(draw), instance: 0, vertex: 0 });
  return make(
    'p',
    { class: 'capture-site' },
    make('strong', {}, text(`own.level.${level}`)),
    at && make('code', {}, at),
    draw !== null && make('button', { type: 'button', onclick }, text('own.showDraw', { draw })),
    draws > 1 && level !== 'advice' && make('span', {}, text('own.andMore', { draws: draws - 1 })),
  );
}

/** @type {(context: Context, finding: Finding, consequences: Finding[], isWebGL: boolean) => import('../../ui/dom.js').Child[]} */
function bodyOf(context, finding, consequences, isWebGL) {
  const { text } = context;
  // A refused call has no mend of its own, but what it left undone has.
  const mended = [finding, ...consequences].find(
    ({ mend }, index) => mend.length > 0 && (index === 0 || finding.code === 'callRefused'),
  );
  const following = consequences.map((each) => make('li', {}, ...prose(wordsOf(text, each).found)));
  return [
    siteOf(context, finding),
    make('p', {}, ...prose(wordsOf(text, finding).how)),
    !isWebGL && text.has(`own.cpp.${finding.code}`) && make('p', {}, ...prose(text(`own.cpp.${finding.code}`))),
    finding.log && make('pre', { class: 'capture-log' }, finding.log),
    ...[finding.quoted ?? [], mended?.mend ?? []].flat().map((block) => blockOf(context, block)),
    following.length > 0 &&
      make(
        'details',
        { class: 'capture-follows' },
        make('summary', {}, text('own.follows', { count: following.length })),
        make('ul', {}, ...following),
      ),
    lessonsOf(context, mended ?? finding, isWebGL),
  ];
}

/**
 * The first finding is open, and the others are one sentence each until the reader asks.
 * @type {(context: Context, opened: Opened) => HTMLElement[]}
 */
export function verdictOf(context, opened) {
  const { text } = context;
  /** @type {[Finding, ...Finding[]][]} */
  const groups = [];
  for (const finding of opened.findings) {
    if (finding.follows) {
      groups.at(-1)?.push(finding);
    } else {
      groups.push([finding]);
    }
  }
  const headline = headlineOf(text, opened);
  const cards = groups.map(([finding, ...consequences], index) => {
    const sentence = prose(wordsOf(text, finding).found);
    const attributes = { class: `capture-finding ${finding.level}-level`, 'data-cause': finding.cause };
    const body = make('div', {}, ...bodyOf(context, finding, consequences, opened.isWebGL));
    return index === 0
      ? make('section', attributes, make('h3', {}, ...sentence), body)
      : make('details', attributes, make('summary', {}, ...sentence), body);
  });
  const gaps = gapsOf(text, opened).map((gap) => make('li', {}, ...prose(gap)));
  return [
    ...(headline ? [make('h3', { class: `capture-headline ${opened.examined > 0 ? 'sound' : ''}` }, headline)] : []),
    ...cards,
    ...(gaps.length > 0
      ? [make('div', { class: 'capture-gaps' }, make('h3', {}, text('own.gaps')), make('ul', {}, ...gaps))]
      : []),
  ];
}
