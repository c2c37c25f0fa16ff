// The reader's edits, which outlast the player: for as long as the element does, and on the
// Lab's own page for as long as its tab is open. Only Go reads their lines. docs/saved-data.md has the format.
import { isOwnPage, StoredRecord } from '../../ui/record.js';

/** @import { Session } from '../../bridge/session.js' */

/**
 * @typedef {object} Kept
 * @property {string} lines one for each edit
 * @property {Session} [shownBy] the player that has reported them
 * @property {boolean} [wereDropped] the player may still have edits that are no longer wanted
 */

const record = new StoredRecord('sessionStorage', 'instancing-lab:forest', 1);

/** @type {WeakMap<HTMLElement, Kept>} */
const kept = new WeakMap();

/** @param {HTMLElement} lab */
function keptFor(lab) {
  const known = kept.get(lab) ?? { lines: isOwnPage(lab) ? storedLines() : '' };
  kept.set(lab, known);
  return known;
}

function storedLines() {
  const edits = record.read()?.edits;
  return Array.isArray(edits) ? edits.filter((line) => typeof line === 'string').join('\n') : '';
}

/**
 * A player drops a text if it leaves the forest before building it, so only a report shows that it has the edits.
 * @type {(lab: HTMLElement, session: Session) => void}
 */
export function handBack(lab, session) {
  const { lines, shownBy, wereDropped } = keptFor(lab);
  if (wereDropped || (lines && shownBy !== session)) {
    session.tell('submit', 'edits', lines);
  }
}

/** @type {(lab: HTMLElement, session: Session, lines: string) => void} */
export function keep(lab, session, lines) {
  // Where storage is refused, they last as long as the element.
  if (lines !== keptFor(lab).lines && isOwnPage(lab)) {
    record.write({ edits: lines.split('\n').filter(Boolean) });
  }
  kept.set(lab, { lines, shownBy: session });
}

/** @param {HTMLElement} lab */
export function drop(lab) {
  if (kept.get(lab)?.lines) {
    kept.set(lab, { lines: '', wereDropped: true });
  }
}
