// What an author has entered in the Embed dialog. It lasts as long as the tab.
import { StoredRecord } from '../ui/record.js';

// A stored format, described in docs/saved-data.md.
const record = new StoredRecord('sessionStorage', 'instancing-lab.embed', 1);

/**
 * @typedef {object} Still
 * @property {string} name of the file that was saved
 * @property {string} picture the settings that it shows
 * @property {boolean} used
 *
 * @typedef {object} Figure what was entered for one experiment
 * @property {string} [caption]
 * @property {string} [topic] the id of the figure's topic, or empty for the picture on the page
 * @property {Still} [still]
 * @property {Settings} [chosen] in the dialog
 * @property {Settings} [onPage] what the page had at the time
 *
 * @typedef {{ panel: string, figures: boolean, controls: string[] }} Settings
 * @typedef {{ site?: Record<string, string>, figures: Record<string, Figure> }} Draft
 */

/** @type {Draft | undefined} */
let draft;

/** @returns {Draft} to change, and then to save */
export function openDraft() {
  const stored = record.read();
  draft ??= { site: stored?.site, figures: { ...stored?.figures } };
  return draft;
}

/** Where storage is refused, it lasts as long as the page. */
export function saveDraft() {
  record.write({ ...draft });
}

/**
 * The page has these settings too. Whichever of the two the author changed last holds.
 * @param {Figure} figure
 * @param {Settings} onPage
 * @returns {Settings}
 */
export function latestOf(figure, onPage) {
  /** @type {<Key extends keyof Settings>(key: Key) => Settings[Key]} */
  const latest = (key) =>
    (String(figure.onPage?.[key]) === String(onPage[key]) && figure.chosen ? figure.chosen : onPage)[key];
  return { panel: latest('panel'), figures: latest('figures'), controls: latest('controls') };
}
