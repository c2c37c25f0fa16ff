/** @type {import('../../ui/text.js').Entries} */
export default {
  'divisor.name': { en: 'Divisor', zh: 'Divisor' },
  'divisor.title': { en: 'How often an attribute moves on', zh: '属性多久前进一次' },
  'divisor.lead': {
    en: 'With divisor n, instance i reads element `floor(i / n)`. With 0, the attribute moves on with every vertex instead.',
    zh: 'divisor 为 n 时，第 i 个实例读取第 `floor(i / n)` 个元素；为 0 时，属性改为跟着顶点前进。',
  },
  'divisor.try': {
    en: 'Set the colour divisor to 2, then 4, then 0. Do the same with the offset.',
    zh: '把颜色的 divisor 依次调成 2、4、0，再对位置做一遍。',
  },
  'divisor.notice': {
    en: 'Neighbours share a colour, or pile up in one place. At 0 each corner reads its own element, and every instance looks alike.',
    zh: '相邻实例会共用一种颜色，或叠在同一处。调到 0 时每个角各读一个元素，所有实例都长得一样。',
  },
  'divisor.hint': { en: 'Set a divisor to 2, then 4, then 0.', zh: '把 divisor 依次调成 2、4、0。' },
  'divisor.picture': {
    en: 'Squares that share colours and places according to the divisors.',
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
};
