/** @type {import('../../ui/types.js').Comments} */
export default {
  "newAttributesPath is the article's way: a mat4 attribute with divisor 1.":
    'newAttributesPath 是文章里的做法：divisor 为 1 的 mat4 属性。',
  'Once: a mat4 takes four locations, and each advances per instance.':
    '只做一次：mat4 占四个 location，每个都逐实例前进。',
  'Every frame: upload what moved, then draw every rock at once.': '每一帧：上传移动过的数据，然后一次画出所有小行星。',
  'newFeedbackPath has the GPU write the matrices, from 12 bytes per rock that never change, and then reads them as the attributes path does.':
    'newFeedbackPath 让 GPU 根据每颗小行星固定不变的 12 字节写出矩阵，再像顶点属性那条通路一样读取。',
  'newLoopPath does without instancing: a uniform and a draw for every rock.':
    'newLoopPath 不用实例化：每颗小行星设置一次 uniform，绘制一次。',
  'Every frame: two calls for every rock, whether it moved or not.': '每一帧：不管有没有移动，每颗小行星都要两次调用。',
  'newMergedPath does without instancing too: it copies the mesh once for every rock, already rotated and scaled, and draws many rocks as one mesh.':
    'newMergedPath 也不用实例化：它为每颗小行星复制一份旋转、缩放好的网格，把许多颗当成一个网格来画。',
  'Only the materials go to the GPU as they are.': '只有材质原样传给 GPU。',
  'Every frame: if anything moved, every vertex is transformed and sent again.':
    '每一帧：只要有东西动了，所有顶点都得重新烘焙、重新上传。',
  'One plain draw for each batch. All batches share one index buffer.':
    '每一批一次普通绘制。所有批次共用一个索引缓冲。',
  "bakeVertex is a vertex of the mesh as it stands in one rock. The position stays relative to the rock's centre, so that the size setting needs no baking.":
    'bakeVertex 算出网格的一个顶点在某颗小行星上的样子。位置仍然相对于小行星的中心，所以调整大小时不必重新烘焙。',
  'rocksPerRow makes a row 2048 texels, the widest that WebGL2 guarantees. The 2048 rows that it also guarantees then hold a million rocks.':
    'rocksPerRow 使一行正好 2048 个纹素，这是 WebGL2 保证的最大宽度。它同样保证有 2048 行，足够放下一百万颗小行星。',
  'newTexturePath keeps the matrices in a float texture, four texels each.':
    'newTexturePath 把矩阵存进浮点纹理，每个占四个纹素。',
  "unit 0 has the rock's image": '0 号纹理单元放的是小行星的贴图',
  'mostBlockBytes caps the block. Some phones report 128 MiB, and fail on it.':
    'mostBlockBytes 限制 uniform 块的大小。有的手机声称支持 128 MiB，真用起来却会失败。',
  'newUBOPath slides a uniform block along one buffer of matrices.': 'newUBOPath 让 uniform 块沿着一个矩阵缓冲滑动。',
  'Once: a batch fills the block, and the next starts at an aligned offset.':
    '只做一次：一批正好填满 uniform 块，下一批从对齐的偏移量开始。',
  'Every frame: upload what moved, then bind and draw each batch.': '每一帧：上传移动过的数据，然后逐批绑定、绘制。',
  'The range must cover the whole block, even for a short last batch.':
    '绑定的范围必须盖住整个块，即使最后一批不满也一样。',
  'The camera and the light take 8 vectors. The rest is for what a driver adds.':
    '相机和光照占 8 个向量，其余的留给驱动自己添加的内容。',
  'newUniformsPath indexes a uniform array by gl_InstanceID.': 'newUniformsPath 用 gl_InstanceID 索引 uniform 数组。',
  "Once: a mat4 takes four of the shader's uniform vectors.": '只做一次：一个 mat4 占着色器的四个 uniform 向量。',
  'One "vertex" is one rock, in 12 bytes.': '一个“顶点”就是一颗小行星，占 12 字节。',
  'Captured in this order, they are a mat4. A run writes its own slot and no other, and cannot read the buffer that it writes.':
    '按这个顺序捕获，它们就是一个 mat4。每次运行只能写自己的位置，也不能读取正在写入的缓冲。',
  discarded: '会被丢弃',
  "Position and normal are already rotated. There are no instances, so every vertex of a rock repeats that rock's centre and scale.":
    '传进来的位置和法线都已旋转好。因为没有实例，小行星的每个顶点都要重复存一份它的中心和缩放。',
  'Samplers are lowp unless told otherwise.': '采样器不加声明时默认是 lowp。',
  '512 rocks per row, and a texel for each column of a matrix.': '一行 512 颗小行星，矩阵的每一列占一个纹素。',
  'Direct3D compiles a large block quickly only if it is one array.':
    '大的 uniform 块只有在仅含一个数组时，Direct3D 才能编译得快。',
  'Direct3D reports 4,096, and takes many seconds to compile an array that long.':
    'Direct3D 声称支持 4,096 个，但编译这么长的数组要花好多秒。',
};
