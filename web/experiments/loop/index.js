// For every experiment that has a loop of draws among its methods.

/** @type {import('../../ui/text.js').Entries} */
export const loopText = {
  'choice.method.instanced': { en: 'Instanced', zh: '实例化' },
  'choice.method.loop': { en: 'Loop', zh: '逐个绘制' },
  bridgeCaveat: {
    en: "The loop's time includes crossing from Go to JavaScript for every call, so it overstates WebGL's own cost.",
    zh: '逐个绘制的耗时包含每次调用从 Go 跨到 JavaScript 的开销，比 WebGL 本身的成本偏高。',
  },
  toMeasure: { en: 'Measure by how much', zh: '测一测高出多少' },
};

/** @type {import('../../ui/types.js').Caveat} */
export const caveat = { method: 'loop', sentence: 'bridgeCaveat', action: 'toMeasure', leadsTo: 'measure' };
