// On a slow device, what a click asked for may arrive after the reader has begun to type.
import { expect, test } from '../support/fixtures.js';
import { paintGreen } from '../support/shaders.js';

test.use({ viewport: { width: 900, height: 640 } });

const QUIET = 'aa=off&time=0&detail=20';
const putBack = (page) => page.getByRole('button', { name: 'Put it back' });
const allowFrames = (page, framesLeft) => page.evaluate((given) => Object.assign(window, given), { framesLeft });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { clientWaitSync } = WebGL2RenderingContext.prototype;
    window.framesLeft = Infinity;
    WebGL2RenderingContext.prototype.clientWaitSync = function (...args) {
      const status = window.framesLeft > 0 ? clientWaitSync.apply(this, args) : this.TIMEOUT_EXPIRED;
      window.framesLeft -= status === this.TIMEOUT_EXPIRED ? 0 : 1;
      return status;
    };
  }),
);

/** Types a comment at the end of a field, with `arrive` in the middle of it. */
async function typeAround(field, arrive) {
  const { keyboard } = field.page();
  await field.press('ControlOrMeta+End');
  await keyboard.type('// mi');
  await arrive();
  await keyboard.type('ne');
}

async function letFramesEnd(lab) {
  await allowFrames(lab.page, Infinity);
  await lab.set();
}

/** Runs in the page, so that no frame can end between the tap and the focus. */
function tapPicture(field, { thenFocus }) {
  const root = field.getRootNode();
  const picture = root.querySelector('.picture');
  const { x, y, width, height } = picture.getBoundingClientRect();
  for (const type of ['pointerdown', 'pointerup']) {
    picture.dispatchEvent(new PointerEvent(type, { isPrimary: true, clientX: x + width / 2, clientY: y + height / 2 }));
  }
  if (thenFocus) {
    field.blur();
    field.focus();
  }
  return root.host.set();
}

/** Edits a shader of one practice task, then asks for the edit from another task while no frame ends. */
async function putBackInPractice(lab) {
  const { page } = lab;
  await lab.open(`exp=practice&task=divisor&panel=shaders&${QUIET}`);
  const area = page.locator('textarea[name=vertex]');
  await expect(area).toHaveValue(/main/);
  await area.press('ControlOrMeta+End');
  await area.pressSequentially('// earlier');
  await lab.open(`exp=practice&task=grid&panel=shaders&${QUIET}`);
  await lab.set();
  await allowFrames(page, 0);
  await putBack(page).click();
  return area;
}

test('an edit that is put back takes the keyboard from the button that has gone', async ({ lab, page }) => {
  const shader = await putBackInPractice(lab);
  await letFramesEnd(lab);
  await expect(shader).toHaveValue(/\/\/ earlier$/);
  await expect(page.getByRole('button', { name: 'Run it' })).toBeFocused();
});

test('an edit that is put back leaves the keyboard in the answer', async ({ lab, page }) => {
  const shader = await putBackInPractice(lab);
  const answer = page.locator('textarea[name=answer]');
  await typeAround(answer, async () => {
    await letFramesEnd(lab);
    await expect(shader).toHaveValue(/\/\/ earlier$/);
  });
  expect(await answer.inputValue()).toMatch(/\/\/ mine$/);
});

test("an edit that is put back leaves the keyboard in a site's own component", async ({ lab, page }) => {
  const shader = await putBackInPractice(lab);
  await page.evaluate(() => {
    const component = document.body.appendChild(document.createElement('div'));
    component.attachShadow({ mode: 'open' }).innerHTML = '<input name="search" style="position: fixed; top: 0">';
  });
  const search = page.locator('[name=search]');
  await typeAround(search, async () => {
    await letFramesEnd(lab);
    await expect(shader).toHaveValue(/\/\/ earlier$/);
  });
  expect(await search.inputValue()).toBe('// mine');
});

test('another program waits for the end of a word', async ({ lab, page }) => {
  await lab.open(`exp=calls&count=10&panel=shaders&${QUIET}`);
  await lab.set();
  const area = page.locator('textarea[name=vertex]');
  const original = await area.inputValue();
  // However slow this machine is, the typing has no pause in it.
  await page.evaluate(() => {
    const later = window.setTimeout;
    window.setTimeout = (run, ms, ...args) => {
      window.pause = ms > 500 ? run : window.pause;
      return later(run, ms > 500 ? 1e6 : ms, ...args);
    };
  });
  await typeAround(area, () => lab.set({ method: 'loop' }));
  expect(await area.inputValue()).toBe(`${original}// mine`);
  await page.evaluate(() => window.pause());
  await expect(area).toHaveValue(original.replace('\n', '\n#define LOOP\n'));
  await lab.set({ method: 'instanced' });
  await expect(area).toHaveValue(`${original}// mine`);
});

test('an edit that has not come back yet gives way to typing in its editor', async ({ lab, page }) => {
  // Its settings build the scene again, with the same programs.
  const edit = { version: 1, experiment: 'asteroids', label: '', vertex: 'v', fragment: 'f', time: 1e12 };
  const stored = { 'instancing-lab.shader.1-2': JSON.stringify({ ...edit, settings: { detail: '80' } }) };
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await lab.open(`exp=asteroids&count=10&panel=shaders&${QUIET}`);
  await lab.set();
  const area = page.locator('textarea[name=fragment]');
  const original = await area.inputValue();
  await allowFrames(page, 0);
  await putBack(page).click();
  await typeAround(area, () => letFramesEnd(lab));
  expect(await area.inputValue()).toBe(`${original}// mine`);
  await putBack(page).click();
  await expect(area).toHaveValue('f');
});

