// The methods side by side, each as it last ran with the settings on screen.
import { make, setText } from '../ui/dom.js';
import { formatBytes, formatClocked, formatFrame, formatNumber } from '../ui/format.js';

/** @typedef {import('../bridge/go.js').Trial} Trial */

/** @type {Record<string, (trial: Trial) => string>} */
const COLUMNS = {
  instances: ({ copies }) => formatNumber(copies),
  drawCalls: ({ stats }) => formatNumber(stats.drawCalls - stats.backdrop.drawCalls),
  everyFrame: ({ stats }) => formatBytes(stats.uploadedBytes),
  submit: ({ stats }) => formatClocked(stats.submitMs ?? 0),
  frame: ({ stats, roughFrame }) => formatFrame(stats.frameMs, roughFrame),
};

/** @type {import('../ui/types.js').Factory} */
export function createComparison({ text, session, state, experiment: { caveat } }) {
  const setting = state.settings.find(({ role }) => role === 'method');
  if (!setting) {
    return { element: make('div', { hidden: true }) };
  }
  const methods = setting.choices;
  // Only where methods differ in what they upload is that worth a column.
  const keys = Object.keys(COLUMNS).filter((key) => key !== 'everyFrame' || methods.length > 2);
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
  const paused = make('p', { class: 'paused', hidden: true }, text('comparison.paused'));
  if (caveat) {
    const onclick = () => session.change({ exp: caveat.leadsTo });
    warning.append(text(caveat.sentence), make('button', { type: 'button', onclick }, text(caveat.action)));
  }

  return {
    element: make('div', { class: 'comparison' }, table, paused, warning),
    onState({ values }) {
      for (const row of rows) {
        row.element.classList.toggle('current', row.method === values[setting.key]);
      }
    },
    onReport({ tried, inspected }) {
      for (const { method, cells } of rows) {
        const trial = tried.find((each) => each.method === method);
        cells.forEach((cell, index) => {
          setText(cell, trial ? COLUMNS[keys[index]](trial) : '—');
        });
      }
      paused.hidden = !inspected;
      warning.hidden = !tried.some((trial) => trial.method === caveat?.method);
    },
  };
}
