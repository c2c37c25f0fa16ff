// What one run of the vertex shader read from each location.

import { fill, make, prose, whenChanged } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';
import { highlight } from '../ui/highlight.js';
import { createSteppers } from './selection.js';
import { cell, locationTable, tableBox } from './table.js';

/**
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createFetchPage(context) {
  const { text, session, select } = context;
  const steppers = createSteppers(context, ['draw', 'instance', 'vertex']);
  const release = make(
    'button',
    { type: 'button', class: 'button', onclick: () => select(null) },
    text('inspect.release'),
  );
  const status = make('p', { role: 'status' });
  const call = make('div');
  const box = tableBox(text('panel.fetch'));
  const fields = ['element', 'values', 'bytes'];

  const render = whenChanged((/** @type {import('../bridge/go.js').Draw} */ draw) => {
    const { selected, instance, vertex } = draw;
    // The GPU fetches nothing for a location that the shader does not use.
    const locations = draw.locations.filter(({ input }) => input.name);
    const stepped = locations.some((location) => location.enabled && location.divisor > 0);
    const sentence = text(stepped ? 'inspect.fetch.read' : 'inspect.fetch.readNoDivisor', { instance, vertex });
    fill(status, ...prose(selected ? sentence : text('inspect.fetch.none')));
    call.hidden = !selected;
    box.hidden = !selected;
    const lines = stepped || !draw.uniform || draw.draws < 2 ? [draw.call] : [draw.uniform, draw.call];
    fill(call, ...lines.map((line) => make('code', { class: 'draw-call' }, ...highlight(line))));
    fill(box, selected && locationTable(text, locations, fields, (location) => cellsOf(text, location, instance)));
  });
  const head = make('div', { class: 'page-head' }, steppers.element, release);
  return {
    element: make('div', { class: 'page fetch' }, head, status, box, call),
    refresh() {
      const draw = session.ask('inspectedDraw');
      if (draw) {
        steppers.show(draw);
        render(draw);
      }
    },
  };
}

/**
 * @param {import('../ui/text.js').Text} text
 * @param {import('../bridge/go.js').Location} location
 * @param {number} instance
 */
function cellsOf(text, { divisor, element, buffer, start, end, bufferBytes, values }, instance) {
  const rule = divisor > 0 ? `⌊${formatNumber(instance)} / ${divisor}⌋` : text('inspect.byVertex');
  // The exact number is in the title; four digits are enough to read.
  const numbers = values.map((value) =>
    make('data', { value, title: value }, String(Number.isInteger(value) ? value : Number(value.toPrecision(4)))),
  );
  const beyond = make('span', { class: 'fault' }, text('inspect.beyond', { bufferBytes }));
  return [
    cell('element', make('b', {}, formatNumber(element)), ' ', make('small', {}, rule)),
    cell('values', ...(numbers.length > 0 ? numbers : [beyond])),
    cell('bytes', make('span', {}, `${formatNumber(start)}–${formatNumber(end - 1)}`), ' ', make('small', {}, buffer)),
  ];
}
