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

/** @param {'replaceState' | 'pushState'} how */
function writeAddress(how = 'replaceState') {
  clearTimeout(timer);
  writtenAt = performance.now();
  const address = new URL(location.href);
  address.search = entry?.query ?? '';
  // It is no setting, but Back brings a frame to the address that it last had.
  const caption = lab.getAttribute('caption');
  if (caption) {
    address.searchParams.set('caption', caption);
  }
  // A bare address stays bare until the reader changes something.
  if (address.href !== location.href && (location.search || entry?.query !== firstQuery)) {
    history[how](history.state, '', address);
  }
}

lab.addEventListener('lab-change', () => {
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

window.addEventListener('popstate', () => {
  const [wanted, present] = [location.search, entry?.query].map((query) => new URLSearchParams(query));
  // Going back does not undo the reader's choice of language or theme.
  for (const key of ['lang', 'theme'].filter((each) => present.has(each))) {
    wanted.set(key, String(present.get(key)));
  }
  clearTimeout(timer);
  entry = undefined;
  lab.query = wanted.toString();
  entry ??= { query: announcedQuery(), exp: lab.values.exp };
});
