/** @type {import('../../ui/text.js').Entries} */
export default {
  'calls.try': { en: 'Raise the count to 10,000, then switch the method.', zh: '把数量调到 10,000，再切换画法。' },
  'calls.notice': {
    en: "The picture stays the same, but only the loop's CPU time grows with the count. Timeline shows why.",
    zh: '画面完全一样。逐个绘制的 CPU 时间随方块数一起涨，实例化却几乎不变。原因见“时间线”。',
  },
  'calls.hint': { en: 'Raise the count, then switch the method.', zh: '调高数量，再切换画法。' },
  'calls.picture': { en: 'A grid of coloured squares.', zh: '一片排列整齐的彩色方块。' },
  'calls.setting.count': { en: 'Quads', zh: '方块数' },

  'calls.question': {
    en: 'With 100 times as many quads, how much longer does the CPU need for the instanced draw?',
    zh: '方块多到 100 倍，CPU 发出实例化绘制的耗时会变成多少？',
  },
  'calls.guess.0': { en: 'No longer', zh: '几乎不变' },
  'calls.guess.1': { en: '10 times', zh: '10 倍' },
  'calls.guess.2': { en: '100 times', zh: '100 倍' },
  'calls.answer': {
    en: 'It is one call at any count, so the CPU’s time hardly changes. Now try Loop.',
    zh: '不论多少个方块都只有一次调用，所以 CPU 耗时几乎不变。再试试“逐个绘制”。',
  },

  'setting.indices': { en: 'Compare with indices', zh: '对比索引绘制' },
  'calls.plain': {
    en: '{vertices} {vertex|vertices}, no indices',
    zh: '{vertices} 个顶点，不用索引',
  },
  'calls.indexed': {
    en: '{vertices} {vertex|vertices}, {indices} {index|indices}',
    zh: '{vertices} 个顶点，{indices} 个索引',
  },
  'calls.vertexRow': { en: 'Vertices', zh: '顶点' },
  'calls.indexRow': { en: 'Indices', zh: '索引' },
  'calls.twice': { en: 'Two are stored twice.', zh: '有两个角各存了两遍。' },
  'calls.once': { en: 'Each is stored once.', zh: '每个角只存一遍。' },
  'calls.setUpCalls': { en: 'At set-up', zh: '初始化时' },
  'calls.frameCalls': { en: 'In every frame', zh: '每一帧' },
};
