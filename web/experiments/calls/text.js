/** @type {import('../../ui/text.js').Entries} */
export default {
  'calls.name': { en: 'Draw calls', zh: 'Draw Call' },
  'calls.title': { en: 'One draw, or one each', zh: '一次画完，还是逐个画' },
  'calls.lead': {
    en: 'The same grid, drawn by a loop of `drawArrays` or by a single `drawArraysInstanced`.',
    zh: '同一片方块，可以循环调用 `drawArrays`，也可以只调用一次 `drawArraysInstanced`。',
  },
  'calls.try': { en: 'Raise the count to 10,000, then switch the method.', zh: '把数量调到 10,000，再切换画法。' },
  'calls.notice': {
    en: "The picture stays the same. The loop's CPU time grows with every quad; the instanced draw's hardly moves.",
    zh: '画面完全一样。逐个绘制的 CPU 时间随方块数一起涨，实例化却几乎不变。',
  },
  'calls.hint': { en: 'Raise the count, then switch the method.', zh: '调高数量，再切换画法。' },
  'calls.picture': { en: 'A grid of coloured squares.', zh: '一片排列整齐的彩色方块。' },
  'calls.setting.count': { en: 'Quads', zh: '方块数' },
};
