// The methods side by side, each as it last ran with the settings on screen.
import { make, setText } from '../ui/dom.js';
import { formatBytes, formatClocked, formatFrame, formatNumber } from '../ui/format.js';
import { verticesIn } from './figures.js';

/** @typedef {import('../bridge/go.js').Trial} Trial */

/** @type {Record<string, (trial: Trial) => string>} */
const COLUMNS = {
  instances: ({ copies }) => formatNumber(copies),
  vertices: ({ stats }) => formatNumber(verticesIn(stats)),
  drawCalls: ({ stats }) => formatNumber(stats.drawCalls - stats.backdrop.drawCalls),
  everyFrame: ({ stats }) => formatBytes(stats.uploadedBytes),
  submit: ({ stats }) => formatClocked(stats.submitMs ?? 0),
  frame: ({ stats, roughFrame }) => formatFrame(stats.frameMs, roughFrame),
};

/** @type {import('../ui/types.js').Factory} */
export function createComparison({ text, session, state, experiment: { remark } }) {
  const setting = state.settings.find(({ role }) => role === 'method');
  if (!setting) {
    return { element: make('div', { hidden: true }) };
  }
  const methods = setting.choices;
  // There is room for one of the two: what many methods differ in, or what two have in common.
  const keys = Object.keys(COLUMNS).filter((key) => key !== (methods.length > 2 ? 'vertices' : 'everyFrame'));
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
  const warning = make('p', { class: 'remark', hidden: true });
  const paused = make('p', { class: 'paused', hidden: true }, text('comparison.paused'));
  const resized = make('p', { class: 'resized', hidden: true });
  if (remark) {
    const onclick = () => session.change({ exp: remark.leadsTo });
    warning.append(text(remark.sentence), make('button', { type: 'button', onclick }, text(remark.action)));
  }

  const element = make('div', { class: 'comparison' }, table, resized, paused, warning);
  return {
    element,
    onState({ values, idle }) {
      element.hidden = idle.includes(setting.key);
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
      element.classList.toggle(
        'untried',
        tried.every(({ method }) => method === setting.default),
      );
      const earlier = tried
        .filter((trial) => trial.resized)
        .map(({ method, width, height }) => `${text(`choice.method.${method}`)} (${width} × ${height})`);
      resized.hidden = earlier.length === 0;
      setText(resized, text('comparison.resized', { rows: new Intl.ListFormat(text.lang).format(earlier) }));
      paused.hidden = !inspected;
      warning.hidden = !tried.some((trial) => trial.method === remark?.method);
    },
  };
}
