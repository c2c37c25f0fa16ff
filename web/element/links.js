// Links in an article's prose that set an embed: <a href="…?divisor=2" data-lab="the embed's id">.
// Where this cannot run, they are ordinary links to the full page.

/**
 * @param {Element} embed the element, or the iframe that holds it
 * @param {(settings: Record<string, string>) => void} onFollow
 * @param {AbortSignal} signal
 */
export function followLinks(embed, onFollow, signal) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const link = /** @type {Element} */ (event.target).closest?.('a[href][data-lab]');
    // With one of these keys, the reader is asking for a new tab.
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    // In a folded part of the article, the reader would see nothing happen.
    const isFolded = embed.closest('details:not([open])');
    if (isPlain && !isFolded && embed.id && link?.getAttribute('data-lab') === embed.id) {
      event.preventDefault();
      onFollow(Object.fromEntries(new URLSearchParams(/** @type {HTMLAnchorElement} */ (link).search)));
      embed.scrollIntoView({ block: 'nearest' });
    }
  };
  embed.ownerDocument.addEventListener('click', onClick, { signal });
}
