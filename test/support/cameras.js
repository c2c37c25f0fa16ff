// Cameras, windows and switches that nobody chose, each a function of one seed.

/**
 * @typedef {object} Case
 * @property {{ width: number, height: number }} window
 * @property {Record<string, string | number>} tuned the settings under test
 * @property {Record<string, string | number>} plain those of the same scene, drawn without what is under test
 */

/** @param {number} seed */
function diceOf(seed) {
  let state = Math.imul(seed, 0x85ebca6b);
  const roll = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  return {
    /** @type {(low: number, high: number) => number} */
    whole: (low, high) => low + Math.floor((high - low + 1) * roll()),
    /** @type {(low: number, high: number) => number} each doubling is as likely as the next */
    scaled: (low, high) => Number((low * (high / low) ** roll()).toPrecision(3)),
    /** @type {<Choice>(...choices: Choice[]) => Choice} */
    oneOf: (...choices) => choices[Math.floor(choices.length * roll())],
    /** @type {(chance: number) => string} */
    on: (chance) => (roll() < chance ? 'on' : 'off'),
  };
}

/** @typedef {ReturnType<typeof diceOf>} Dice */

/** @param {Dice} dice */
function anyView({ whole, scaled, oneOf, on }) {
  const view = oneOf('inside', 'inside', 'overview', 'top');
  return {
    window: { width: whole(320, 1000), height: whole(240, 700) },
    camera: {
      view,
      yaw: whole(0, 359),
      pitch: view === 'top' ? whole(-90, 0) : whole(-20, 40),
      zoom: oneOf(scaled(0.4, 1), scaled(1, 8)),
      time: whole(0, 600),
      seed: whole(0, 9999),
      aa: on(0.5),
      backdrop: on(0.25),
    },
  };
}

const PLAIN_BELT = { exp: 'millions', cull: 'off', lod: 'off', impostors: 'off', thin: 'off', compact: 'on' };

/** @type {(dice: Dice, own: Case['tuned']) => Case} */
function anyBelt(dice, own) {
  const { whole, scaled, oneOf, on } = dice;
  const { window, camera } = anyView(dice);
  const detail = oneOf(20, 80, 80, 320);
  const fly = on(0.3);
  const scene = {
    ...camera,
    fly,
    // In flight, any less looks up at an empty sky.
    pitch: fly === 'on' ? Math.max(camera.pitch, -20) : camera.pitch,
    // Matrices cannot orbit.
    motion: own.compact === 'off' ? 'static' : oneOf('static', 'orbit'),
    detail,
    // Plain instancing draws every triangle, which bounds the count.
    count: scaled(2000, 8e6 / detail),
    size: oneOf('auto', 'auto', scaled(1, 6)),
    radius: oneOf(150, whole(40, 300)),
    spread: oneOf(25, whole(5, 60)),
  };
  return { window, tuned: { ...own, ...scene }, plain: { ...PLAIN_BELT, ...scene } };
}

/**
 * Enough rocks for dust and thinning. Their reference is culled, which changes no pixel, to save time.
 * @type {(dice: Dice, own: Case['tuned']) => Case}
 */
function denseBelt(dice, own) {
  const { window, tuned, plain } = anyBelt(dice, own);
  const dense = { count: dice.scaled(3e5, 1e6), size: 'auto', detail: Math.min(Number(tuned.detail), 80) };
  return { window, tuned: { ...tuned, ...dense }, plain: { ...plain, ...dense, cull: 'on' } };
}

/** @type {Record<string, (dice: Dice) => Case>} */
const KINDS = {
  millions(dice) {
    const switches = ['cull', 'lod', 'impostors', 'thin', 'compact'].map((key) => [key, dice.on(0.75)]);
    return anyBelt(dice, { exp: 'millions', ...Object.fromEntries(switches) });
  },
  storage: (dice) => anyBelt(dice, { exp: 'storage', method: dice.oneOf('splat', 'splat', 'compute') }),
  forest(dice) {
    const { scaled, oneOf, on } = dice;
    const { window, camera } = anyView(dice);
    const looks = Object.fromEntries(['colors', 'layers', 'wind', 'stretch'].map((key) => [key, on(0.75)]));
    const question = oneOf('looks', 'looks', 'looks', 'normals');
    const scene = {
      exp: 'forest',
      ...camera,
      ...looks,
      question,
      count: scaled(1500, question === 'looks' ? 16e3 : 8e3),
    };
    return {
      window,
      tuned: { ...scene, cull: on(0.5), impostors: on(0.9), multidraw: on(0.25) },
      plain: { ...scene, cull: 'off', impostors: 'off', multidraw: 'off' },
    };
  },
  'dense-millions': (dice) =>
    denseBelt(dice, { ...PLAIN_BELT, cull: dice.on(0.75), lod: 'on', impostors: 'on', thin: 'on' }),
  'dense-storage': (dice) => denseBelt(dice, { exp: 'storage', method: 'splat' }),
  // Too many trees for plain instancing. They reach far out on both sides of the eye, and culling must not show.
  'wide-forest'(dice) {
    const { window, tuned } = KINDS.forest(dice);
    const scene = { ...tuned, count: dice.scaled(5e4, 2e5), impostors: 'on' };
    return { window, tuned: { ...scene, cull: 'off' }, plain: { ...scene, cull: 'on' } };
  },
};

export const KIND_NAMES = Object.keys(KINDS);

/**
 * It leaves alone the switches that are meant to change the picture: `tint`, `frozen` and `leaves`.
 * @type {(kind: string, seed: number) => Case}
 */
export const caseOf = (kind, seed) => KINDS[kind](diceOf(seed));
