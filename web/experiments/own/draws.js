// The frame's draws, and the inside of the one that is chosen.
import { createArrayPage } from '../../inspect/array.js';
import { createScrubber } from '../../inspect/scrubber.js';
import { createStrips } from '../../inspect/strips.js';
import { chips } from '../../ui/chips.js';
import { fill, make, setText, whenChanged } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { highlight } from '../../ui/highlight.js';
import { openerOf } from './opener.js';

/** @import { Chosen, Opened } from './go.js' */
/** @typedef {import('../../inspect/inspector.js').PageContext} Context */

/** In the order of internal/diagnose. */
const PLACES = ['inView', 'aside', 'clipped', 'behind', 'collapsed', 'zeroW', 'notFinite', 'notTraced'];

/** @type {(context: Context, opened: Opened) => HTMLElement} */
export function drawList({ text, select }, { rows, unlisted }) {
  const items = rows.map(({ number, repeats, line, at, outcome }) => {
    const onclick = () => select({ draw: number, instance: 0, vertex: 0 });
    const button = make(
      'button',
      { type: 'button', 'data-row': number, onclick },
      make('b', {}, formatNumber(number)),
      make('code', {}, ...highlight(line), repeats > 1 && make('strong', {}, ` × ${formatNumber(repeats)}`)),
      make('small', {}, make('span', { 'data-outcome': outcome }, text(`own.outcome.${outcome}`)), at),
    );
    return make('li', {}, button);
  });
  return make(
    'div',
    { class: 'capture-draws', hidden: rows.length === 0 },
    make('h3', {}, text('own.draws')),
    make('ol', {}, ...items),
    unlisted > 0 && make('p', { class: 'aside' }, text('own.unlisted', { draws: unlisted })),
  );
}

/** @param {Context} context */
export function createInside(context) {
  const { text, lab } = context;
  const opener = openerOf(lab);
  /** @type {Chosen | undefined} */
  let chosen;
  const [scrubber, strips] = [createScrubber(context), createStrips(text)];
  const array = createArrayPage(context, () => chosen ?? {});
  array.element.append(make('p', { class: 'aside' }, text('own.steps')));
  const nothing = make('p', { class: 'aside' }, text('own.noBytes'));
  const bytes = make('div', { class: 'page diagram' }, scrubber.element, strips.element, nothing);
  const tabs = chips({
    name: 'inside',
    label: text('own.inside'),
    choices: Object.entries({ bytes: text('own.bytes'), array: text('panel.array') }),
    current: opener.tab,
    onChoose(tab) {
      opener.tab = tab;
      render();
    },
  });
  const legend = make('p', { class: 'capture-legend' });
  const showLanded = whenChanged((/** @type {Record<string, number>} */ landed) => {
    const counts = PLACES.filter((place) => landed[place]).map((place) =>
      make(
        'span',
        { 'data-place': place },
        make('b', {}, formatNumber(landed[place])),
        ` ${text(`own.place.${place}`)}`,
      ),
    );
    fill(legend, counts.length > 0 && make('span', {}, text('own.landed')), ...counts);
  });
  const badge = make('p', { class: 'picked', hidden: true });

  function render() {
    badge.hidden = !chosen?.draw?.selected || !chosen.draw.fetched;
    bytes.hidden = opener.tab !== 'bytes';
    array.element.hidden = !bytes.hidden;
    if (!chosen?.draw) {
      return;
    }
    const { draw, landed, place } = chosen;
    showLanded(landed);
    setText(badge, text('own.selected', { instance: draw.instance, place: text(`own.place.${place}`) }));
    nothing.hidden = draw.fetched;
    scrubber.show(draw);
    strips.show(draw);
    if (bytes.hidden) {
      array.refresh();
    }
  }
  return {
    element: make(
      'div',
      { class: 'capture-inside' },
      legend,
      tabs,
      make('div', { class: 'inspector' }, bytes, array.element),
    ),
    badge,
    /** @param {Chosen | null} next */
    show(next) {
      chosen = next ?? undefined;
      render();
    },
  };
}
