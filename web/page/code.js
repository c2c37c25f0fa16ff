// The code card: the listings that an experiment declares, in the language chosen.

import { readExample } from '../assets.js';
import exampleComments from '../examples/comments.js';
import { reflow, regionsOf, translate, withoutMarkers } from '../examples/source.js';
import { copyButton, fill, make, setText, whenChanged } from '../ui/dom.js';
import { saveFile } from '../ui/download.js';
import { codeBlock, codeLine, createLanguageChips } from '../ui/listing.js';

/** @typedef {import('../bridge/go.js').Excerpt} Excerpt */

/** @type {import('../ui/types.js').Factory} */
export function createCode(context) {
  const { text, session, experiment } = context;
  const comments = text.lang === 'zh' ? { ...exampleComments, ...experiment.comments } : {};
  const languages = createLanguageChips(context, 'code');
  const about = make('p', { class: 'about' });
  const body = make('div');
  /** @type {Record<'declared' | 'generated', Excerpt[]>} by the settings, and from the calls of the last frame */
  const excerpts = { declared: [], generated: [] };
  let language = '';
  let latest = 0;

  const render = whenChanged(async (/** @type {Excerpt[]} */ shown) => {
    const turn = ++latest;
    const sources = await Promise.all(shown.map(({ file, code }) => code || readExample(file)));
    if (turn === latest) {
      const isGenerated = shown.some(({ file }) => !file);
      setText(
        about,
        text(isGenerated ? 'code.generated' : shown.every(({ code }) => code) ? 'code.own' : 'code.example'),
      );
      fill(body, ...shown.map((excerpt, index) => listingOf({ ...excerpt, code: sources[index] }, text, comments)));
    }
  });
  const update = () =>
    render(
      [...excerpts.generated, ...excerpts.declared].filter((excerpt) => ['', language].includes(excerpt.language)),
    );
  // The camera's settings change at every step of a drag, and never the code.
  const askAgain = whenChanged(() => {
    excerpts.declared = session.ask('code') ?? [];
    update();
  });
  const takeGenerated = whenChanged((/** @type {Excerpt[]} */ generated) => {
    excerpts.generated = generated;
    update();
  });

  const bar = make('div', { class: 'listing-bar' }, about, languages.element);
  return {
    element: make('div', { class: 'code card' }, make('h2', {}, text('code')), bar, body),
    onState({ settings, values }) {
      language = String(values.code);
      languages.show(language);
      askAgain(settings.filter(({ kind }) => kind === 'choice' || kind === 'switch').map(({ key }) => values[key]));
    },
    onReport: ({ subject }) => takeGenerated(subject.code),
  };
}

/**
 * @param {Excerpt} excerpt with its code
 * @param {import('../ui/text.js').Text} text
 * @param {import('../ui/types.js').Comments} comments
 */
function listingOf({ file, code, regions, caption, startsFolded }, text, comments) {
  // Git may have checked the file out with Windows' line ends.
  const source = code.replaceAll('\r\n', '\n');
  const name = file.slice(file.lastIndexOf('/') + 1);
  const lines = make('div');
  let whole = false;

  /** @param {typeof translate} rewrite */
  const shown = (rewrite, all = whole) => {
    const rewritten = rewrite(source, comments);
    return all ? withoutMarkers(rewritten) : `${regionsOf(rewritten, regions).join('\n\n')}\n`;
  };
  const draw = () => {
    const rows = whole || !startsFolded ? shown(reflow).trimEnd().split('\n') : [];
    fill(lines, rows.length > 0 && codeBlock(rows.map((row) => codeLine(row))));
  };
  const button = (/** @type {string} */ key, /** @type {() => void} */ onclick) =>
    make('button', { type: 'button', class: 'button', onclick }, text(key));

  const unfold = button('code.whole', () => {
    whole = !whole;
    unfold.setAttribute('aria-pressed', String(whole));
    draw();
  });
  unfold.setAttribute('aria-pressed', 'false');
  const download = button('code.download', () => {
    // Without the byte order mark, Visual C++ reads Chinese in the system's code
    // page, and a comment can swallow the line after it.
    const mark = text.lang === 'zh' && name.endsWith('.cpp') ? '\ufeff' : '';
    saveFile(name, mark + shown(translate, true), 'application/octet-stream');
  });
  const copy = copyButton(text, text('code.copy'), () => shown(translate, whole || startsFolded));

  draw();
  const title = caption ? text(caption) : name;
  const heading = make('p', { class: 'file', title: file }, file && make('code', {}, name), ' ', caption && title);
  const actions = make('div', { class: 'listing-actions' }, file && unfold, copy, file && download);
  const bar = make('div', { class: 'listing-bar' }, heading, actions);
  return make('div', { class: 'excerpt', role: 'group', 'aria-label': title }, bar, lines);
}
