/** @type {import('../../ui/types.js').Comments} */
export default {
  "Package matrix shows one rock's matrix: its 16 numbers, and its 64 bytes.":
    'matrix 包演示一颗小行星的矩阵：它的 16 个数，以及它的 64 个字节。',
  'Experiment has two parts. One builds a matrix, and the other reads a few from a buffer.':
    'Experiment 分两部分：一部分构造一个矩阵，另一部分从缓冲里读出几个矩阵。',
  "modelOf multiplies the three steps in the reader's order.": 'modelOf 按读者选择的顺序把三步变换相乘。',
  'The matrix that is multiplied last acts on the vertex first.': '最后乘上的矩阵，最先作用于顶点。',
  'A location holds four floats at most, so each column needs its own pointer and its own divisor.':
    '一个 location 最多放四个 float，所以每一列都要有自己的指针和 divisor。',
};
