// The panel that is open with the picture, and the tabs that choose it.
import { createInspector, PAGES } from '../inspect/inspector.js';
import { fill, make, whenChanged } from '../ui/dom.js';

/** @typedef {import('../ui/types.js').Panel} Panel */

/** @type {(panel: string, experiment: import('../ui/types.js').Experiment) => boolean} */
const needsWebGL = (panel, { diagram }) => panel in PAGES && !(panel === 'diagram' && diagram);

/** @type {import('../ui/types.js').Factory} */
export function createPanelTabs({ text, session, state, experiment }) {
  const all = state.settings.find(({ key }) => key === 'panel')?.choices ?? [];
  const ids = all.filter((id) => !state.webGPU || !needsWebGL(id, experiment));
  const tabs = ids.map((id) => {
    const onclick = () => session.change({ panel: state.values.panel === id ? null : id });
    return make(
      'button',
      { type: 'button', 'data-page': id, 'data-focus': `panel-${id}`, onclick },
      text(`panel.${id}`),
    );
  });
  const close = make('button', { type: 'button', class: 'close', 'aria-label': text('closePanel') }, '×');
  close.addEventListener('click', () => {
    tabs[ids.indexOf(String(state.values.panel))]?.focus();
    session.change({ panel: null });
  });
  const label = make('span', { 'aria-hidden': 'true' }, text('inspect'));
  return {
    element: make('div', { class: 'pages', role: 'group', 'aria-label': text('inspect') }, label, ...tabs, close),
    onState(next) {
      state = next;
      close.hidden = !state.values.panel;
      for (const tab of tabs) {
        tab.setAttribute('aria-pressed', String(tab.dataset.page === state.values.panel));
      }
    },
  };
}

/** @type {import('../ui/types.js').Factory} */
function createApology({ text, experiment }) {
  const element = make('p', { class: 'aside' }, text('notInspected'));
  return {
    element,
    onState({ values }) {
      element.hidden = !needsWebGL(String(values.panel), experiment);
    },
  };
}

/**
 * @param {import('../ui/types.js').Context} context
 * @param {Record<string, HTMLElement | undefined>} cards by panel: each has a place of its own, and is borrowed from there
 * @returns {Panel}
 */
export function createDock(context, cards) {
  const inspector = context.state.webGPU ? createApology(context) : createInspector(context);
  const borrowed = make('div');
  const vacancy = new Comment();
  // It may scroll, so the keyboard has to reach it.
  const element = make('div', { class: 'dock', tabindex: 0, role: 'group' }, borrowed, inspector.element);
  const show = whenChanged((/** @type {string} */ id) => {
    vacancy.replaceWith(...borrowed.children);
    cards[id]?.replaceWith(vacancy);
    fill(borrowed, cards[id]);
    element.setAttribute('aria-label', context.text(id ? `panel.${id}` : 'inspect'));
    element.scrollTop = 0;
  });
  return {
    element,
    onState(state) {
      show(String(state.values.panel ?? ''));
      inspector.onState?.(state);
    },
    onReport: inspector.onReport,
  };
}
