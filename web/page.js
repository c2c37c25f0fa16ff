// The Lab's own page. Its one element reads the address bar, and this writes it.
import './instancing-lab.js';

// Safari throws after 100 history changes in 30 seconds, which a drag can make.
const ADDRESS_DELAY_MS = 350;

const lab = /** @type {import('./element/element.js').InstancingLab} */ (document.querySelector('instancing-lab'));
lab.querySelector('.fallback')?.remove();

/**
 * The element's `query` also has the angle that auto-rotation has reached, which is not the reader's doing.
 * @returns {string}
 */
const announcedQuery = () => Reflect.get(lab, Symbol.for('instancing-lab.announcedQuery')) ?? '';

let timer = 0;
let writtenAt = -Infinity;
/** @type {string | undefined} */
let firstQuery;
/** @type {{ query: string, exp: unknown } | undefined} what the present entry of the history stands for */
let entry;
/** Set while Back or Forward is being followed. */
let isTravelling = false;
/** @type {Map<string, { exp: unknown, value: unknown }>} for each key, where the reader last changed it, and to what */
const lastChanges = new Map();
/** @type {Record<string, unknown>} */
let shownValues = {};

function noteChanges() {
  const { values } = lab;
  for (const [key, value] of Object.entries(values)) {
    if (values.exp === shownValues.exp && value !== shownValues[key]) {
      lastChanges.set(key, { exp: values.exp, value });
    }
  }
  shownValues = values;
}

/** @param {'replaceState' | 'pushState'} how */
function writeAddress(how = 'replaceState') {
  clearTimeout(timer);
  writtenAt = performance.now();
  const address = new URL(location.href);
  address.search = entry?.query ?? '';
  // They are no settings, but Back brings a frame to the address that it last had.
  const others = { caption: lab.getAttribute('caption'), still: new URLSearchParams(location.search).get('still') };
  for (const [key, value] of Object.entries(others)) {
    if (value) {
      address.searchParams.set(key, value);
    }
  }
  // A bare address stays bare until the reader changes something.
  if (address.href !== location.href && (location.search || entry?.query !== firstQuery)) {
    history[how](history.state, '', address);
  }
}

lab.addEventListener('lab-change', () => {
  if (isTravelling) {
    return;
  }
  noteChanges();
  const next = { query: announcedQuery(), exp: lab.values.exp };
  firstQuery ??= next.query;
  // A frame's entries would stand between the reader and the page before the article.
  if (entry && entry.exp !== next.exp && window.top === window) {
    writeAddress();
    entry = next;
    writeAddress('pushState');
    return;
  }
  entry = next;
  clearTimeout(timer);
  const wait = writtenAt + ADDRESS_DELAY_MS - performance.now();
  if (wait > 0) {
    timer = setTimeout(writeAddress, wait);
  } else {
    writeAddress();
  }
});

// An entry stands for one experiment. The element's `query` would also reset the settings of all the others.
window.addEventListener('popstate', () => {
  const wanted = new URLSearchParams(location.search);
  clearTimeout(timer);
  isTravelling = true;
  lab.set({ exp: wanted.get('exp') });
  const [{ values }, present] = [lab, new URLSearchParams(announcedQuery())];
  // Going back does not undo the reader's language or theme, nor what they set in a step that shares the key.
  const stays = (/** @type {string} */ key) => {
    const last = lastChanges.get(key);
    return ['lang', 'theme'].includes(key)
      ? present.has(key)
      : last && last.exp !== values.exp && last.value === values[key];
  };
  const keys = Object.keys(values).map((key) => [key, (stays(key) ? present : wanted).get(key)]);
  lab.set(Object.fromEntries(keys));
  shownValues = lab.values;
  isTravelling = false;
  entry = { query: announcedQuery(), exp: lab.values.exp };
  writeAddress();
});
