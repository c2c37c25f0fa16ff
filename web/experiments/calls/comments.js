/** @type {import('../../ui/types.js').Comments} */
export default {
  'Package calls compares a loop of draws with one instanced draw.': 'calls 包对比循环绘制和一次实例化绘制。',
  'Experiment draws one grid of quads in two ways: a draw each, or one draw for all.':
    'Experiment 用两种方式画同一片方块：每个画一次，或者一次画完。',
  'Two of the six corners come twice. With indices, each corner is stored once.':
    '六个角里有两个是重复的。用了索引，每个角就只存一遍。',
  'Every frame. Both calls take the number of instances last.': '每一帧。两个调用的最后一个参数都是实例数量。',
  'twoQuads is the same quad without indices and with them.': 'twoQuads 是同一个方块不用索引和使用索引的两种存法。',
  "Call is the draw, in the reader's language.": 'Call 是这次 Draw Call，用读者选择的编程语言写出。',
  'buildWithIndices draws the grid twice: on the left without indices, and on the right with them.':
    'buildWithIndices 把这片方块画两遍：左边不用索引，右边使用索引。',
  "Each half's calls end with its draw.": '每一半的最后一个调用都是它的 Draw Call。',
  'per instance': '逐实例',
};
