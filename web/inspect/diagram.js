// The buffers themselves, and the cursors that step through them as the vertex shader runs.
import { fill, make, setText, whenChanged } from '../ui/dom.js';
import { highlight } from '../ui/highlight.js';
import { settingSwitch } from '../ui/switch.js';
import { createScrubber } from './scrubber.js';
import { createStrips } from './strips.js';

/** @import { Draw, Input } from '../bridge/go.js' */

/**
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createDiagramPage(context) {
  const { text, session, select } = context;
  const scrubber = createScrubber(context);
  const upTo = settingSwitch(text('setting.upto'), 'upto', session);
  // With nothing selected, there would be nothing to stop at.
  upTo.input.addEventListener('change', () => {
    if (upTo.input.checked && !session.ask('inspectedDraw')?.selected) {
      select({ draw: 0, instance: 0, vertex: 0 });
    }
  });
  const release = make('button', { type: 'button', class: 'quiet' }, text('inspect.release'));
  release.addEventListener('click', () => {
    scrubber.rest();
    select(null);
  });
  const strips = createStrips(text);
  const [others, runs] = [make('div', { class: 'others' }), make('p', { class: 'aside runs' })];

  const showOthers = whenChanged((/** @type {{ inputs: Input[], line: string }} */ shown) => {
    const inputs = shown.inputs.map(({ type, name, via }) =>
      make('p', { class: 'per-instance' }, make('code', {}, `${type} ${name}`), ' ', text(`via.${via}`)),
    );
    fill(others, ...inputs, shown.line && make('code', { class: 'draw-call' }, ...highlight(shown.line)));
  });

  const options = make('div', { class: 'diagram-options' }, upTo.element, release);
  return {
    element: make('div', { class: 'page diagram' }, scrubber.element, strips.element, others, options, runs),
    refresh() {
      const [draw, report] = [session.ask('inspectedDraw'), session.ask('report')];
      upTo.input.checked = Boolean(session.state?.values.upto);
      if (draw?.fetched) {
        scrubber.show(draw);
      }
      if (!report || (draw?.instances && !draw.fetched)) {
        // A frame that reads the buffers is on its way.
        return;
      }
      release.hidden = !draw?.selected;
      strips.show(draw);
      const isLikeFirst = draw?.program === report.first.program;
      const inputs = isLikeFirst ? report.first.inputs.filter(({ columns }) => columns === 0) : [];
      showOthers({
        inputs,
        line: inputs.some(({ via }) => via === 'uniform') ? (draw?.uniform ?? '') : '',
      });
      setText(runs, runsOf(text, draw));
    },
  };
}

/** @type {(text: import('../ui/text.js').Text, draw: Draw | null | undefined) => string} */
function runsOf(text, draw) {
  if (!draw?.fetched) {
    return text('diagram.noRuns');
  }
  if (draw.locations.some(({ enabled, buffer }) => enabled && !buffer)) {
    return text('diagram.refused');
  }
  const vertices = draw.lastVertex - draw.firstVertex + 1;
  const sentences = [
    text(draw.instances > 1 ? 'diagram.instanced' : 'diagram.plain', { instances: draw.instances, vertices }),
    draw.indexBuffer && text('diagram.indexed', { indexBuffer: draw.indexBuffer }),
    text('diagram.order'),
  ];
  return sentences.filter(Boolean).join(text.lang === 'zh' ? '' : ' ');
}
