// All the strips of bytes that one draw reads, and the locations that read nothing.
import { fill, make, whenChanged } from '../ui/dom.js';
import { createStrip } from './strip.js';

/** @import { Draw, Location, Strip } from '../bridge/go.js' */

/** @type {(draw: Draw, strip: Strip) => Location[]} */
const locationsIn = (draw, strip) => draw.locations.filter(({ location }) => strip.locations.includes(location));

/** What does not change as the selection moves. */
const shapeOf = (/** @type {Strip} */ { buffer, step, divisor }) => /** @type {Strip} */ ({ buffer, step, divisor });
const placeOf = (/** @type {Location} */ { location, input }) => /** @type {Location} */ ({ location, input });

/** @param {import('../ui/text.js').Text} text */
export function createStrips(text) {
  const element = make('div', { class: 'strips' });
  /** @type {ReturnType<typeof createStrip>[]} */
  let strips = [];
  const remake = whenChanged((/** @type {[[Strip, Location[]][], Location[]]} */ [shapes, unread]) => {
    strips = shapes.map(([shape, locations]) => createStrip(text, shape, locations));
    const faults = unread.map(({ location, enabled }) =>
      make(
        'p',
        { class: 'fault', 'data-location': location },
        text(enabled ? 'diagram.noBuffer' : 'diagram.disabled', { location }),
      ),
    );
    fill(
      element,
      ...strips.map((strip) => strip.element),
      faults.length > 0 && make('div', { class: 'others' }, ...faults),
    );
  });
  return {
    element,
    /** @param {Draw | null | undefined} draw */
    show(draw) {
      const read = draw?.strips.map((strip) => /** @type {const} */ ([strip, locationsIn(draw, strip)])) ?? [];
      remake([
        read.map(([strip, locations]) => [shapeOf(strip), locations.map(placeOf)]),
        draw?.locations.filter(({ enabled, buffer, input }) => (enabled ? !buffer : input.name)) ?? [],
      ]);
      for (const [index, [strip, locations]] of read.entries()) {
        strips[index].show(strip, locations);
      }
    },
  };
}
