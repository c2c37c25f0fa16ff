/** @type {import('../../ui/types.js').Comments} */
export default {
  'Package mistakes makes the classic mistakes, for real.': 'mistakes 包把那些经典的错误真的犯一遍。',
  'Experiment draws a ring of cubes twice, once correctly and once with one mistake. The page lists the calls of both, and shows where they differ.':
    'Experiment 把一圈立方体画两遍：一遍正确，一遍带着一个错误。页面会写出两边的调用，并标出不同之处。',
  'code adds to the generated code what the calls cannot show.': 'code 补上从调用里看不出来的部分。',
  'Draw calls and triangles are counted over both halves, so the cubes are too.':
    'Draw Call 和三角形都按左右两边合计，所以立方体数也一样。',
  'cubeRing is one half of the picture.': 'cubeRing 是画面的一半。',
  'mistake is "none" in the correct half.': '在正确的那一半里，mistake 是 "none"。',
  'placeOnRing is where a cube belongs, turned further than the one before.':
    'placeOnRing 给出立方体应在的位置，每个都比前一个多转一点。',
  'row by row': '按行存放',
  'column by column': '按列存放',
  'upload fills the instance buffer with cubes in rows, and then moves them out to the ring.':
    'upload 先把排成几行的立方体填进实例缓冲，再把它们移到圆环上。',
  'pointAtMatrices sets up locations 3 to 6 of the bound vertex array.':
    'pointAtMatrices 设置当前顶点数组的 location 3 到 6。',
  "the mesh's": '网格的缓冲',
  "the instances'": '实例缓冲',
  "This half's program takes its matrix as a uniform: see draw.": '这一半的程序用 uniform 接收矩阵，见 draw。',
  'draw draws the cubes and then the floor, from one vertex array.': 'draw 用同一个顶点数组，先画立方体，再画地板。',
  'a colour for each cube': '每个立方体一种颜色',
  'a colour for each vertex of the floor': '地板的每个顶点一种颜色',
  'An error left from before must not be blamed on the mistake.': '之前遗留的报错不能算到这个错误头上。',
  'The mistaken half goes first, so that the inspector opens on it.':
    '先画出错的那一半，这样检查面板一打开看到的就是它。',
  'takeError names the first error since the last call, and clears any others.':
    'takeError 返回上次调用以来的第一个错误，并清掉其余的。',
  "There is a flag for each of GL's few kinds of error.": 'GL 的错误只有几种，每种各有一个标志。',
  'A wrong matrix can flatten the normal, and normalize(0) is undefined.':
    '错误的矩阵可能把法线压成零，而 normalize(0) 是未定义的。',
  '3, 4, 5 and 6': '占用 3、4、5、6',
};
