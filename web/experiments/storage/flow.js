// Who writes and who reads each buffer, as the last frame's calls had it.
import { fill, make, whenChanged } from '../../ui/dom.js';

/** @import { Detail, Use } from './go.js' */

const CPU = 'cpu';
// The labels of the compute pipelines. The others draw.
const COMPUTING = ['cull', 'make', 'plan', 'splat'];

/** @type {import('../../ui/types.js').Factory} */
export function createFlow({ text }) {
  const body = make('div', { class: 'buffer-flow' }, make('p', {}, text('storage.flow.waiting')));
  const render = whenChanged((/** @type {Use[]} */ uses) => {
    const users = (/** @type {string} */ buffer, /** @type {boolean} */ writes) =>
      make(
        'div',
        { class: writes ? 'writers' : 'readers' },
        ...uses
          .filter((use) => use.buffer === buffer && use.writes === writes)
          .map(({ by }) => {
            const kind = by === CPU ? 'cpu' : COMPUTING.includes(by) ? 'computes' : 'draws';
            return make('span', { class: kind }, text(`storage.by.${by}`));
          }),
      );
    const rows = [...new Set(uses.map(({ buffer }) => buffer))].flatMap((buffer) => [
      users(buffer, true),
      make('div', { class: 'buffer' }, make('code', {}, buffer), make('small', {}, text(`storage.buffer.${buffer}`))),
      users(buffer, false),
    ]);
    const headings = ['writes', 'buffer', 'reads'].map((key) => make('h3', {}, text(`storage.flow.${key}`)));
    fill(body, ...headings, ...rows);
  });
  return {
    element: make('div', { class: 'diagram card' }, make('h2', {}, text('storage.flow')), body),
    onReport: ({ subject }) => render(/** @type {Detail} */ (subject.detail).uses),
  };
}
