// Who writes and who reads each buffer, as the method's calls had it: here, or else when they were recorded.
import { fill, make, whenChanged } from '../../ui/dom.js';
import RECORDED from './recorded.js';

/** @import { Detail, Use } from './go.js' */

// The labels of the compute pipelines, and of the users that are no shader. The others draw.
const COMPUTING = ['cull', 'far', 'make', 'plan', 'splat'];
const COMMANDS = ['cpu', 'clear'];

/** @type {import('../../ui/types.js').Factory} */
export function createFlow({ text }) {
  const body = make('div', { class: 'buffer-flow' });
  let method = '';
  const render = whenChanged((/** @type {{ method: string, live?: Use[] }} */ { method, live }) => {
    const uses = live ?? RECORDED[method];
    const contentsOf = (/** @type {string} */ buffer) =>
      text([`storage.${method}.buffer.${buffer}`].find(text.has) ?? `storage.buffer.${buffer}`);
    const users = (/** @type {string} */ buffer, /** @type {boolean} */ writes) =>
      make(
        'div',
        { class: writes ? 'writers' : 'readers' },
        ...uses
          .filter((use) => use.buffer === buffer && use.writes === writes)
          .map(({ by }) => {
            const kind = COMMANDS.includes(by) ? 'command' : COMPUTING.includes(by) ? 'computes' : 'draws';
            return make('span', { class: kind }, text(`storage.by.${by}`));
          }),
      );
    const rows = [...new Set(uses.map(({ buffer }) => buffer))].flatMap((buffer) => [
      users(buffer, true),
      make('div', { class: 'buffer' }, make('code', {}, buffer), make('small', {}, contentsOf(buffer))),
      users(buffer, false),
    ]);
    const headings = ['writes', 'buffer', 'reads'].map((key) => make('h3', {}, text(`storage.flow.${key}`)));
    fill(body, ...headings, ...rows, !live && make('p', {}, text('storage.flow.recorded')));
  });
  return {
    element: make('div', { class: 'diagram card' }, make('h2', {}, text('storage.flow')), body),
    onState({ values }) {
      if (values.method !== method) {
        method = String(values.method);
        render({ method });
      }
    },
    onReport: ({ subject }) => render({ method, live: /** @type {Detail} */ (subject.detail).uses }),
  };
}
