/** @type {import('../../ui/types.js').Comments} */
export default {
  'Upload the offsets, and feed them to location 2.': '上传偏移量，再把它们接到 location 2。',
  'once for each instance': '每个实例前进一次',
  'once for each row': '每一行前进一次',
  'Location 1 has the colours, and location 2 the offsets.': 'location 1 是颜色，location 2 是偏移量。',
  "This quad's column and row.": '这个方块所在的列和行。',
  'Feed locations 3 to 6 from buffer.': '把 buffer 接到 location 3 到 6。',
  'This draws one part of one rock.': '这样只画出了一颗小行星的一部分。',
  'The colour goes to location 1, and the matrix to 3 to 6.': '颜色接到 location 1，矩阵接到 3 到 6。',
  'Some matrices have just changed in modelMatrices.': 'modelMatrices 里有几个矩阵刚刚变了。',
  'a colour for each cube': '每个立方体一种颜色',
  'a colour for each vertex again': '恢复成每个顶点一种颜色',
  'each line is a column': '每一行代码是矩阵的一列',
  'position, size': '位置、大小',
  'axis, angle': '旋转轴、角度',
};
