/** @type {import('../../ui/text.js').Entries} */
export default {
  'millions.name': { en: 'Ten million', zh: '千万小行星' },
  'millions.title': { en: 'Draw less, see the same', zh: '少画一些，看起来一样' },
  'millions.lead': {
    en: 'Instancing removes draw calls but no vertex work. The same belt again, submitting only what the screen can show.',
    zh: '实例化省掉了 Draw Call，却省不掉顶点运算。还是那条小行星带，这次只提交屏幕上看得出来的部分。',
  },
  'millions.try': {
    en: 'Go Inside and turn on the tint. Then switch the techniques off, one at a time.',
    zh: '切到“带内”，打开“按级别着色”，再把各项优化逐个关掉。',
  },
  'millions.notice': {
    en: 'The picture hardly changes, while the rocks submitted, the triangles and the frame time climb.',
    zh: '画面几乎不变，提交的小行星数、三角形数和整帧时间却一路上涨。',
  },
  'millions.hint': { en: 'Switch the techniques off, one at a time.', zh: '把各项优化逐个关掉试试。' },
  'millions.picture': { en: 'A dense belt of rocks round a banded planet.', zh: '环绕着条纹行星的稠密小行星带。' },
  'setting.cull': { en: 'Cull cells', zh: '分块剔除' },
  'setting.lod': { en: 'Mesh levels', zh: '网格 LOD' },
  'setting.impostors': { en: 'Impostors', zh: '点状替身' },
  'setting.thin': { en: 'Thinning', zh: '远处抽稀' },
  'setting.compact': { en: '16-byte rocks', zh: '16 字节实例' },
  'setting.tint': { en: 'Tint by level', zh: '按级别着色' },
  'setting.fly': { en: 'Fly through', zh: '穿越飞行' },
  'setting.frozen': { en: 'Freeze frustum', zh: '冻结视锥' },
  asPoints: { en: '{points} as points', zh: '{points} 个画成点' },
  inBelt: { en: 'Rocks in the belt', zh: '小行星总数' },
  submitted: { en: 'Submitted', zh: '实际提交' },
  'level.mesh320': { en: '320 triangles', zh: '320 面网格' },
  'level.mesh80': { en: '80 triangles', zh: '80 面网格' },
  'level.mesh20': { en: '20 triangles', zh: '20 面网格' },
  'level.impostor': { en: 'Impostors', zh: '点状替身' },
  'level.dust': { en: 'Dust', zh: '尘埃点' },
  'figure.cellsDrawn': { en: 'Cells drawn, of 1,024', zh: '绘制的分块（共 1,024）' },
  'figure.bytesPerRock': { en: 'A rock', zh: '每颗小行星' },
  'figure.instanceBuffer': { en: 'Instance buffer', zh: '实例缓冲' },
  'note.matrixCap': {
    en: 'At 64 bytes a rock, only {count} fit in 200 MB.',
    zh: '每颗 64 字节时，200 MB 只放得下 {count} 颗。',
  },
  'note.matricesStill': {
    en: 'Matrices would have to be uploaded again to move, so the belt stands still. 16-byte rocks orbit in the shader.',
    zh: '矩阵要重新上传才能动，所以小行星带保持静止。16 字节实例的公转是在着色器里算的。',
  },
  'note.thinNeedsPoints': {
    en: 'Thinning works on points, so it does nothing while impostors are off.',
    zh: '抽稀只对点起作用，关闭点状替身后它不再生效。',
  },
  'note.nothingCulled': {
    en: 'Every cell is being drawn. With culling on, choose Inside or fly through to see it cut the belt.',
    zh: '现在每个分块都在绘制。打开分块剔除，再选“带内”或穿越飞行，就能看到被剔掉的部分。',
  },
  'note.ownRock': {
    en: 'This experiment uses its own rock, because its levels and impostors are made from it. Your model is kept for the others.',
    zh: '本实验的 LOD 和替身都由自带的小行星生成，所以不使用你的模型；其他实验里它仍然有效。',
  },
};
