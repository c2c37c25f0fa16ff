// With no capture, the ways to get one. With one, what is wrong in it.
import { settingsOf } from '../../inspect/selection.js';
import { fill, make, setText } from '../../ui/dom.js';
import { acceptDrops } from '../../ui/drops.js';
import { createInside, drawList } from './draws.js';
import { openerOf } from './opener.js';
import { createSteps, shippedFile } from './steps.js';
import { verdictOf } from './verdict.js';

/** @import { View } from './go.js' */

const SAMPLES = ['heap', 'black', 'loop'];

/** @type {import('../../ui/types.js').Factory} */
export function createCapturePanel(given) {
  const { text, session, lab, stage, signal } = given;
  /** @type {import('../../inspect/inspector.js').PageContext} */
  const context = {
    ...given,
    tell: (method, ...args) => session.tell(method, ...args),
    select(selection) {
      session.change(settingsOf(selection));
      session.settled().catch(() => {});
    },
  };
  const opener = openerOf(lab);
  // The opener keeps the reason, for the message.
  const open = (/** @type {Blob | Promise<Blob> | undefined} */ file) =>
    file && opener.open(session, file).catch(() => {});
  /** @type {(key: string, style: string, onclick: () => void) => HTMLElement} */
  const button = (key, style, onclick) =>
    make('button', { type: 'button', class: style, 'data-focus': key, onclick }, text(key));

  const input = make('input', { type: 'file', hidden: true });
  input.addEventListener('change', () => {
    open(input.files?.[0]);
    input.value = '';
  });
  acceptDrops(/** @type {HTMLElement} */ (stage.closest('.lab')), stage, signal, ({ files }) => open(files[0]));
  const pick = button('own.pick', 'button', () => input.click());
  const invitation = make('div', { class: 'capture-invitation' }, make('p', {}, text('own.drop')), pick);
  const screen = make('p', { class: 'capture-screen' }, text('own.screen'));
  const samples = make(
    'div',
    { class: 'capture-samples' },
    make('span', {}, text('own.samples')),
    ...SAMPLES.map((name) => button(`own.sample.${name}`, 'button', () => open(shippedFile(`samples/${name}.json`)))),
  );

  const [name, counts] = [make('b'), make('span')];
  const another = button('own.another', 'quiet', () => input.click());
  const bar = make(
    'p',
    { class: 'capture-file' },
    name,
    counts,
    another,
    button('own.close', 'quiet', () => opener.close(session)),
  );
  const status = make('p', { class: 'capture-status', role: 'status' });
  const verdict = make('div', { class: 'capture-verdict', tabindex: -1 });
  const steps = createSteps(given);
  const [heading, again] = [make('h3', {}, text('own.record')), make('summary', {}, text('own.recordAgain'))];
  const recording = make('div', { class: 'capture-recording' });
  const inside = createInside(context);
  const main = make('div', { class: 'capture-main' }, input, status, bar, verdict, recording);
  const element = make(
    'div',
    { class: 'capture' },
    main,
    make('div', { class: 'capture-aside' }, samples, inside.element),
  );
  stage.append(invitation, screen, inside.badge);
  signal.addEventListener('abort', () => {
    for (const part of [invitation, screen, inside.badge]) {
      part.remove();
    }
  });

  function showStatus() {
    const { waiting, failure } = opener;
    setText(status, waiting ? text('own.opening') : failure ? text(`failure.${failure.code}`, failure.args) : '');
    status.classList.toggle('refused', !waiting && Boolean(failure));
    setText(name, opener.name);
  }
  opener.addEventListener('change', showStatus, { signal });
  showStatus();

  /** @type {string | undefined} the topic of the file on show, or "" */
  let shown;
  /** @param {View['opened']} opened */
  function showFile(opened) {
    const hadFocus = [element, invitation].some((part) => part.matches(':focus-within'));
    shown = opened?.topic ?? '';
    invitation.hidden = samples.hidden = Boolean(opened);
    bar.hidden = verdict.hidden = !opened;
    fill(verdict, ...(opened ? [...verdictOf(context, opened), drawList(context, opened)] : []));
    fill(recording, ...(opened ? [make('details', {}, again, steps.element)] : [heading, steps.element]));
    setText(counts, opened ? text('own.file', { frame: opened.frame }) : '');
    // The button that was pressed may be gone.
    if (hadFocus) {
      (opened ? verdict : pick).focus();
    }
  }
  showFile(null);

  return {
    element,
    onState: steps.onState,
    onReport({ subject }) {
      const { opened, chosen } = /** @type {View} */ (subject.detail);
      if ((opened?.topic ?? '') !== shown) {
        showFile(opened);
      }
      inside.element.hidden = screen.hidden = !chosen;
      inside.show(chosen);
      for (const row of verdict.querySelectorAll('[data-row]')) {
        row.setAttribute('aria-current', String(row.getAttribute('data-row') === String(chosen?.row)));
      }
    },
  };
}
