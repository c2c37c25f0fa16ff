/** @type {import('../../ui/types.js').Comments} */
export default {
  "Package asteroids is the article's belt, drawn plainly.": 'asteroids 包就是文章里的小行星带，不加任何优化。',
  "Experiment is the article's belt: one mesh, a matrix for each rock, one draw.":
    'Experiment 是文章里的小行星带：一份网格，每颗小行星一个矩阵，一次绘制。',
  'Every frame: one draw for each sub-mesh. The rock has just one.':
    '每一帧：每个子网格画一次。这颗小行星只有一个子网格。',
};
