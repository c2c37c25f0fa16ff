// The Lab's own page. Its one element reads the address bar, and this writes it.
import './instancing-lab.js';

// Safari throws after 100 history changes in 30 seconds, which a drag can make.
const ADDRESS_DELAY_MS = 350;

const lab = /** @type {import('./element/element.js').InstancingLab} */ (document.querySelector('instancing-lab'));
lab.querySelector('.fallback')?.remove();

let timer = 0;
let writtenAt = -Infinity;

function writeAddress() {
  writtenAt = performance.now();
  const address = new URL(location.href);
  address.search = lab.query;
  // It is no setting, but Back brings a frame to the address that it last had.
  const caption = lab.getAttribute('caption');
  if (caption) {
    address.searchParams.set('caption', caption);
  }
  // A bare address stays bare until the reader changes something.
  if (address.href !== location.href && (location.search || lab.query !== firstQuery)) {
    history.replaceState(history.state, '', address);
  }
}

/** @type {string | undefined} */
let firstQuery;

lab.addEventListener('lab-change', () => {
  firstQuery ??= lab.query;
  clearTimeout(timer);
  const wait = writtenAt + ADDRESS_DELAY_MS - performance.now();
  if (wait > 0) {
    timer = setTimeout(writeAddress, wait);
  } else {
    writeAddress();
  }
});
