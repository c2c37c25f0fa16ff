/** @type {import('../../ui/text.js').Entries} */
export default {
  'asteroids.name': { en: 'Asteroids', zh: '小行星带' },
  'asteroids.title': { en: 'A whole belt in one draw', zh: '一次调用，画出整条小行星带' },
  'asteroids.lead': {
    en: 'One rock mesh, one matrix for each rock, one `drawElementsInstanced`.',
    zh: '一份小行星网格，每颗小行星一个矩阵，一次 `drawElementsInstanced`。',
  },
  'asteroids.try': {
    en: 'Switch the method to Loop. Drag the picture to look around.',
    zh: '把画法切到“逐个绘制”。拖动画面可以环绕观察。',
  },
  'asteroids.notice': {
    en: 'Draw calls and CPU time leap while the triangles stay the same: instancing saves commands, not vertex work.',
    zh: 'Draw Call 和 CPU 时间猛增，三角形数却没变：实例化省掉的是命令，不是顶点运算。',
  },
  'asteroids.hint': { en: 'Switch to Loop and watch the draw calls.', zh: '切到“逐个绘制”，看看 Draw Call。' },
  'asteroids.picture': { en: 'A belt of rocks round a banded planet.', zh: '环绕着条纹行星的小行星带。' },
};
