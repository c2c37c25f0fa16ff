// The recorded calls as one source file, which compiles.

/** @type {Record<string, { head: string, setUp: string, frame: string, loop: (times: number) => string }>} */
const FORMS = {
  cpp: {
    head: '#include <GL/glew.h>\n#include <array>',
    setUp: 'void setUp()',
    frame: 'void drawFrame()',
    loop: (times) => `for (int i = 0; i < ${times}; i++)`,
  },
  webgl: {
    head: "const gl = document.querySelector('canvas').getContext('webgl2');",
    setUp: 'function setUp()',
    frame: 'function drawFrame()',
    loop: (times) => `for (let i = 0; i < ${times}; i++)`,
  },
  go: {
    head: 'package recorded\n\nimport "instancinglab/webgl"',
    setUp: 'func SetUp(gl *webgl.Context)',
    frame: 'func DrawFrame(gl *webgl.Context)',
    loop: (times) => `for range ${times}`,
  },
};

/** @param {string} line */
const indented = (line) => `  ${line}`;

/**
 * @param {import('../bridge/go.js').Calls} calls
 * @param {string} language
 * @param {import('../ui/text.js').Text} text
 */
export function programOf(calls, language, text) {
  const form = FORMS[language];
  const functionOf = (/** @type {'setUp' | 'frame'} */ kind) => {
    const { groups, omitted } = calls[kind];
    const body = groups.flatMap(({ lines, times }) =>
      times > 1
        ? [`${form.loop(times)} { // ${text('inspect.rounds', { times })}`, ...lines.map(indented), '}']
        : lines,
    );
    const rest = omitted ? [`// ${text('inspect.omitted', { omitted })}`] : [];
    return [`${form[kind]} {`, ...[...body, ...rest].map(indented), '}'].join('\n');
  };
  const parts = [form.head, calls.declarations.join('\n'), functionOf('setUp'), functionOf('frame')];
  return `// ${text('inspect.copied')}\n\n${parts.join('\n\n')}\n`;
}
