/** @type {import('../../ui/text.js').Entries} */
export default {
  'instanceid.try': {
    en: 'Drag “Pull apart” down to 0 and slowly back up. Then do the same with the count.',
    zh: '把“拉开”拖到 0，再慢慢加回去。然后对数量做一遍。',
  },
  'instanceid.notice': {
    en: 'At 0 the instances overlap, but all are still drawn. IDs start at 0, and all six vertices of a quad get the same ID.',
    zh: '拖到 0 时所有实例重叠在一起，但每个都画了。编号从 0 开始，同一个方块的六个顶点拿到同一个编号。',
  },
  'instanceid.hint': {
    en: 'It all comes from `gl_InstanceID`.',
    zh: '位置和颜色都来自 `gl_InstanceID`。',
  },
  'instanceid.picture': {
    en: 'Squares numbered from 0, changing in colour and size with their number.',
    zh: '从 0 开始编号的方块，颜色和大小随编号变化。',
  },
  'instanceid.setting.count': { en: 'Quads', zh: '方块数' },
  'setting.scale': { en: 'Scale by ID', zh: '按编号缩放' },
  'setting.labels': { en: 'Show IDs', zh: '显示编号' },

  'instanceid.question': {
    en: 'If the position did not depend on `gl_InstanceID`, how many of the 100 quads would you see?',
    zh: '如果位置与 `gl_InstanceID` 无关，这 100 个方块你能看见几个？',
  },
  'instanceid.guess.0': { en: 'None', zh: '0 个' },
  'instanceid.guess.1': { en: 'One', zh: '1 个' },
  'instanceid.guess.2': { en: 'All 100', zh: '100 个' },
  'instanceid.answer': {
    en: 'All 100 are drawn, but in one place. The last one covers the others.',
    zh: '100 个都画了，但都在同一个位置。最后一个盖住了其余的。',
  },

  'setting.apart': { en: 'Pull apart', zh: '拉开' },
};
