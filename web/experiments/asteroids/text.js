/** @type {import('../../ui/text.js').Entries} */
export default {
  'asteroids.try': {
    en: 'Switch the method to Loop. Drag the picture to look around.',
    zh: '把画法切到“逐个绘制”。拖动画面可以环绕观察。',
  },
  'asteroids.notice': {
    en: 'Draw calls and CPU time rise sharply, but the vertices stay the same. Instancing saves commands, not vertex work.',
    zh: 'Draw Call 和 CPU 时间猛增，顶点数却没变：实例化省掉的是命令，不是顶点运算。',
  },
  'asteroids.hint': { en: 'Switch to Loop and watch the draw calls.', zh: '切到“逐个绘制”，看看 Draw Call。' },
  'asteroids.picture': { en: 'A belt of rocks around a striped planet.', zh: '环绕着条纹行星的小行星带。' },

  'asteroids.question': {
    en: 'A loop can draw the same rocks one by one. How many vertices does the GPU then process?',
    zh: '也可以用循环逐颗画出同样的小行星。那时 GPU 要处理多少顶点？',
  },
  'asteroids.guess.0': { en: 'Fewer', zh: '更少' },
  'asteroids.guess.1': { en: 'As many', zh: '一样多' },
  'asteroids.guess.2': { en: 'More', zh: '更多' },
  'asteroids.answer': {
    en: 'Every rock needs all its vertices either way. Instancing saves only commands.',
    zh: '不论哪种画法，每颗小行星的全部顶点都要处理。实例化省掉的只是命令。',
  },
};
