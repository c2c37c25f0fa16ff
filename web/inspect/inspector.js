// The pages that look inside a draw. While none is open, nothing is recorded.
import { fill, make, setText } from '../ui/dom.js';
import { fieldInUse } from '../ui/focus.js';
import { createArrayPage } from './array.js';
import { createCallsPage } from './calls.js';
import { createDiagramPage } from './diagram.js';
import { createFetchPage } from './fetch.js';
import { listenForClicks, showsSelection } from './picture.js';
import { nearestIn, selectionIn, settingsOf } from './selection.js';
import { createShadersPage } from './shaders.js';
import { createTimelinePage } from './timeline.js';

/**
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {() => void} refresh after a frame
 *
 * @typedef {import('../ui/types.js').Context & Requests} PageContext
 *
 * @typedef {object} Requests each also has the page refreshed as soon as the result is drawn
 * @property {import('../bridge/session.js').Ask} tell
 * @property {(selection: import('./selection.js').Selection | null) => void} select
 */

/** @type {Record<string, (context: PageContext) => Page>} */
export const PAGES = {
  timeline: createTimelinePage,
  diagram: createDiagramPage,
  calls: createCallsPage,
  array: createArrayPage,
  fetch: createFetchPage,
  shaders: createShadersPage,
};

// The timeline shows real times, so it does without the inspector, which would lengthen them.
const needsInspector = (/** @type {string} */ panel) => panel in PAGES && panel !== 'timeline';

/**
 * Panels are remade when the language or the experiment changes. The new one
 * carries on with the old one's recording, so that a selection survives a change of language.
 * @type {WeakMap<import('../bridge/session.js').Session, { recording: boolean, exp: unknown, panel: string, selection: string }>}
 */
const memories = new WeakMap();

/**
 * @param {import('../ui/types.js').Context} context
 * @returns {import('../ui/types.js').Panel}
 */
export function createInspector(context) {
  const { text, session, stage, signal } = context;
  const element = make('div', { class: 'inspector' });
  const badge = make('p', { class: 'picked', hidden: true });
  const invitation = make('p', { class: 'pickable' }, text('inspect.invitation'));
  stage.append(badge, invitation);

  const memory = { recording: false, exp: undefined, panel: '', selection: '', ...memories.get(session) };
  memories.set(session, memory);
  /** @type {Record<string, Page>} each made when it is first shown */
  let pages = {};
  let pagesLife = new AbortController();
  /** @type {string | undefined} the panel that is open, or "" */
  let current;

  /** @type {PageContext['tell']} */
  function tell(method, ...args) {
    const answer = session.tell(method, ...args);
    session.settled().catch(() => {});
    return answer;
  }

  /** @type {PageContext['select']} */
  function select(selection) {
    session.change(settingsOf(selection));
    session.settled().catch(() => {});
  }

  /** @param {boolean} on */
  function record(on) {
    if (on !== memory.recording) {
      memory.recording = on;
      tell('inspect', on);
    }
  }

  /** @param {import('../bridge/go.js').State['values']} values */
  function follow(values) {
    const [panel, selection] = [String(values.panel ?? ''), selectionIn(values)];
    const before = { ...memory };
    Object.assign(memory, { exp: values.exp, panel, selection });
    if (panel !== current) {
      show(panel);
    }
    // Only Diagram has its switch.
    if (before.panel === 'diagram' && panel !== 'diagram' && values.upto) {
      session.change({ upto: null });
    }
    if (panel === before.panel && values.exp === before.exp) {
      return;
    }
    // Fetch has nothing to show without a selection. One that is left over from a panel would hold the
    // picture still, and its tint would get in the way of an edited shader.
    if (panel === 'fetch' && !selection) {
      select({ draw: 0, instance: 0, vertex: 0 });
    } else if (selection && selection === before.selection && !showsSelection(panel)) {
      select(null);
    }
  }

  /** @param {string} panel */
  function show(panel) {
    current = panel;
    record(needsInspector(panel));
    if (panel in PAGES) {
      pages[panel] ??= PAGES[panel]({ ...context, tell, select, signal: pagesLife.signal });
    } else {
      pagesLife.abort();
      pagesLife = new AbortController();
      pages = {};
    }
    const cost = needsInspector(panel) && make('p', { class: 'aside cost' }, text('inspect.cost'));
    fill(element, pages[panel]?.element, cost);
    refresh();
  }

  function refresh() {
    const draw = memory.recording || memory.selection ? session.ask('inspectedDraw') : undefined;
    const isDrawn = draw && session.ask('finished') === session.ask('requested');
    const nearest = isDrawn && memory.selection && nearestIn(draw, session.state?.values ?? {});
    if (nearest) {
      // Not from inside the report that is being shown.
      queueMicrotask(() => select(nearest));
    }
    badge.hidden = !draw?.selected;
    invitation.hidden = !badge.hidden;
    if (draw?.selected) {
      const { index, instance, vertex } = draw;
      const named = text(draw.draws > 1 ? 'inspect.badgeOfDraws' : 'inspect.badge', { index, instance, vertex });
      setText(badge, session.state?.inMotion ? text('inspect.paused', { badge: named }) : named);
    }
    pages[current ?? '']?.refresh();
  }

  // The panel opens only once something is hit, since opening it reshapes the picture.
  listenForClicks(/** @type {HTMLElement} */ (stage.querySelector('.picture')), signal, async (x, y) => {
    const { values } = context.lab;
    // A figure has no tabs by which to close a panel again.
    if (context.experiment.claimsClicks?.(values) || (values.ui === 'figure' && !showsSelection(current))) {
      return;
    }
    const clickedIn = current;
    // A tap takes the focus from a field only after the finger has lifted, and on some phones never.
    let leftField = fieldInUse(element);
    const forgetField = () => {
      leftField = undefined;
    };
    leftField?.addEventListener('blur', forgetField, { once: true });
    record(true);
    session.tell('pick', x, y);
    await session.settled().catch(() => {});
    if (signal.aborted || showsSelection(current)) {
      return;
    }
    // On a slow device, the reader may have gone on to another tab, or begun to type where the panel would open.
    const isTyping = ![undefined, leftField].includes(fieldInUse(element));
    const hasMovedOn = current !== clickedIn || element.matches(':focus-within') || isTyping;
    if (session.ask('inspectedDraw')?.selected && !hasMovedOn) {
      session.change({ panel: 'fetch' });
    } else {
      select(null);
      record(needsInspector(current ?? ''));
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
  return { element, onState: ({ values }) => follow(values), onReport: refresh };
}
