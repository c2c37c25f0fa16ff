// A table with a row for each location, where a matrix spans its columns' rows.
import { make } from '../ui/dom.js';

/** @typedef {import('../bridge/go.js').Location} Location */

/**
 * @param {import('../ui/text.js').Text} text
 * @param {Location[]} locations
 * @param {string[]} headings
 * @param {(location: Location) => HTMLElement[]} cellsOf for a location that reads a buffer
 */
export function locationTable(text, locations, headings, cellsOf) {
  const rows = locations.map((location) => {
    const { input, enabled, buffer, divisor } = location;
    const reads = enabled && buffer !== '';
    const name = input.name ? make('code', {}, make('span', {}, input.type), ` ${input.name}`) : text('inspect.unused');
    const fault = () =>
      make('td', { colspan: headings.length, class: 'fault' }, text(enabled ? 'inspect.noBuffer' : 'inspect.disabled'));
    const cells = reads ? cellsOf(location) : [];
    // A narrow table has no room for columns, and each cell names itself.
    for (const [index, each] of cells.entries()) {
      each.dataset.heading = headings[index];
    }
    return make(
      'tr',
      { 'data-location': location.location, class: reads && (divisor > 0 ? 'per-instance' : 'per-vertex') },
      input.column === 0 && make('td', { rowspan: Math.max(input.columns, 1), class: 'variable' }, name),
      make('th', { scope: 'row' }, String(location.location)),
      ...(reads ? cells : [fault()]),
    );
  });
  const head = [text('inspect.variable'), text('inspect.location'), ...headings];
  return make(
    'table',
    {},
    make('thead', {}, make('tr', {}, ...head.map((heading) => make('th', { scope: 'col' }, heading)))),
    make('tbody', {}, ...rows),
  );
}

/**
 * The box round a table. It may scroll sideways, so the keyboard has to reach it.
 * @param {string} label
 */
export function tableBox(label) {
  return make('div', { class: 'locations', tabindex: 0, role: 'group', 'aria-label': label });
}

/**
 * @param {string} field
 * @param {...import('../ui/dom.js').Child} children
 */
export function cell(field, ...children) {
  return make('td', { 'data-field': field }, ...children);
}
