// A hurried reader: real clicks and keys on whatever is visible, with no wait for a frame.

const SIZES = [
  [390, 664],
  [688, 600],
  [1000, 560],
];
const KEYS = ['Tab', 'Shift+Tab', 'Enter', 'Space', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const NUMBERS = ['1', '2', '7', '64', '300', '2k', '0.5', '-3', '', 'many'];
// The chance of each move but a press on a control, in hundredths.
const MOVES = { key: 7, back: 3, forward: 1, reload: 1, resize: 2, language: 2, tab: 3 };

export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    const again = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((again ^ (again >>> 14)) >>> 0) / 2 ** 32;
  };
}

const pick = (list, chance) => list[Math.floor(chance * list.length)];

/** A step is { move, chance, x, y }. Once taken, a press also names its `target`, and a replay looks for that. */
export function planStep(random) {
  let left = 100 * random();
  const move = Object.keys(MOVES).find((name) => {
    left -= MOVES[name];
    return left < 0;
  });
  const [chance, x, y] = [random(), random(), random()].map((share) => Math.floor(1000 * share) / 1000);
  return { move: move ?? 'press', chance, x, y };
}

export class Walker {
  /** What was typed and seen to arrive, as { mark, field, values, page }. */
  typed = [];
  tabs = [];

  /** @param {(address: string) => Promise<import('@playwright/test').Page>} openTab */
  constructor(openTab) {
    this.openTab = openTab;
  }

  async start(address) {
    this.page = await this.openTab(address);
    this.tabs.push(this.page);
  }

  take(step) {
    return this[step.move](step);
  }

  async key({ chance }) {
    // A key in the middle of a mark would be the walker's own doing.
    if (!(await this.page.evaluate(() => window.eyes.focused()?.matches('textarea, [name=caption]')))) {
      await this.page.keyboard.press(pick(KEYS, chance));
    }
  }

  back() {
    return this.#travel(-1);
  }

  forward() {
    return this.#travel(1);
  }

  async reload() {
    await this.page.reload();
    await this.#loaded();
  }

  resize({ chance }) {
    const [width, height] = pick(SIZES, chance);
    return this.page.setViewportSize({ width, height });
  }

  language(step) {
    return this.press({ ...step, target: 'button:lang' });
  }

  /** Opens a second tab on the same address, or goes to the other one. */
  async tab({ chance }) {
    if (this.tabs.length < 2) {
      await this.start(this.page.url());
      await this.#loaded();
      return;
    }
    const [from, to] = [this.page, this.tabs.find((tab) => tab !== this.page)];
    this.page = to;
    await to.bringToFront();
    // Two tabs get in each other's way only where they show the same thing.
    if (chance < 0.4) {
      await to.goto(from.url());
      await this.#loaded();
    }
  }

  async press(step) {
    const { page } = this;
    const found = await page.evaluate((wanted) => window.eyes.find(wanted), step);
    if (!found) {
      return;
    }
    const { target, kind, box } = found;
    step.target = target;
    const at = (x, y) => [box.x + x * box.width, box.y + y * box.height];
    if (kind === 'picture' && step.y < 0.3) {
      await page.mouse.move(...at(0.5, 0.5));
      await page.mouse.down();
      await page.mouse.move(...at(step.x, 0.3 + step.y), { steps: 3 });
      await page.mouse.up();
    } else if (kind === 'picture') {
      await page.mouse.click(...at(step.x, step.y - 0.15));
    } else if (kind === 'slider') {
      // The upper half of a count would spend the walk's time on a few frames.
      await page.mouse.click(...at(target.includes('count') ? step.x / 2 : step.x, 0.5));
    } else {
      await page.mouse.click(...at(0.5, 0.5));
      await this.#type(kind, step);
    }
  }

  async #type(kind, { x, y }) {
    const { keyboard } = this.page;
    if (kind === 'menu') {
      for (let presses = Math.floor(4 * x); presses >= 0; presses--) {
        await keyboard.press(y < 0.7 ? 'ArrowDown' : 'ArrowUp');
      }
      await keyboard.press('Enter');
      return;
    }
    const field =
      kind !== 'button' &&
      (await this.page.evaluate(() => {
        const focused = window.eyes.focused();
        window.eyes.noteEditor();
        return (
          focused?.matches('textarea:read-write, input:is([type=text], [type=number])') &&
          (focused.name || focused.tagName)
        );
      }));
    if (field === 'TEXTAREA') {
      // A field with no name only passes on a text from elsewhere, such as another device's result.
      await keyboard.type('{"');
    } else if (field === 'caption' || (field && kind === 'editor')) {
      await this.#leaveMark(field);
    } else if (field && kind === 'field') {
      await keyboard.press('ControlOrMeta+a');
      await keyboard.type(pick(NUMBERS, x));
      // Otherwise it is the next click, on anything, that applies it.
      if (y < 0.5) {
        await keyboard.press('Enter');
      }
    }
  }

  // A comment changes no picture, in any of the editors' languages.
  async #leaveMark(field) {
    const mark = `/*${this.typed.length}*/`;
    await this.page.keyboard.press('ControlOrMeta+End');
    await this.page.keyboard.type(mark);
    // All in one task, since a frame may end between two.
    const [wasRewritten, focus, text, values] = await this.page.evaluate(() => [
      window.eyes.wasRewritten(),
      window.eyes.focused()?.cloneNode().outerHTML,
      window.eyes.focused()?.value,
      document.querySelector('instancing-lab').values,
    ]);
    // A click before this one may bring another shader into the editor, and each then keeps its part of the mark.
    if (wasRewritten) {
      return;
    }
    if (!text?.includes(mark)) {
      throw new Error(`${mark} was typed in ${field}. The focus is in ${focus}, which ends in ${text?.slice(-40)}`);
    }
    this.typed.push({ mark, field, values, page: this.page });
  }

  async #travel(entries) {
    const { page } = this;
    const { url, sameDocument } = await page.evaluate((delta) => {
      const entry = navigation.entries()[navigation.currentEntry.index + delta];
      return { url: entry?.url, sameDocument: entry?.sameDocument };
    }, entries);
    if (url) {
      await (entries < 0 ? page.goBack() : page.goForward());
    }
    if (url && !sameDocument) {
      await this.#loaded();
    }
  }

  /** Until there are controls, a reader has nothing to press. */
  #loaded() {
    return this.page.locator('[data-focus=lang]').waitFor();
  }
}