test('an edit that is put back never lands on what was typed while the count was rising', async ({ lab, page }) => {
  await lab.open(`exp=calls&panel=shaders&${QUIET}`);
  const { area, green } = await paintGreen(page);
  const menu = page.locator('select[name=program]');
  await lab.open(`exp=calls&method=loop&count=5000&guard=on&panel=shaders&${QUIET}`);
  await lab.set();
  const loop = await menu.inputValue();
  await allowFrames(page, 1);
  await putBack(page).click();
  await expect(menu).not.toHaveValue(loop);
  await typeAround(area, () => letFramesEnd(lab));
  expect(await area.inputValue()).toBe(`${green}// mine`);
});

for (const [name, { query, selector }] of Object.entries({
  editor: { query: 'panel=shaders', selector: 'textarea[name=vertex]' },
  'count of an embed': { query: 'ui=compact', selector: '.side input[type=text]' },
})) {
  test(`a slow pick does not take the ${name} from a reader who has begun to type`, async ({ lab, page }) => {
    await page.setViewportSize({ width: 390, height: 640 });
    await lab.open(`exp=calls&count=1&${query}&${QUIET}`);
    const { panel } = await lab.values();
    const field = page.locator(selector).first();
    await field.evaluate(tapPicture, { thenFocus: true });
    await lab.set();
    expect((await lab.values()).panel).toBe(panel);
    await expect(field).toBeFocused();
    await expect(page.locator('.picked')).toBeHidden();
  });
}

test('a slow pick leaves a field that the reader has gone back to', async ({ lab, page }) => {
  await lab.open(`exp=calls&count=1&ui=compact&${QUIET}`);
  const field = page.locator('.side input[type=text]').first();
  await field.focus();
  await field.evaluate(tapPicture, { thenFocus: true });
  await lab.set();
  expect((await lab.values()).panel).toBe(null);
  await expect(field).toBeFocused();
});

test('a new selection does not write over a number that is being typed', async ({ lab, page }) => {
  await lab.open(`exp=calls&panel=fetch&${QUIET}`);
  const field = page.locator('input[name=instance]');
  await expect(field).toHaveValue('0');
  await field.press('ControlOrMeta+a');
  await page.keyboard.type('1');
  await lab.set({ instance: 5 });
  await page.keyboard.type('2\n');
  expect((await lab.values()).instance).toBe(12);
  await lab.set({ instance: 7 });
  await expect(field).toHaveValue('7');
});

test('a tap picks while a field still has the focus', async ({ lab, page }) => {
  await lab.open(`exp=calls&count=1&${QUIET}`);
  const field = page.locator('.side input[type=text]').first();
  await field.focus();
  await field.evaluate(tapPicture, { thenFocus: false });
  await expect.poll(async () => (await lab.values()).panel).toBe('fetch');
});

test('a refused Copy selects its text, but not while the reader types', async ({ lab, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => new Promise((_, refuse) => Object.assign(window, { refuse }));
  });
  const refuse = () => page.evaluate(() => window.refuse(new DOMException('', 'NotAllowedError')));
  await lab.open(`exp=practice&${QUIET}`);
  const copy = page.getByRole('button', { name: 'Copy link' });
  const [link, answer] = [page.locator('.copy textarea'), page.locator('textarea[name=answer]')];
  await copy.click();
  await typeAround(answer, refuse);
  expect(await answer.inputValue()).toMatch(/\/\/ mine$/);

  await copy.click();
  await refuse();
  await expect(link).toBeFocused();
  expect(await link.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toMatch(
    /^http.*exp=practice/,
  );
  await answer.focus();
  await expect(link).toHaveCount(0);
});

test('a refused Copy may be pressed twice, and its field pushes no button aside', async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 640 });
  await page.context().grantPermissions([]);
  await lab.open(`exp=calls&${QUIET}`);
  const [copy, link] = [page.getByRole('button', { name: 'Copy link' }), page.locator('.copy textarea')];
  const { x } = await copy.boundingBox();
  await copy.evaluate((button) => [button.click(), button.click()]);
  await expect(link).toBeFocused();
  expect((await copy.boundingBox()).x).toBe(x);
  await lab.set({ count: 77 });
  await copy.dispatchEvent('click');
  await expect(link).toHaveValue(/count=77/);
  await expect(link).toBeFocused();
});

test('a pasted result that is refused leaves the keyboard in another field', async ({ lab, page }) => {
  await lab.open('exp=measure');
  await page.locator('.measure-ways button').last().click();
  await page.keyboard.type('not a result');
  const field = page.getByLabel('Copies you need, as a number');
  await field.evaluate((input) => {
    input.getRootNode().querySelector('.measure-paste button').click();
    input.focus();
  });
  await expect(page.locator('.measure-refusal')).toBeVisible();
  await expect(field).toBeFocused();
});
