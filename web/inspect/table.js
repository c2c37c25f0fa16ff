// A table with a row for each location, where a matrix spans its columns' rows.
import { make } from '../ui/dom.js';

/** @typedef {import('../bridge/go.js').Location} Location */

/**
 * @param {import('../ui/text.js').Text} text
 * @param {Location[]} locations
 * @param {string[]} fields the columns, each headed by the text `inspect.<field>`
 * @param {(location: Location) => HTMLElement[]} cellsOf for a location that reads a buffer
 * @param {boolean} [isUnfinished] during the set-up, a location that reads nothing is no fault yet
 */
export function locationTable(text, locations, fields, cellsOf, isUnfinished = false) {
  const rows = locations.map((location) => {
    const { input, enabled, buffer, divisor } = location;
    const reads = enabled && buffer !== '';
    const name = input.name ? make('code', {}, make('span', {}, input.type), ` ${input.name}`) : text('inspect.unused');
    const fault = () =>
      make('td', { colspan: fields.length, class: 'fault' }, text(enabled ? 'inspect.noBuffer' : 'inspect.disabled'));
    // For a table too narrow to give the buffers a column.
    const buffers = new Set(
      locations
        .filter((each) => each === location || (input.name && each.input.name === input.name))
        .map((each) => each.buffer),
    );
    const source = make('small', {}, [...buffers].filter(Boolean).join(', '));
    return make(
      'tr',
      {
        'data-location': location.location,
        class: reads ? (divisor > 0 ? 'per-instance' : 'per-vertex') : !enabled && 'off',
      },
      input.column === 0 && make('td', { rowspan: Math.max(input.columns, 1), class: 'variable' }, name, source),
      make('th', { scope: 'row' }, String(location.location)),
      ...(reads || isUnfinished ? cellsOf(location) : [fault()]),
    );
  });
  const head = ['variable', 'location', ...fields].map((field) =>
    make('th', { scope: 'col', 'data-field': field }, text(`inspect.${field}`)),
  );
  return make('table', {}, make('thead', {}, make('tr', {}, ...head)), make('tbody', {}, ...rows));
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
