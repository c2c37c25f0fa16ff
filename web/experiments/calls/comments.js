/** @type {import('../../ui/types.js').Comments} */
export default {
  'Package calls compares a loop of draws with one instanced draw.': 'calls 包对比循环绘制和一次实例化绘制。',
  'Experiment draws one grid of quads in two ways: a draw each, or one draw for all.':
    'Experiment 用两种方式画同一片方块：每个画一次，或者一次画完。',
  'per instance': '逐实例',
};
