// How to record a frame, with a download of each recorder.
import { fetchCaptureFile } from '../../assets.js';
import { Failure } from '../../bridge/failure.js';
import { chips } from '../../ui/chips.js';
import { fill, make, prose, whenChanged } from '../../ui/dom.js';
import { saveFile } from '../../ui/download.js';
import { codeBlock, codeLine } from '../../ui/listing.js';
import { openerOf } from './opener.js';

/** @type {Record<string, { recorder: string, lines: string[][] }>} the lines are those of each step */
const WAYS = {
  cpp: {
    recorder: 'instancing_capture.h',
    lines: [
      [],
      ['#include <glad/glad.h>', '+#include "instancing_capture.h"'],
      ['+instancingCaptureFrame();', 'glfwSwapBuffers(window);'],
      [],
    ],
  },
  webgl: { recorder: 'capture.js', lines: [[], ['+<script src="capture.js"></script>'], [], []] },
};

/** @param {string} name a file of web/capture @returns {Promise<File>} */
export async function shippedFile(name) {
  const response = await fetchCaptureFile(name).catch(() => undefined);
  // Some hosts answer every address with a page of their own.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Failure('capture.missing', { detail: name });
  }
  return new File([await response.blob()], name.replace(/.*\//, ''));
}

/**
 * @param {import('../../ui/types.js').Context} context
 * @returns {import('../../ui/types.js').Panel}
 */
export function createSteps({ text, session, lab }) {
  const languages = chips({
    name: 'recorder',
    label: text('own.language'),
    choices: Object.entries({ cpp: 'C++', webgl: 'WebGL' }),
    onChoose: (code) => session.change({ code }),
  });
  const list = make('ol');
  const show = whenChanged((/** @type {string} */ language) => {
    const { recorder, lines } = WAYS[language];
    const onclick = () =>
      shippedFile(recorder).then(
        async (file) => saveFile(recorder, await file.text(), 'application/octet-stream'),
        (thrown) => openerOf(lab).fail(thrown),
      );
    const download = make(
      'button',
      { type: 'button', class: 'button', onclick },
      text('own.download', { name: recorder }),
    );
    const steps = lines.map((code, index) =>
      make(
        'li',
        {},
        make('p', {}, ...prose(text(`own.${language}.${index + 1}`))),
        index === 0 && download,
        code.length > 0 &&
          codeBlock(code.map((line) => (line[0] === '+' ? codeLine(line.slice(1), 'ins') : codeLine(line)))),
      ),
    );
    fill(list, ...steps);
    for (const input of languages.querySelectorAll('input')) {
      input.checked = input.value === language;
    }
  });
  return {
    element: make('div', { class: 'capture-steps' }, languages, list),
    onState: ({ values }) => show(values.code === 'webgl' ? 'webgl' : 'cpp'),
  };
}
