/** @type {import('../../ui/text.js').Entries} */
export default {
  'millions.try': {
    en: 'Choose the Inside view and turn on “Colour by level”. Then switch the techniques off, one at a time.',
    zh: '切到“带内”，打开“按级别着色”，再把各项优化逐个关掉。',
  },
  'millions.notice': {
    en: 'The picture hardly changes, but the rocks submitted, the triangles and the frame time all rise.',
    zh: '画面几乎不变，提交的小行星数、三角形数和整帧时间却一路上涨。',
  },
  'millions.hint': { en: 'Switch the techniques off, one at a time.', zh: '把各项优化逐个关掉试试。' },
  'millions.picture': { en: 'A dense belt of rocks around a striped planet.', zh: '环绕着条纹行星的稠密小行星带。' },
  'setting.cull': { en: 'Cull cells', zh: '分块剔除' },
  'setting.lod': { en: 'Mesh LOD', zh: '网格 LOD' },
  'setting.impostors': { en: 'Impostors', zh: '点状替身' },
  'setting.thin': { en: 'Thin out far rocks', zh: '远处抽稀' },
  'setting.compact': { en: '16-byte rocks', zh: '16 字节实例' },
  'setting.tint': { en: 'Colour by level', zh: '按级别着色' },
  'setting.fly': { en: 'Fly through', zh: '穿越飞行' },
  'setting.frozen': { en: 'Freeze frustum', zh: '冻结视锥' },
  asPoints: { en: '{points} as {a point|points}', zh: '{points} 个画成点' },
  inBelt: { en: 'Rocks in the belt', zh: '小行星总数' },
  submitted: { en: 'Submitted', zh: '实际提交' },
  'level.mesh320': { en: '320 triangles', zh: '320 面网格' },
  'level.mesh80': { en: '80 triangles', zh: '80 面网格' },
  'level.mesh20': { en: '20 triangles', zh: '20 面网格' },
  'level.impostor': { en: 'Impostors', zh: '点状替身' },
  'level.dust': { en: 'Dust', zh: '尘埃点' },
  'figure.cellsDrawn': { en: 'Cells drawn (of 1,024)', zh: '绘制的分块（共 1,024）' },
  'figure.bytesPerRock': { en: 'Data per rock', zh: '每颗小行星的数据' },
  'figure.instanceBuffer': { en: 'Instance buffer', zh: '实例缓冲' },
  'note.matrixCap': {
    en: 'At 64 bytes per rock, only {count} fit in 200 MB.',
    zh: '每颗 64 字节时，200 MB 只放得下 {count} 颗。',
  },
  'note.matricesStill': {
    en: 'To move, the matrices would have to be uploaded again, so the belt stands still. With “16-byte rocks”, the shader computes the orbits.',
    zh: '矩阵要重新上传才能动，所以小行星带保持静止。16 字节实例的公转是在着色器里算的。',
  },
  'note.thinNeedsPoints': {
    en: 'Only rocks drawn as points are thinned out, so this does nothing while “Impostors” is off.',
    zh: '抽稀只对点起作用，关闭点状替身后它不再生效。',
  },
  'note.nothingCulled': {
    en: 'Every cell of the belt is being drawn. To see cells being skipped, turn on “Cull cells”, then choose “Inside” or “Fly through”.',
    zh: '现在每个分块都在绘制。打开分块剔除，再选“带内”或穿越飞行，就能看到被剔掉的部分。',
  },
  'note.ownRock': {
    en: 'This experiment uses its own rock, because its LOD meshes and impostors are made from it. Your model is kept for the other experiments.',
    zh: '本实验的 LOD 和替身都由自带的小行星生成，所以不使用你的模型；其他实验里它仍然有效。',
  },
};
