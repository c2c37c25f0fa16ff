// How many matrices each place holds, to scale, and what happens with one more.
import { fill, make, setText, whenChanged } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { mayChange } from '../../ui/shown.js';
import { largestStorageBuffer } from './webgpu.js';

/** @import { Limits } from './go.js' */

const MATRIX_BYTES = 64;
/** What every device has: WebGL2's 256 vectors, 16 KiB and 2048 × 2048 texels, and WebGPU's 128 MiB. */
const GUARANTEED = {
  uniforms: 256 / 4,
  ubo: 2 ** 14 / MATRIX_BYTES,
  texture: 2048 ** 2 / 4,
  storage: 2 ** 27 / MATRIX_BYTES,
};
const PLACES = /** @type {(keyof typeof GUARANTEED)[]} */ (Object.keys(GUARANTEED));

/** @type {Promise<number> | undefined} 0 with no WebGPU */
let storageHere;

/** @type {import('../../ui/types.js').Factory} */
export function createLimits({ text, session, state }) {
  const isPinned = !mayChange(state, 'limit');
  const rows = PLACES.map((place) => {
    const [least, here] = [make('i', { class: 'least' }), make('i')];
    const numbers = make('span', { class: 'limits-numbers' });
    const onclick = () => session.change({ limit: place });
    const parts = [
      make('b', {}, text(`choice.limit.${place}`)),
      numbers,
      make('span', { class: 'limits-bar' }, here, least),
    ];
    const element = make(
      'button',
      { type: 'button', 'data-limit': place, 'data-focus': `limit-${place}`, onclick },
      ...parts,
    );
    return { place, least, here, numbers, element };
  });
  const legend = make(
    'p',
    {},
    make('span', { class: 'least' }, text('limits.least')),
    make('span', {}, text('limits.here')),
  );
  const past = make('p', { class: 'limits-past', role: 'status' });
  const element = make(
    'div',
    { class: 'limits per-instance', hidden: true },
    make('div', { class: 'limits-head' }, make('strong', {}, text('limits.title')), legend),
    make('div', { role: 'group', 'aria-label': text('limits.title') }, ...rows.map((row) => row.element)),
    past,
    !isPinned && make('small', {}, text('limits.scale')),
  );

  /** @type {{ limits: Limits | null, chosen: string, storage?: number }} */
  const shown = { limits: null, chosen: '' };
  const render = whenChanged((/** @type {typeof shown} */ { limits, chosen, storage }) => {
    const place = PLACES.find((each) => each === chosen);
    element.hidden = !limits || !place;
    if (!limits || !place) {
      return;
    }
    const held = { uniforms: limits.uniforms, ubo: limits.block, texture: limits.texture, storage };
    const whole = Math.max(held[place] ?? 0, GUARANTEED[place]);
    for (const row of rows) {
      const [least, here] = [GUARANTEED[row.place], held[row.place]];
      Object.assign(row.element, { hidden: isPinned && row.place !== place, disabled: isPinned });
      row.element.setAttribute('aria-pressed', String(row.place === place));
      row.element.classList.toggle('runs-on', Math.max(least, here ?? 0) > whole);
      row.least.style.width = `${Math.min((100 * least) / whole, 100)}%`;
      row.here.style.width = `${Math.min((100 * (here ?? 0)) / whole, 100)}%`;
      setText(
        row.numbers,
        `${formatNumber(least)} · ${here === 0 ? text('limits.unknown') : here ? formatNumber(here) : '…'}`,
      );
    }
    const outcome = limits.tried
      ? [
          text(`limits.${place}.tried`, { count: whole + 1 }),
          ' ',
          text(limits.refusal ? 'limits.refused' : 'limits.accepted'),
          ' ',
        ]
      : [text(`limits.${place}.untried`)];
    fill(past, make('strong', {}, text('limits.past')), ...outcome, limits.refusal && make('code', {}, limits.refusal));
  });

  return {
    element,
    onReport({ subject }) {
      Object.assign(shown, { limits: subject.detail, chosen: String(session.state?.values.limit) });
      render(shown);
      if (shown.limits && shown.storage === undefined) {
        storageHere ??= largestStorageBuffer()
          .then((bytes) => Math.floor(bytes / MATRIX_BYTES))
          .catch(() => 0);
        storageHere.then((storage) => render(Object.assign(shown, { storage })));
      }
    },
  };
}
