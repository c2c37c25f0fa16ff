// A source file as a reader gets it: cut at its markers, with comments in their language.

// The full-width comma, stop, semicolon and colon. The build escapes strings to ASCII, but not patterns.
const AFTER_CLAUSE = /(?<=[\uff0c\u3002\uff1b\uff1a])/;

const MARKER = /^\s*\/\/ \[(?:show(?<names>.*)|end)\]$/;
const PROSE = String.raw`// [^\s[].*`;
// Whole lines of prose in a row, or a remark after code. A line that is indented
// within its comment is a command, and stays as it is.
const COMMENT = new RegExp(String.raw`^([ \t]*)${PROSE}(?:\n\1${PROSE})*|(?<=\S[ \t]+)${PROSE}`, 'gm');
// A call whose arguments go on, further indented, in the next line.
const CONTINUED = /^( *)(\w.*,)\n\1 {4}(?=\S)/gm;
// Columns, of which a Chinese character takes two.
const LINE_WIDTH = 96;

/** @param {string} comment */
const sentenceOf = (comment) =>
  comment
    .split('\n')
    .map((line) => line.trimStart().slice('// '.length))
    .join(' ');

/**
 * @param {string} source
 * @returns {string[]} its comments, each on one line
 */
export function commentsOf(source) {
  return Array.from(source.matchAll(COMMENT), ([comment]) => sentenceOf(comment));
}

/**
 * For a file, which keeps to a width.
 * @param {string} source
 * @param {import('../ui/types.js').Comments} comments those that it lacks stay in English
 */
export function translate(source, comments) {
  return source.replace(COMMENT, (comment, /** @type {string | undefined} */ indent) => {
    const translated = comments[sentenceOf(comment)];
    if (!translated) {
      return comment;
    }
    const lines = indent === undefined ? [translated] : breakAtClauses(translated, LINE_WIDTH - indent.length);
    return lines.map((line) => `${indent ?? ''}// ${line}`).join('\n');
  });
}

/**
 * For the screen, which breaks each comment and statement where it has to.
 * @param {string} source
 * @param {import('../ui/types.js').Comments} comments
 */
export function reflow(source, comments) {
  return source.replace(CONTINUED, '$1$2 ').replace(COMMENT, (comment, indent = '') => {
    const sentence = sentenceOf(comment);
    return `${indent}// ${comments[sentence] ?? sentence}`;
  });
}

/**
 * @param {string} chinese
 * @param {number} width
 */
function breakAtClauses(chinese, width) {
  const lines = [''];
  for (const clause of chinese.split(AFTER_CLAUSE)) {
    const longer = lines[lines.length - 1] + clause;
    if (longer !== clause && longer.replace(/[^ -~]/g, '  ').length > width) {
      lines.push(clause);
    } else {
      lines[lines.length - 1] = longer;
    }
  }
  return lines;
}

/** @param {string} source */
export function withoutMarkers(source) {
  return source
    .split('\n')
    .filter((line) => !MARKER.test(line))
    .join('\n');
}

/**
 * The marked regions, as internal/lab's Excerpt describes them.
 * @param {string} source
 * @param {string[]} wanted
 * @returns {string[]}
 */
export function regionsOf(source, wanted) {
  /** @type {string[][]} */
  const regions = [];
  let [marked, showing, indent] = [false, false, ''];
  for (const line of source.split('\n')) {
    const marker = MARKER.exec(line);
    if (marker) {
      const names = marker.groups?.names?.split(' ').filter(Boolean);
      showing = names !== undefined && (names.length === 0 || names.some((name) => wanted.includes(name)));
      [marked, indent] = [true, line.slice(0, line.indexOf('//'))];
      if (showing) {
        regions.push([]);
      }
    } else if (showing) {
      regions[regions.length - 1].push(line.startsWith(indent) ? line.slice(indent.length) : line);
    }
  }
  return marked ? regions.map((lines) => lines.join('\n')) : [source.trimEnd()];
}
