// One shader's source in the editor, with the compiler's messages beneath.
import { fill, make } from '../ui/dom.js';
import { createEditor } from '../ui/editor.js';

// Ten times the Lab's longest shader. Much more makes every keystroke slow.
const MOST = { characters: 64_000, lines: 2000 };

/** @param {string} source */
const isTooLong = (source) => source.length > MOST.characters || source.split('\n').length > MOST.lines;

/**
 * @param {import('../ui/text.js').Text} text
 * @param {'vertex' | 'fragment'} stage
 * @param {{ onInput: (overwrote: boolean) => void, onRun: () => void }} listener
 */
export function createSource(text, stage, { onInput, onRun }) {
  const label = text(`inspect.${stage}Shader`);
  const messages = make('ul', { class: 'problems' });
  const refusal = make('p', { class: 'fault', role: 'alert', hidden: true }, text('inspect.tooLong', MOST));
  let accepted = '';
  /** @type {string[]} the names that the shader had when it was loaded */
  let names = [];
  const editor = createEditor({
    name: stage,
    label,
    words: () => names,
    onRun,
    onInput(overwrote) {
      refusal.hidden = !isTooLong(editor.read());
      if (refusal.hidden) {
        accepted = editor.read();
        onInput(overwrote);
      } else {
        editor.write(accepted);
      }
    },
  });

  return {
    element: make('div', { 'data-editor': stage }, make('h3', {}, label), editor.element, refusal, messages),
    source: editor.read,
    /** @type {(source: string, options?: { readOnly: boolean }) => void} */
    load(source, options) {
      accepted = source;
      names = [...new Set(source.replace(/\/\/.*/g, '').match(/[a-z_]\w{3,}/gi))];
      refusal.hidden = true;
      editor.write(source, options);
      // The included files come first, and main last.
      editor.scrollToEnd();
    },
    /** @param {import('../bridge/go.js').ShaderProblem[]} all */
    mark(all) {
      const problems = all.filter((problem) => problem.stage === stage);
      editor.mark(problems.map(({ line }) => line));
      const rows = problems.map(({ line, message }) => {
        const onclick = () => editor.goTo(line);
        return make(
          'li',
          {},
          line > 0 && make('button', { type: 'button', onclick }, text('inspect.line', { line })),
          message,
        );
      });
      fill(messages, ...rows);
    },
  };
}
