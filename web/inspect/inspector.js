// "Look inside": a folded card with four pages. Closed, it is only its heading.
import { fill, make } from '../ui/dom.js';
import { createArrayPage } from './array.js';
import { createCallsPage } from './calls.js';
import { createShadersPage } from './editor.js';
import { createFetchPage } from './fetch.js';
import { listenForPicks } from './picture.js';

/**
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {() => void} refresh after a frame
 *
 * @typedef {import('../ui/types.js').Context & { tell: import('../bridge/session.js').Ask }} PageContext
 *   tell also has the page refreshed as soon as the result is drawn
 */

/** @type {Record<string, (context: PageContext) => Page>} */
const PAGES = { calls: createCallsPage, array: createArrayPage, fetch: createFetchPage, shaders: createShadersPage };

/**
 * Panels are remade when the language or the experiment changes. The new one
 * carries on from the old, so that edits survive a change of language.
 * @type {WeakMap<import('../bridge/session.js').Session, { page: string, card: HTMLDetailsElement }>}
 */
const memories = new WeakMap();

/** @type {import('../ui/types.js').Factory} */
export function createInspector(context) {
  const { text, session, signal } = context;
  const body = make('div', { class: 'inspector-body' });
  const summary = make(
    'summary',
    { 'data-focus': 'inspect' },
    make('h2', {}, text('inspect')),
    make('span', {}, text('inspect.summary')),
  );
  const earlier = memories.get(session);
  const card = make('details', { class: 'inspector card', open: Boolean(earlier?.card.open) }, summary, body);
  const memory = { page: earlier?.page ?? 'calls', card };
  memories.set(session, memory);

  /** @type {AbortController | undefined} defined while the card is open */
  let life;
  /** @type {(() => void) | undefined} */
  let refresh;
  const follow = () => {
    if (signal.aborted || card.open === Boolean(life)) {
      return;
    }
    life?.abort();
    life = card.open ? new AbortController() : undefined;
    session.tell('inspect', card.open);
    fill(body);
    refresh = life && unfold(body, { ...context, signal: life.signal }, memory);
  };
  card.addEventListener('toggle', follow);

  signal.addEventListener('abort', () => {
    life?.abort();
    // By then the next panel has been made, if there is to be one.
    queueMicrotask(() => {
      if (memories.get(session) === memory) {
        memories.delete(session);
        if (card.open) {
          session.tell('inspect', false);
        }
      }
    });
  });
  return { element: card, onReport: () => refresh?.() };
}

/**
 * @param {HTMLElement} body
 * @param {import('../ui/types.js').Context} context its signal ends when the card closes
 * @param {{ page: string, card: HTMLDetailsElement }} memory
 * @returns {() => void} refreshes the page that is showing
 */
function unfold(body, context, memory) {
  const { text, session, stage, signal } = context;
  /** @type {PageContext} */
  const pageContext = {
    ...context,
    tell(method, ...args) {
      const answer = session.tell(method, ...args);
      session.settled().catch(() => {});
      return answer;
    },
  };
  const pages = Object.fromEntries(Object.entries(PAGES).map(([id, create]) => [id, create(pageContext)]));
  const buttons = Object.keys(PAGES).map((id) =>
    make(
      'button',
      { type: 'button', 'data-page': id, 'data-focus': `inspect-${id}`, onclick: () => turnTo(id) },
      text(`inspect.${id}`),
    ),
  );

  /** @param {string} id */
  function show(id) {
    memory.page = id;
    for (const button of buttons) {
      button.setAttribute('aria-pressed', String(button.dataset.page === id));
      pages[button.dataset.page ?? ''].element.hidden = button.dataset.page !== id;
    }
    pages[id].refresh();
  }

  /** @param {string} id */
  function turnTo(id) {
    // Fetch has nothing to show without a selection, and the tint would get in
    // the way of an edited shader.
    const selected = session.ask('inspectedDraw')?.selected;
    if (id === 'fetch' && !selected) {
      pageContext.tell('select', { draw: 0, instance: 0, vertex: 0 });
    } else if (selected && (id === 'calls' || id === 'shaders')) {
      pageContext.tell('select', null);
    }
    show(id);
  }

  const picture = /** @type {HTMLElement} */ (stage.querySelector('.picture'));
  listenForPicks(picture, pageContext, () => show(memory.page === 'array' ? 'array' : 'fetch'));
  const badge = make('p', { class: 'picked', hidden: true });
  stage.append(badge);

  // An embed's details can be folded away with the card still open inside.
  const observer = new ResizeObserver(([entry]) => {
    if (entry.contentRect.width === 0) {
      memory.card.open = false;
    }
  });
  observer.observe(memory.card);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    badge.remove();
  });

  fill(
    body,
    make('div', { class: 'pages', role: 'group', 'aria-label': text('inspect') }, ...buttons),
    ...Object.values(pages).map((page) => page.element),
    make('p', { class: 'aside' }, text('inspect.cost')),
  );
  show(memory.page);
  return () => {
    const draw = session.ask('inspectedDraw');
    badge.hidden = !draw?.selected;
    badge.textContent = draw?.selected
      ? text(draw.draws > 1 ? 'inspect.badgeOfDraws' : 'inspect.badge', {
          index: draw.index,
          instance: draw.instance,
          vertex: draw.vertex,
        })
      : '';
    pages[memory.page].refresh();
  };
}
