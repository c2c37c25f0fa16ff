/** @type {import('../../ui/text.js').Entries} */
export default {
  'divisor.try': {
    en: 'Set the colour divisor to 2, then 4, then 0. Do the same with the offset.',
    zh: '把颜色的 divisor 依次调成 2、4、0，再对位置做一遍。',
  },
  'divisor.notice': {
    en: 'Neighbouring quads share a colour, or are drawn in the same place. At 0 each vertex reads its own element, and all instances look the same.',
    zh: '相邻实例会共用一种颜色，或叠在同一处。调到 0 时每个顶点各读一个元素，所有实例都长得一样。',
  },
  'divisor.hint': { en: 'Set a divisor to 2, then 4, then 0.', zh: '把 divisor 依次调成 2、4、0。' },
  'divisor.picture': {
    en: 'Squares that share colours and positions according to the divisors.',
    zh: '按 divisor 共用颜色和位置的方块。',
  },
  'divisor.setting.count': { en: 'Quads', zh: '方块数' },
  'setting.divisor': { en: 'Colour divisor', zh: '颜色 divisor' },
  'setting.offsetdivisor': { en: 'Offset divisor', zh: '位置 divisor' },
  'strip.divisor': { en: 'Colour buffer, divisor {divisor}', zh: '颜色缓冲，divisor 为 {divisor}' },
  'strip.offsetdivisor': { en: 'Offset buffer, divisor {divisor}', zh: '位置缓冲，divisor 为 {divisor}' },
  'strip.element': { en: 'element', zh: '元素' },
  'strip.instance': { en: 'instance', zh: '实例' },
  'strip.vertex': { en: 'vertex', zh: '顶点' },
  'strip.unread': { en: 'unread', zh: '没读到' },
  'strip.figure.color': { en: 'colour {color}', zh: '颜色 {color}' },
  'strip.figure.offset': { en: 'offset {offset}', zh: '位置 {offset}' },

  'divisor.question': {
    en: 'Quads and colours are numbered from 0. With a divisor of 2, which colour does quad 5 get?',
    zh: '方块和颜色都从 0 开始编号。divisor 为 2 时，5 号方块得到几号颜色？',
  },
  'divisor.guess.0': { en: 'Colour 2', zh: '2 号' },
  'divisor.guess.1': { en: 'Colour 5', zh: '5 号' },
  'divisor.guess.2': { en: 'Colour 10', zh: '10 号' },
  'divisor.answer': {
    en: '5 / 2 is rounded down to 2. So quads 4 and 5 share colour 2.',
    zh: '5 / 2 向下取整是 2。所以 4 号和 5 号方块共用 2 号颜色。',
  },
};
