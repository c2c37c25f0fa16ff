// An embed's last line: what it shows, what to try, and the ways to more.
import { fill, make, prose, setText, whenChanged } from '../ui/dom.js';
import { shownControls } from '../ui/shown.js';
import { nameOf } from '../ui/text.js';
import { linkTo } from './actions.js';

/**
 * @param {import('../ui/types.js').Context} context
 * @param {HTMLElement} details what the footer's button unfolds
 * @returns {import('../ui/types.js').Panel}
 */
export function createFooter({ text, lab, session, state, experiment, home }, details) {
  const toggle = make('button', { type: 'button', class: 'quiet', 'data-focus': 'details' });
  /** @param {boolean} open */
  const unfold = (open) => {
    details.hidden = !open;
    toggle.setAttribute('aria-expanded', String(open));
    setText(toggle, text(open ? 'fewerDetails' : 'details'));
  };
  unfold(false);
  toggle.addEventListener('click', () => unfold(Boolean(details.hidden)));

  const link = make('a', { class: 'quiet', target: '_blank', rel: 'noopener' }, text('openFull'));
  const aim = () => {
    const address = linkTo(lab);
    link.hidden = !address;
    link.href = address ?? '';
  };
  // The camera turns with no change of state.
  for (const type of ['pointerenter', 'pointerdown', 'focus', 'click']) {
    link.addEventListener(type, aim);
  }
  const [name, hint] = [make('strong'), make('p', { class: 'hint' })];
  // A panel's button may lead to another experiment, in an embed that has no course to come back by.
  const back =
    home !== state.values.exp &&
    !shownControls(state).includes('exp') &&
    make(
      'button',
      { type: 'button', class: 'quiet back', onclick: () => session.change({ exp: home }) },
      text('backTo', { name: text(`${home}.name`) }),
    );
  const showHint = whenChanged((/** @type {{ caption: string, key: string }} */ { caption, key }) =>
    fill(hint, ...(caption ? [caption] : prose(text(key)))),
  );
  // The panel opens above, where a frame's details would hide it.
  const followPanel = whenChanged(() => unfold(false));
  return {
    element: make('div', { class: 'footer-row' }, name, back || hint, toggle, link),
    onState(next) {
      const { values, settings } = next;
      const method = settings.find(({ role }) => role === 'method');
      setText(name, nameOf(text, String(values.exp), method && String(values[method.key])));
      const caption = lab.getAttribute('caption')?.trim() ?? '';
      showHint({ caption, key: values.panel && !experiment.preview ? `panel.${values.panel}.hint` : hintFor(next) });
      followPanel(values.panel);
      aim();
    },
  };
}

/**
 * A hint may speak of any main control or figure. With one of them hidden, the title stands in.
 * @param {import('../bridge/go.js').State} state
 */
function hintFor(state) {
  const { values, settings } = state;
  const shown = shownControls(state);
  const isThere = (/** @type {import('../bridge/go.js').Setting} */ { key, role }) =>
    shown.includes(key) && !(role === 'method' && state.idle.includes(key));
  const whole = values.figures && settings.every((setting) => setting.place !== 'main' || isThere(setting));
  return `${values.exp}.${whole ? 'hint' : 'title'}`;
}
