// What stands round the editor: the row of tasks, the names given, the hint and the solution.

import { chips } from '../../ui/chips.js';
import { copyButton, fill, make, prose, setText, whenChanged } from '../../ui/dom.js';
import { codeBlock, codeLine } from '../../ui/listing.js';
import { isPanelsToShow, mayChange } from '../../ui/shown.js';
import { listingOf } from './listings.js';
import { hasPassed } from './progress.js';

/** @import { Text } from '../../ui/text.js' */
/** @import { Language } from './progress.js' */

const listing = (/** @type {string} */ code) =>
  codeBlock(
    code
      .trim()
      .split('\n')
      .map((line) => codeLine(line)),
  );

/**
 * @param {import('../../ui/types.js').Context} context
 * @param {string[]} ids
 * @param {(values: Record<string, string>) => void} change
 */
export function createSteps({ text, state }, ids, change) {
  const onChoose = (/** @type {string} */ task) => change({ task });
  const languages = chips({
    name: 'practice-language',
    label: text('code.language'),
    choices: Object.entries({ cpp: 'C++', webgl: 'WebGL' }),
    onChoose: (code) => change({ code }),
  });
  const title = make('h3');
  const buttons = ids.map((id, index) =>
    make('button', { type: 'button', 'data-focus': `task-${id}`, onclick: () => onChoose(id) }, String(index + 1)),
  );
  // An embed has room for a menu only.
  const options = ids.map((value) => make('option', { value }));
  const menu = make('select', { 'aria-label': text('setting.task'), onchange: () => onChoose(menu.value) }, ...options);
  const row = make('div', { class: 'practice-row', role: 'group', 'aria-label': text('setting.task') }, ...buttons);
  const isPinned = !isPanelsToShow(state, 'task');
  menu.hidden = row.hidden = isPinned;
  languages.hidden = !mayChange(state, 'code');
  return {
    element: make('div', { class: `practice-steps ${isPinned ? 'pinned' : ''}` }, title, menu, languages, row),
    /** @type {(task: string, language: Language) => void} */
    show(task, language) {
      for (const input of languages.querySelectorAll('input')) {
        input.checked = input.value === language;
      }
      menu.value = task;
      ids.forEach((id, index) => {
        const passed = hasPassed(id);
        const name = `${index + 1} · ${text(`choice.task.${id}`)}${passed ? ' ✓' : ''}`;
        setText(options[index], name);
        buttons[index].title = name;
        buttons[index].setAttribute('aria-label', name);
        buttons[index].setAttribute('aria-pressed', String(id === task));
        buttons[index].classList.toggle('passed', passed);
        if (id === task) {
          setText(title, name);
        }
      });
    },
  };
}

/**
 * @param {Text} text
 * @param {boolean} open
 */
export function createGiven(text, open) {
  const [summary, body] = [make('summary'), make('div')];
  const show = whenChanged(
    (/** @type {{ task: string, language: Language, names: string[], shader: string }} */ given) => {
      const meaning = (/** @type {string} */ name) => {
        const keys = [`task.${given.task}.name.${name}`, `practice.name.${name}`];
        return text(keys.flatMap((key) => [`${key}.${given.language}`, key]).find(text.has) ?? name);
      };
      const rows = given.names.flatMap((name) => [
        make('dt', {}, make('code', {}, name)),
        make('dd', {}, ...prose(meaning(name))),
      ]);
      fill(summary, text('practice.given'), ...given.names.flatMap((name) => [' ', make('code', {}, name)]));
      const shader = make('details', {}, make('summary', {}, text('practice.shader')), listing(given.shader));
      fill(body, make('dl', {}, ...rows), given.shader && shader);
    },
  );
  return { element: make('details', { class: 'practice-given', open }, summary, body), show };
}

/**
 * One button gives the hint, and only then the solution.
 * @param {Text} text
 * @param {(solution: string) => void} onUse
 */
export function createHelp(text, onUse) {
  const element = make('div', { class: 'practice-help', 'aria-live': 'polite' });
  const button = make('button', { type: 'button', class: 'button', 'data-focus': 'help' });
  let [task, solution, level] = ['', '', 0];

  function render() {
    setText(button, text(['practice.showHint', 'practice.showSolution', 'practice.hideHelp'][level]));
    const use = make(
      'button',
      { type: 'button', class: 'button', onclick: () => onUse(solution) },
      text('practice.use'),
    );
    const copy = copyButton(text, text('code.copy'), () => solution);
    fill(
      element,
      level > 0 && make('p', {}, make('strong', {}, text('practice.showHint')), ...prose(text(`task.${task}.hint`))),
      level > 1 && listing(solution),
      level > 1 && make('div', { class: 'practice-actions' }, use, copy),
    );
  }
  button.addEventListener('click', () => {
    level = (level + 1) % 3;
    render();
  });
  return {
    element,
    button,
    /** @type {(next: string, language: Language) => void} */
    show(next, language) {
      level = next === task ? level : 0;
      task = next;
      solution = listingOf(task, 'solution', language, text.lang);
      render();
    },
  };
}
