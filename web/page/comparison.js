// The methods side by side, each as it last ran.
import { make, setText } from '../ui/dom.js';
import { formatBytes, formatClocked, formatNumber } from '../ui/format.js';

/** @typedef {import('../bridge/go.js').Trial} Trial */

/** @type {Record<string, (trial: Trial) => string>} */
const COLUMNS = {
  instances: ({ count }) => formatNumber(count),
  drawCalls: ({ stats }) => formatNumber(stats.drawCalls - stats.backdrop.drawCalls),
  uploaded: ({ stats }) => formatBytes(stats.uploadedBytes),
  submit: ({ stats }) => formatClocked(stats.submitMs ?? 0),
  frame: ({ stats }) => (stats.frameMs === null ? '—' : formatClocked(stats.frameMs)),
};

/** @type {import('../ui/types.js').Factory} */
export function createComparison({ text, session, state, experiment: { caveat } }) {
  const setting = state.settings.find(({ role }) => role === 'method');
  if (!setting) {
    return { element: make('div', { hidden: true }) };
  }
  const methods = setting.choices;
  // Only where methods differ in what they upload is that worth a column.
  const keys = Object.keys(COLUMNS).filter((key) => key !== 'uploaded' || methods.length > 2);
  const rows = methods.map((method) => {
    const cells = keys.map(() => make('td', {}, '—'));
    const name = make('th', { scope: 'row' }, text(`choice.method.${method}`));
    return { method, cells, element: make('tr', {}, name, ...cells) };
  });
  const headings = keys.map((key) => make('th', { scope: 'col' }, text(`figure.${key}`)));
  const table = make(
    'table',
    { 'aria-label': text('comparison') },
    make('thead', {}, make('tr', {}, make('th', { scope: 'col' }, text('setting.method')), ...headings)),
    make('tbody', {}, ...rows.map((row) => row.element)),
  );
  const warning = make('p', { class: 'caveat', hidden: true });
  if (caveat) {
    const onclick = () => session.change({ exp: caveat.leadsTo });
    warning.append(text(caveat.sentence), make('button', { type: 'button', onclick }, text(caveat.action)));
  }

  return {
    element: make('div', { class: 'comparison' }, table, warning),
    onState({ values }) {
      for (const row of rows) {
        row.element.classList.toggle('current', row.method === values[setting.key]);
      }
    },
    onReport({ tried }) {
      for (const trial of tried) {
        const row = rows.find(({ method }) => method === trial.method);
        row?.cells.forEach((cell, index) => {
          setText(cell, COLUMNS[keys[index]](trial));
        });
      }
      warning.hidden = !tried.some((trial) => trial.method === caveat?.method);
    },
  };
}
