// The four pages that look inside a draw. While none is open, nothing is recorded.
import { fill, make, setText } from '../ui/dom.js';
import { createArrayPage } from './array.js';
import { createCallsPage } from './calls.js';
import { createShadersPage } from './editor.js';
import { createFetchPage } from './fetch.js';
import { listenForClicks } from './picture.js';

/**
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {() => void} refresh after a frame
 *
 * @typedef {import('../ui/types.js').Context & { tell: import('../bridge/session.js').Ask }} PageContext
 *   tell also has the page refreshed as soon as the result is drawn
 */

/** @type {Record<string, (context: PageContext) => Page>} */
export const PAGES = {
  calls: createCallsPage,
  array: createArrayPage,
  fetch: createFetchPage,
  shaders: createShadersPage,
};

/**
 * Panels are remade when the language or the experiment changes. The new one
 * carries on with the old one's recording, so that edits survive a change of language.
 * @type {WeakMap<import('../bridge/session.js').Session, { recording: boolean }>}
 */
const memories = new WeakMap();

/**
 * @param {import('../ui/types.js').Context} context
 * @returns {{ element: HTMLElement, show: (panel: string) => void, onReport: () => void }} show takes "" for no panel
 */
export function createInspector(context) {
  const { text, session, stage, signal } = context;
  const element = make('div', { class: 'inspector' });
  const badge = make('p', { class: 'picked', hidden: true });
  const invitation = make('p', { class: 'pickable' }, text('inspect.invitation'));
  stage.append(badge, invitation);

  const memory = { recording: Boolean(memories.get(session)?.recording) };
  memories.set(session, memory);
  /** @type {Record<string, Page>} each made when it is first shown */
  let pages = {};
  let pagesLife = new AbortController();
  let current = '';

  /** @type {PageContext['tell']} */
  function tell(method, ...args) {
    const answer = session.tell(method, ...args);
    session.settled().catch(() => {});
    return answer;
  }

  /** @param {boolean} on */
  function record(on) {
    if (on !== memory.recording) {
      memory.recording = on;
      tell('inspect', on);
    }
    if (!on) {
      pagesLife.abort();
      pagesLife = new AbortController();
      pages = {};
    }
  }

  const isEdited = () =>
    Boolean(
      session
        .ask('inspectedPrograms')
        ?.list.some(
          ({ current, original }) => current.vertex !== original.vertex || current.fragment !== original.fragment,
        ),
    );

  /** @param {string} panel */
  function show(panel) {
    current = panel;
    record(panel in PAGES || (panel !== '' && isEdited()));
    // Fetch has nothing to show without a selection, and the tint would get in
    // the way of an edited shader.
    const selected = session.ask('inspectedDraw')?.selected;
    if (panel === 'fetch' && !selected) {
      tell('select', { draw: 0, instance: 0, vertex: 0 });
    } else if (selected && panel !== 'fetch' && panel !== 'array') {
      tell('select', null);
    }
    if (panel in PAGES) {
      pages[panel] ??= PAGES[panel]({ ...context, tell, signal: pagesLife.signal });
    }
    fill(element, pages[panel]?.element, pages[panel] && make('p', { class: 'aside cost' }, text('inspect.cost')));
    refresh();
  }

  function refresh() {
    const draw = memory.recording ? session.ask('inspectedDraw') : undefined;
    badge.hidden = !draw?.selected;
    invitation.hidden = !badge.hidden;
    if (draw?.selected) {
      const { index, instance, vertex } = draw;
      setText(badge, text(draw.draws > 1 ? 'inspect.badgeOfDraws' : 'inspect.badge', { index, instance, vertex }));
    }
    pages[current]?.refresh();
  }

  // The panel opens only once something is hit, since opening it reshapes the picture.
  listenForClicks(/** @type {HTMLElement} */ (stage.querySelector('.picture')), signal, async (x, y) => {
    if (context.experiment.claimsClicks?.(context.lab.values)) {
      return;
    }
    record(true);
    session.tell('pick', x, y);
    await session.settled().catch(() => {});
    if (signal.aborted || current === 'fetch' || current === 'array') {
      return;
    }
    if (session.ask('inspectedDraw')?.selected) {
      session.change({ panel: 'fetch' });
    } else {
      show(current);
    }
  });

  signal.addEventListener('abort', () => {
    pagesLife.abort();
    badge.remove();
    invitation.remove();
    // By then the next inspector has been made, if there is to be one.
    queueMicrotask(() => {
      if (memories.get(session) === memory) {
        memories.delete(session);
        record(false);
      }
    });
  });
  return { element, show, onReport: refresh };
}
