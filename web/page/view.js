// Lays the page out and keeps its panels up to date.
import { applyStyles } from '../assets.js';
import { Failure } from '../bridge/failure.js';
import * as listed from '../experiments/index.js';
import { fill, make } from '../ui/dom.js';
import { frameAround, layOut } from './layout.js';
import { Stage } from './stage.js';
import { textFor } from './texts.js';

// Figures that change faster than this cannot be read.
const REPORT_EVERY_MS = 250;

/** @type {Record<string, import('../ui/types.js').Experiment>} */
const EXPERIMENTS = { ...listed };

/** @typedef {{ lang: 'zh' | 'en', dark: boolean, ui: string }} Look */

export class View {
  text = textFor('en');
  stage;

  #root;
  #lab;
  #frame;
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
    applyStyles(
      root,
      Object.keys(EXPERIMENTS).filter((id) => EXPERIMENTS[id].styled),
    );
    this.stage = new Stage(onProceed);
    this.#frame = frameAround(this.stage.element);
    // The Lab is a size container, and so has no width of its own for a flex or grid
    // parent to go by. Only a replaced element can suggest one and yet give way.
    const strut = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    strut.setAttribute('class', 'strut');
    strut.setAttribute('aria-hidden', 'true');
    root.append(this.#frame.element, strut);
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
    this.stage.setOutline(outline);
    this.#changedSinceReport ||= String(state?.link) !== String(this.#state?.link);
    this.#session = session;
    this.#state = session && state;
    if (!session) {
      clearTimeout(this.#reportTimer);
      this.#reportTimer = 0;
    }
    if (JSON.stringify(look) !== JSON.stringify(this.#look)) {
      this.#setLook(look);
    }
    this.#render();
  }

  /** @param {Look} look */
  #setLook(look) {
    this.#look = look;
    this.text = textFor(look.lang);
    const { element } = this.#frame;
    element.lang = look.lang === 'zh' ? 'zh-CN' : 'en';
    element.dataset.theme = look.dark ? 'dark' : 'light';
    element.dataset.ui = look.ui;
    if (this.#lab.hasAttribute('standalone')) {
      // The document is the Lab's own.
      element.dataset.standalone = window.top === window ? '' : 'framed';
      document.documentElement.lang = element.lang;
      document.documentElement.style.colorScheme = element.dataset.theme;
      document.title = this.text('title');
    }
    this.stage.setText(this.text);
  }

  /** @param {string} text for the experiment that is shown to judge */
  answer(text) {
    const judge = EXPERIMENTS[String(this.#state?.values.exp)]?.answer;
    if (!judge || !this.#session) {
      throw new Failure('noTask');
    }
    return judge(this.#session, this.text, text);
  }

  frameFinished() {
    if (!this.stage.hasPicture) {
      // The first report may fill a panel. The picture then has to be drawn again, and would jump.
      const height = this.stage.element.clientHeight;
      this.#report();
      if (height === this.stage.element.clientHeight) {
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
    const { element, slots } = this.#frame;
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
    const { slots, element } = this.#frame;
    for (const slot of Object.values(slots)) {
      fill(slot);
    }
    this.#panels = [];
    element.classList.remove('docked');
    slots.below.hidden = true;
    if (this.#look.ui === 'full') {
      const heading = this.#lab.hasAttribute('standalone') ? 'h1' : 'p';
      fill(slots.header, make(heading, { class: 'brand' }, this.text('title')));
    }
    if (this.#session && this.#state) {
      element.dataset.exp = String(this.#state.values.exp);
      const exp = EXPERIMENTS[element.dataset.exp].fallback;
      const onclick = () => this.#session?.change({ exp: String(exp) });
      const label = this.text('openInstead', { name: this.text(`${exp}.name`) });
      this.stage.setAlternative(exp ? make('button', { type: 'button', class: 'button', onclick }, label) : undefined);
      this.#panels = layOut(slots, {
        text: this.text,
        experiment: EXPERIMENTS[element.dataset.exp],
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
