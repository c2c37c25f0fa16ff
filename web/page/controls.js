// Controls, made from the settings that Go declares.
import { labelledChips } from '../ui/chips.js';
import { make } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';
import { settingSwitch } from '../ui/switch.js';
import { choiceOf, labelOf } from '../ui/text.js';

/** @typedef {import('../bridge/go.js').Setting} Setting */
/** @typedef {import('../ui/types.js').Context} Context */
/** @typedef {import('../ui/types.js').Panel} Panel */

// Longer lists of choices become a menu.
const MOST_CHIPS = 7;

/**
 * @param {Context} context
 * @param {Setting[]} settings
 * @param {string} place
 * @param {...Panel} others what is folded away with the controls of the place "more"
 * @returns {Panel}
 */
export function createControls(context, settings, place, ...others) {
  const controls = settings.map((setting) => {
    const control = createControl(context, setting);
    control.element.dataset.role = setting.role;
    return control;
  });
  const grid = make('div', { class: 'controls' }, ...controls.map((control) => control.element));
  const folded = place === 'more' && settings.length + others.length > 0;
  const summary = make('summary', { 'data-focus': 'more' }, context.text('more'));
  const parts = [summary, grid, ...others.map(({ element }) => element)];
  return {
    element: folded ? details(context, parts) : grid,
    onReport(report) {
      for (const other of others) {
        other.onReport?.(report);
      }
    },
    onState(state) {
      for (const [index, control] of controls.entries()) {
        control.element.hidden = state.idle.includes(settings[index].key);
        control.onState?.(state);
      }
    },
  };
}

/** @type {WeakSet<HTMLElement>} the Labs whose reader has unfolded Advanced, which then stays so from step to step */
const unfolded = new WeakSet();

/** @type {(context: Context, parts: HTMLElement[]) => HTMLElement} */
function details({ lab }, parts) {
  const element = make('details', { class: 'more advanced', open: unfolded.has(lab) }, ...parts);
  element.addEventListener('toggle', () => (element.open ? unfolded.add(lab) : unfolded.delete(lab)));
  return element;
}

/**
 * @param {Context} context
 * @param {Setting} setting
 * @returns {Panel}
 */
function createControl(context, setting) {
  const { text, state } = context;
  const label = labelOf(text, state.values.exp, setting.key) ?? setting.key;
  if (setting.kind === 'switch') {
    return createSwitch(context, setting, label);
  }
  if (setting.kind !== 'choice') {
    return createSlider(context, setting, label);
  }
  return (setting.choices.length > MOST_CHIPS ? createMenu : createChips)(context, setting, label);
}

/** @type {(context: Context, setting: Setting, label: string) => Panel} */
function createSwitch({ session }, { key }, label) {
  const { element, input } = settingSwitch(label, key, session);
  return {
    element,
    onState({ values }) {
      input.checked = Boolean(values[key]);
    },
  };
}

/** @type {(context: Context, setting: Setting, label: string) => Panel} */
function createChips({ text, session, state }, { key, choices }, label) {
  const element = labelledChips({
    name: key,
    label,
    choices: choices.map((value) => [value, choiceOf(text, state.values.exp, key, value)]),
    onChoose: (value) => session.change({ [key]: value }),
  });
  element.classList.toggle('many', choices.length > 3);
  const inputs = element.querySelectorAll('input');
  return {
    element,
    onState({ values }) {
      for (const input of inputs) {
        input.checked = input.value === String(values[key]);
      }
    },
  };
}

/** @type {(context: Context, setting: Setting, label: string) => Panel} */
function createMenu({ text, session, state }, { key, choices }, label) {
  const options = choices.map((value) => make('option', { value }, choiceOf(text, state.values.exp, key, value)));
  const menu = make('select', { name: key, 'data-focus': key }, ...options);
  menu.addEventListener('change', () => session.change({ [key]: menu.value }));
  return {
    element: make('label', { class: 'control choice' }, make('span', { class: 'name' }, label), menu),
    onState({ values }) {
      menu.value = String(values[key]);
    },
  };
}

/**
 * The values that a slider stops at. A logarithmic one stops at round numbers.
 * @param {Setting} setting
 * @returns {number[]}
 */
function stopsOf({ min, max, step, log }) {
  if (!log) {
    return Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step);
  }
  const stops = new Set([min]);
  for (let decade = 10 ** Math.floor(Math.log10(min)); decade <= max; decade *= 10) {
    for (const factor of [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8]) {
      stops.add(Number((Math.round((decade * factor) / step) * step).toPrecision(3)));
    }
  }
  return [...stops].filter((stop) => stop >= min && stop <= max);
}

/** @type {(context: Context, setting: Setting, label: string) => Panel} */
function createSlider({ text, session }, setting, label) {
  const { key, log, min } = setting;
  const stops = stopsOf(setting);
  // A linear slider holds the value itself; a logarithmic one, the stop's number.
  const range = log ? { min: 0, max: stops.length - 1 } : { min, max: setting.max, step: setting.step };
  const slider = make('input', { type: 'range', name: key, 'aria-label': label, 'data-focus': key, ...range });
  const field = make('input', {
    type: 'text',
    autocomplete: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
    'aria-label': text('typeValue', { name: label }),
  });
  field.style.minWidth = `calc(${formatNumber(setting.max).length}ch + 12px)`;
  const auto =
    setting.default === 'auto' &&
    make('button', { type: 'button', class: 'auto', onclick: () => session.change({ [key]: null }) }, text('auto'));

  let typing = false;
  slider.addEventListener('input', () => session.change({ [key]: log ? stops[slider.valueAsNumber] : slider.value }));
  field.addEventListener('input', () => {
    typing = true;
  });
  field.addEventListener('blur', () => {
    typing = false;
  });
  field.addEventListener('change', () => {
    typing = false;
    session.change({ [key]: field.value }, true);
  });

  const name = make('span', { class: 'name' }, label);
  return {
    element: make('div', { class: 'control slider' }, name, make('div', { class: 'track' }, slider, auto, field)),
    onState({ values, autos }) {
      const isAuto = values[key] === 'auto';
      const value = isAuto ? Number(autos[key].toPrecision(2)) : Number(values[key]);
      slider.valueAsNumber = log
        ? Math.max(
            stops.findLastIndex((stop) => stop <= value * 1.05),
            0,
          )
        : value;
      slider.setAttribute('aria-valuetext', formatNumber(value));
      if (!typing && field.value !== formatNumber(value)) {
        field.value = formatNumber(value);
      }
      if (auto) {
        auto.setAttribute('aria-pressed', String(isAuto));
      }
    },
  };
}
