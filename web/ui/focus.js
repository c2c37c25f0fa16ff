// What ends a while after its click must not disturb a reader who is typing by then.

/**
 * @param {Element} part any part of the Lab
 * @returns {Element | undefined} the Lab's field that has the keyboard
 */
export function fieldInUse(part) {
  const focused = /** @type {ShadowRoot} */ (part.getRootNode()).activeElement;
  return focused?.matches(':read-write') ? focused : undefined;
}

/** Not while it is in a field, which may be another embed's, the site's, or one beyond the edge of a frame. */
export function mayTakeFocus() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) {
    focused = focused.shadowRoot.activeElement;
  }
  // A field that has just been hidden has the focus until the browser next paints.
  const isInField = focused?.matches(':read-write, iframe') && focused.getClientRects().length > 0;
  return document.hasFocus() && !isInField;
}
