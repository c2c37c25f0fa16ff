// The vertex array as it stood at one draw.

import { fill, make, prose, whenChanged } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';
import { highlight } from '../ui/highlight.js';
import { createSteppers } from './selection.js';
import { cell, locationTable, tableBox } from './table.js';

/**
 * @param {import('./inspector.js').PageContext} context
 * @returns {import('./inspector.js').Page}
 */
export function createArrayPage(context) {
  const { text, session } = context;
  const steppers = createSteppers(context, ['draw']);
  const lead = make('p');
  const call = make('code', { class: 'draw-call' });
  const box = tableBox(text('panel.array'));
  const fields = ['divisor', 'buffer', 'size', 'stride', 'offset', 'layout'];

  const render = whenChanged((/** @type {import('../bridge/go.js').Draw} */ draw) => {
    const { vertexArray, program, indexBuffer } = draw;
    const key = indexBuffer ? 'inspect.array.leadIndexed' : 'inspect.array.lead';
    fill(lead, ...prose(text(key, { vertexArray: vertexArray || 'null', program, indexBuffer })));
    fill(call, ...highlight(draw.call));
    fill(box, locationTable(text, draw.locations, fields, cellsOf));
  });
  return {
    element: make(
      'div',
      { class: 'page array' },
      make('div', { class: 'page-head' }, lead, steppers.element),
      call,
      box,
    ),
    refresh() {
      const draw = session.ask('inspectedDraw');
      if (draw) {
        steppers.show(draw);
        render(draw);
      }
    },
  };
}

/** @param {import('../bridge/go.js').Location} location */
function cellsOf(location) {
  const { divisor, buffer, size, kind, normalized, stride, offset } = location;
  return [
    cell('divisor', String(divisor)),
    cell('buffer', make('code', {}, ...breakable(buffer))),
    cell('size', ...breakable(`${size} × ${kind}${normalized ? ', normalized' : ''}`)),
    cell('stride', String(stride)),
    cell('offset', formatNumber(offset)),
    cell('layout', barOf(location)),
  ];
}

/**
 * Lets a long name wrap after its dots and underscores.
 * @param {string} name
 */
function breakable(name) {
  return (name.match(/[^._]*[._]?/g) ?? []).flatMap((piece) => [piece, make('wbr')]);
}

/**
 * The location's bytes within one stride.
 * @param {import('../bridge/go.js').Location} location
 */
function barOf({ bytes, stride, offset }) {
  const whole = stride || bytes;
  const part = make('span');
  part.style.marginLeft = `${(100 * (offset % whole)) / whole}%`;
  part.style.width = `${Math.min((100 * bytes) / whole, 100)}%`;
  return make('div', { class: 'stride' }, part);
}
