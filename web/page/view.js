// Lays the page out and keeps its panels up to date.
import { Failure } from '../bridge/failure.js';
import * as listed from '../experiments/index.js';
import { make } from '../ui/dom.js';
import { layOut } from './layout.js';
import { Shell } from './shell.js';
import { textFor } from './texts.js';

// Figures that change faster than this cannot be read.
const REPORT_EVERY_MS = 250;

/** @type {Record<string, import('../ui/types.js').Experiment>} */
const EXPERIMENTS = { ...listed };

/** @import { Look } from './shell.js' */

export class View {
  text = textFor('en');
  stage;

  #root;
  #lab;
  #shell;
  /** @type {Look} */
  #look = { lang: 'en', dark: false, ui: '' };
  /** @type {import('../bridge/session.js').Session | undefined} */
  #session;
  /** @type {import('../bridge/go.js').State | undefined} */
  #state;
  /** @type {import('../ui/types.js').Panel[]} */
  #panels = [];
  #panelLife = new AbortController();
  #madeFor = '';
  #home = '';
  #reportTimer = 0;
  #reportedAt = -Infinity;
  #changedSinceReport = false;

  /**
   * @param {ShadowRoot} root
   * @param {import('../module.js').InstancingLab} lab
   * @param {() => void} onProceed for the stage's button
   */
  constructor(root, lab, onProceed) {
    this.#root = root;
    this.#lab = lab;
    const styled = Object.keys(EXPERIMENTS).filter((id) => EXPERIMENTS[id].styled);
    this.#shell = new Shell(root, lab, { text: this.text, styled, onProceed });
    this.stage = this.#shell.stage;
    // Seen from outside, a key typed in a field comes from the element itself,
    // and a site would take "/" for its search shortcut.
    for (const type of ['keydown', 'keypress', 'keyup']) {
      root.addEventListener(type, (event) => {
        if (/** @type {Element} */ (event.target).matches('input, textarea, select')) {
          event.stopPropagation();
        }
      });
    }
  }

  /**
   * @param {Look & { outline: import('./stage.js').Outline, home?: string }} surroundings
   * @param {import('../bridge/session.js').Session} [session] absent while there is no player
   * @param {import('../bridge/go.js').State} [state]
   */
  show({ outline, home = '', ...look }, session, state) {
    this.#home = home;
    this.#changedSinceReport ||= String(state?.link) !== String(this.#state?.link);
    this.#session = session;
    this.#state = session && state;
    if (!session) {
      clearTimeout(this.#reportTimer);
      this.#reportTimer = 0;
    }
    if (JSON.stringify(look) !== JSON.stringify(this.#look)) {
      this.#look = look;
      this.text = textFor(look.lang);
      this.#shell.setLook(look, this.text);
    }
    this.#shell.setOutline(outline);
    this.#render();
    if (!this.#state) {
      this.#shell.clear();
      this.#shell.showWords(outline);
    }
    if (this.#lab.hasAttribute('standalone')) {
      const title = `${this.text(`${outline.experiment}.name`)} · ${this.text('title')}`;
      // The page first adds the step to the browser's history, where the step before must keep its title.
      queueMicrotask(() => {
        document.title = title;
      });
    }
  }

  /** @param {string} text for the experiment that is shown to judge */
  answer(text) {
    const judge = EXPERIMENTS[String(this.#state?.values.exp)]?.answer;
    if (!judge || !this.#session) {
      throw new Failure('noTask');
    }
    return judge(this.#session, this.text, text);
  }

  /** @param {Blob} file for the experiment that is shown to examine */
  loadCapture(file) {
    const load = EXPERIMENTS[String(this.#state?.values.exp)]?.loadCapture;
    if (!load || !this.#session) {
      throw new Failure('noCapture');
    }
    return load(this.#lab, this.#session, this.text, file);
  }

  /** Drops what the experiments have kept of the reader's work. */
  forget() {
    for (const experiment of Object.values(EXPERIMENTS)) {
      experiment.forget?.(this.#lab);
    }
    this.#resume();
  }

  #resume() {
    if (this.#session && this.#state) {
      EXPERIMENTS[String(this.#state.values.exp)].resume?.(this.#lab, this.#session);
    }
  }

  /** @param {() => boolean} fits whether the picture has the size of its box */
  frameFinished(fits) {
    if (!this.stage.hasPicture) {
      // The first report may fill a panel. The picture then has to be drawn again, and would jump.
      this.#report();
      if (fits()) {
        this.stage.showPicture();
      }
      return;
    }
    this.stage.showPicture();
    // A frame that shows a change, or that a script waits for, is reported at once.
    const wait = this.#changedSinceReport ? 0 : this.#reportedAt + REPORT_EVERY_MS - performance.now();
    if (wait <= 0 || this.#session?.isAwaited) {
      this.#report();
    } else {
      this.#reportTimer ||= setTimeout(() => this.#report(), wait);
    }
  }

  #report() {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = 0;
    this.#reportedAt = performance.now();
    const report = this.#session?.ask('report');
    if (report) {
      this.#changedSinceReport = false;
      for (const panel of this.#panels) {
        panel.onReport?.(report);
      }
    }
  }

  #render() {
    const state = this.#state;
    const madeFor = [this.#look.lang, this.#look.ui, state?.values.exp, state?.values.controls, this.#home].join();
    const remake = madeFor !== this.#madeFor;
    if (remake) {
      this.#madeFor = madeFor;
      this.#resume();
      this.#remakePanels();
    }
    if (state) {
      this.#arrange(state);
      for (const panel of this.#panels) {
        panel.onState?.(state);
      }
      if (remake) {
        this.#report();
      }
    }
  }

  /**
   * The settings that only move or hide what is there already.
   * @param {import('../bridge/go.js').State} state
   */
  #arrange({ values }) {
    const { element, slots } = this.#shell;
    const docked = Boolean(values.panel) && slots.panel.hasChildNodes();
    element.classList.toggle('docked', docked);
    element.classList.toggle('no-figures', !values.figures);
    element.classList.toggle('chosen-controls', values.controls !== null);
    element.classList.toggle('keeps-own', Boolean(EXPERIMENTS[String(values.exp)].keepsPanel));
  }

  #remakePanels() {
    const focused = this.#root.activeElement?.getAttribute('data-focus');
    this.#panelLife.abort();
    this.#panelLife = new AbortController();
    const { slots, element } = this.#shell;
    this.#shell.clear();
    this.#panels = [];
    element.classList.remove('docked');
    if (this.#session && this.#state) {
      const experiment = EXPERIMENTS[String(this.#state.values.exp)];
      const exp = experiment.fallback;
      const onclick = () => this.#session?.change({ exp: String(exp) });
      const label = this.text('openInstead', { name: this.text(`${exp}.name`) });
      this.stage.setAlternative(exp ? make('button', { type: 'button', class: 'button', onclick }, label) : undefined);
      this.#panels = layOut(slots, {
        text: this.text,
        experiment,
        session: this.#session,
        lab: this.#lab,
        home: this.#home,
        stage: this.stage.element,
        state: this.#state,
        signal: this.#panelLife.signal,
      });
    }
    // Each word names a control to go back to, in case the one before is gone or hidden.
    for (const name of focused?.split(' ') ?? []) {
      for (const control of element.querySelectorAll(`[data-focus^="${name} "], [data-focus="${name}"]`)) {
        if (!this.#root.activeElement && control instanceof HTMLElement) {
          control.focus({ preventScroll: true });
        }
      }
    }
  }
}
