/** @type {import('../../ui/text.js').Entries} */
export default {
  'instanceid.name': { en: 'Instance ID', zh: '实例 ID' },
  'instanceid.title': { en: 'Every copy knows its number', zh: '每个实例都知道自己的编号' },
  'instanceid.lead': {
    en: 'There is no instance buffer here. Place, colour and size all come from `gl_InstanceID`.',
    zh: '这里没有实例缓冲。位置、颜色和大小全部由 `gl_InstanceID` 算出。',
  },
  'instanceid.try': { en: 'Drag the count down to 1 and slowly back up.', zh: '把数量拖到 1，再慢慢加回去。' },
  'instanceid.notice': {
    en: 'Ids start at 0, and all six vertices of a quad see the same one. It is still one draw.',
    zh: '编号从 0 开始，同一个方块的六个顶点拿到同一个编号。Draw Call 始终只有一次。',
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
  'setting.scale': { en: 'Scale by id', zh: '按编号缩放' },
  'setting.labels': { en: 'Show ids', zh: '显示编号' },
};
