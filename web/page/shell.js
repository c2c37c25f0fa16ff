// The boxes of the page, and what they hold before Go has started. It needs none of the panels,
// so that the small script preview.js can show it too.
import { applyStyles } from '../assets.js';
import { COURSE } from '../experiments/catalog.js';
import { fill, make, prose, whenChanged } from '../ui/dom.js';
import { Stage } from './stage.js';
import { stillFor, surroundingsOf } from './stills.js';

/** @import { Text } from '../ui/text.js' */
/** @import { Outline } from './stage.js' */
/** @typedef {{ lang: 'zh' | 'en', dark: boolean, ui: string }} Look */

const box = (/** @type {string} */ name) => make('div', { class: name });

export class Shell {
  slots = {
    header: box('header'),
    head: box('head'),
    tools: box('tools'),
    tabs: box('tabs'),
    panel: box('panel'),
    under: box('under'),
    side: box('side'),
    own: box('own'),
    footer: box('footer'),
    below: box('below'),
  };
  element = box('lab');
  stage;

  #lab;
  #caption = make('div', { class: 'caption', hidden: true });
  #awaited = make('div', { class: 'awaited', hidden: true });
  /** @type {Text} */
  #text;
  /** What the room that is kept beside the picture was measured for. */
  #roomIsFor = '';
  /** A picture has been drawn, and the reader may have changed it in ways that no setting shows. */
  #hasDrawn = false;

  /**
   * @param {ShadowRoot} root
   * @param {HTMLElement} lab
   * @param {{ text: Text, styled: string[], onProceed: () => void }} parts `styled` are the experiments that have
   *   a style sheet, and `onProceed` is for the stage's button
   */
  constructor(root, lab, { text, styled, onProceed }) {
    this.#lab = lab;
    this.#text = text;
    this.stage = new Stage(text, onProceed);
    // The stage never moves, because moving a canvas would drop a drag in progress.
    const { header, head, tools, tabs, panel, under, side, own, footer, below } = this.slots;
    this.stage.element.append(tools);
    const core = box('core');
    core.append(head, this.stage.element, this.#awaited, tabs, panel, under, side, own, footer);
    this.element.append(make('div', { class: 'sheet' }, header, core, below, this.#caption));
    // The Lab is a size container, and so has no width of its own for a flex or grid
    // parent to go by. Only a replaced element can suggest one and yet give way.
    const strut = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    strut.setAttribute('class', 'strut');
    strut.setAttribute('aria-hidden', 'true');
    root.replaceChildren(this.element, strut);
    applyStyles(root, styled);
  }

  /** @type {(look: Look, text: Text) => void} */
  setLook({ lang, dark, ui }, text) {
    const { element } = this;
    this.#text = text;
    element.lang = lang === 'zh' ? 'zh-CN' : 'en';
    Object.assign(element.dataset, { theme: dark ? 'dark' : 'light', ui });
    element.classList.toggle('dense', ui === 'compact' || ui === 'figure');
    if (this.#lab.hasAttribute('standalone')) {
      // The document is the Lab's own.
      const page = document.documentElement;
      element.dataset.standalone = window.top === window ? '' : 'framed';
      page.lang = element.lang;
      page.style.colorScheme = String(element.dataset.theme);
      page.classList.toggle('lone-figure', ui === 'figure' && window.top === window);
    }
    this.stage.setText(text);
  }

  /** Empties the boxes, for the panels to fill. */
  clear() {
    const { slots } = this;
    for (const slot of Object.values(slots)) {
      fill(slot);
    }
    fill(this.#awaited);
    this.#awaited.hidden = true;
    slots.below.hidden = true;
    if (this.element.dataset.ui === 'full') {
      const heading = this.#lab.hasAttribute('standalone') ? 'h1' : 'p';
      fill(slots.header, make(heading, { class: 'brand' }, this.#text('title')));
    }
  }

  /**
   * Fills the empty boxes with the step's words, so that the stage stands where it will once the panels have come.
   * @param {Outline} outline
   */
  showWords({ experiment, given }) {
    const { slots, element } = this;
    const [title, intro] = [
      make('h2', { class: 'title' }, this.#text(`${experiment}.title`)),
      make('p', { class: 'intro' }, ...prose(this.#text(`${experiment}.lead`))),
    ];
    const isFull = element.dataset.ui === 'full';
    element.classList.toggle('docked', isFull && 'panel' in given);
    if (isFull) {
      slots.header.append(box('course'));
      fill(slots.head, title);
      fill(slots.side, intro);
    } else {
      // A figure's words are its caption.
      fill(
        this.#awaited,
        ...(element.dataset.ui === 'figure' ? [make('p', {}, this.#text('awaited'))] : [title, intro]),
      );
      this.#awaited.hidden = !element.classList.contains('has-room');
    }
  }

  /** @param {Outline} outline */
  setOutline(outline) {
    const { element, stage } = this;
    const { experiment, caption, link } = outline;
    const ui = String(element.dataset.ui);
    element.dataset.exp = experiment;
    element.classList.toggle('basic', COURSE.find(({ id }) => id === experiment)?.group === COURSE[0].group);
    stage.setOutline(outline);

    this.#hasDrawn ||= stage.hasPicture;
    const isAuthors = this.#lab.querySelector('img') || this.#lab.hasAttribute('model');
    const still = this.#hasDrawn || isAuthors ? undefined : stillFor(outline, ui);
    stage.setStill(still);
    const roomIsFor = [ui, experiment, surroundingsOf(experiment, outline.given)].join();
    if (!this.#hasDrawn || roomIsFor !== this.#roomIsFor) {
      this.#roomIsFor = roomIsFor;
      this.#keepRoom(still?.rooms[ui]);
    }

    this.#caption.hidden = ui !== 'figure';
    const words = ui === 'figure' ? caption.trim() || this.#text(`${experiment}.title`) : '';
    this.#fillCaption({ words, label: this.#text('openFigure'), hasLink: Boolean(words && link) });
    this.#caption.querySelector('a')?.setAttribute('href', link ?? '');
  }

  /** @param {import('../experiments/stills/list.js').Room | undefined} room */
  #keepRoom(room) {
    const { classList, style } = this.element;
    classList.toggle('has-room', Boolean(room));
    classList.toggle('is-beside', Boolean(room?.isBeside));
    for (const range of /** @type {const} */ (['tiny', 'narrow', 'wide'])) {
      style.setProperty(`--${range}-room`, `${room?.[range] ?? 0}px`);
    }
  }

  #fillCaption = whenChanged((/** @type {{ words: string, label: string, hasLink: boolean }} */ shown) => {
    const attributes = { target: '_blank', rel: 'noopener', 'aria-label': shown.label, title: shown.label };
    fill(this.#caption, shown.words && make('p', {}, shown.words), shown.hasLink && make('a', attributes, '↗'));
  });
}
